import { events } from './test-fields.ts';

import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { afterAll, afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { INIT_TIMEOUT_MS, MAX_OPERATIONS_PER_SOCKET } from '../../src/server/socket-operations.ts';
import { MAX_MESSAGE_BYTES, PING_INTERVAL_MS } from '../../src/server/sockets.ts';
import { spread } from '../../src/server/spread.ts';
import { createShow } from '../support/fixtures.ts';
import { startTestUsher } from '../support/usher.ts';
import { TRANSPORTS, watch } from '../support/watcher.ts';
import { hold, seatMapWith } from './changes.ts';
import { openSocket } from './raw-socket.ts';

// Files share their modules, but the schema with the test's fields must be this file's alone.
vi.hoisted(() => vi.resetModules());
afterAll(() => void vi.resetModules());

const usher = await startTestUsher();
const { showId } = await createShow(usher);
afterAll(usher.stop);
afterEach(() => void vi.useRealTimers().restoreAllMocks());

const RENEW = 'mutation { renewToken { expiresAt } }';
const PLAIN_ANSWER = { data: { __typename: 'Query' } };

async function connectAs(token?: string, url = usher.url) {
  return (await openSocket(url)).init(token && { authorization: `Bearer ${token}` });
}

describe('operations on a socket', () => {
  test.each([
    ['GRAPHQL_PARSE_FAILED', undefined, '{ show('],
    ['GRAPHQL_VALIDATION_FAILED', undefined, '{ nothing }'],
    ['UNAUTHENTICATED', undefined, RENEW],
    ['UNAUTHENTICATED', 'nonsense', '{ __typename }'],
    ['FORBIDDEN', usher.operator.token, RENEW],
  ])('%s is the same error as over HTTP, and the socket stays open', async (code, token, query) => {
    const client = await connectAs(token);
    const { errors } = await client.ask(query);

    expect(errors[0].extensions).toEqual({ code });
    expect(errors).toEqual((await usher.client(token).raw(query)).errors);
    client.send({ type: 'ping' });
    expect(await client.receive()).toEqual({ type: 'pong' });
  });

  test('credentials are checked again for each operation', async () => {
    const client = await connectAs((await usher.guest()).token);
    expect((await client.ask(RENEW)).data.renewToken).toHaveProperty('expiresAt');

    usher.clock.advance({ days: 31 });
    onTestFinished(() => usher.clock.advance({ days: -31 }));
    expect((await client.ask(RENEW)).errors[0].message).toContain('has expired');
  });

  test('credentials that are not text are UNAUTHENTICATED', async () => {
    const client = await (await openSocket(usher.url)).init({ authorization: { token: 1 } });
    expect((await client.ask(RENEW)).errors[0].extensions.code).toBe('UNAUTHENTICATED');
  });

  test('an update comes whole, whatever the length and the letters of its id', async () => {
    const client = await connectAs();
    const query = `subscription { seatMap(showId: "${showId}") { kind } }`;
    const payload = { data: { seatMap: { kind: 'SNAPSHOT' } } };
    // A frame gives its length in one way below 126 bytes, and in others above that and 65,535.
    const lengths = [...Array.from({ length: 30 }, (_, n) => 40 + n), 1000, 70_000];
    for (const id of lengths.map((length) => '席é'.padEnd(length, '.'))) {
      client.start(id, query);
      expect(await client.receive()).toEqual({ id, type: 'next', payload });
      client.send({ id, type: 'complete' });
    }
    await expect.poll(() => usher.services.watchedShows.watcherCount).toBe(0);
  });

  test('two seat maps share a socket, and ending one leaves the other', async () => {
    const client = await connectAs();
    for (const id of ['first', 'say "second"']) {
      client.start(id, seatMapWith(''), { showId });
      expect(await client.receive()).toMatchObject({ id, type: 'next' });
    }
    client.send({ id: 'first', type: 'complete' });
    await expect.poll(() => usher.services.watchedShows.watcherCount).toBe(1);

    await hold(usher, showId, 'A1');
    expect(await client.receive()).toMatchObject({ id: 'say "second"', type: 'next' });
    expect(await client.ask('{ __typename }')).toEqual(PLAIN_ANSWER);
  });
});

test.each(['ws', 'sse'])(
  'an ordinary subscription over %s runs as its caller, masks errors and is cleaned up',
  async (transport) => {
    vi.spyOn(console, 'error').mockReturnValue();
    const results = [];
    const sink = { next: (result) => results.push(result), error() {}, complete() {} };
    const operation = { query: 'subscription { greetings }' };
    const stop = TRANSPORTS[transport](usher.url, usher.operator.token, operation, sink);
    await expect.poll(() => events.listenerCount('greeting')).toBe(1);

    events.emit('greeting', 'Hello');
    events.emit('greeting', new Error('A secret'));
    await expect.poll(() => results).toHaveLength(2);
    expect(results).toMatchObject([
      { data: { greetings: 'Hello, Operator' } },
      { errors: [{ message: 'Unexpected error.', extensions: { code: 'INTERNAL_SERVER_ERROR' } }] },
    ]);
    await stop();
    await expect.poll(() => events.listenerCount('greeting')).toBe(0);
  },
);

describe('the limits of a socket', () => {
  test('a message past the size limit closes it with 1009', async () => {
    const client = await connectAs();
    const padded = (bytes) => ['{ __typename }', { padding: ' '.repeat(bytes) }] as const;
    expect(await client.ask(...padded(MAX_MESSAGE_BYTES - 200))).toEqual(PLAIN_ANSWER);
    client.start('large', ...padded(MAX_MESSAGE_BYTES));
    expect(await client.closeCode).toBe(1009);
  });

  test('an operation past the limit is refused until another has ended', async () => {
    const client = await connectAs();
    for (let id = 0; id < MAX_OPERATIONS_PER_SOCKET; id++) {
      client.start(String(id), seatMapWith(''), { showId });
    }
    for (let id = 0; id < MAX_OPERATIONS_PER_SOCKET; id++) {
      expect((await client.receive()).type).toBe('next');
    }
    expect((await client.ask('{ __typename }')).errors[0].extensions.code).toBe('RATE_LIMITED');

    client.send({ id: '0', type: 'complete' });
    expect(await client.ask('{ __typename }')).toEqual(PLAIN_ANSWER);
  });

  test('one that asks without ever reading is dropped', async () => {
    const client = await connectAs();
    client.start('map', seatMapWith(''), { showId });
    await client.receive();
    await expect.poll(() => usher.services.watchedShows.watcherCount).toBe(1);

    client.socket.pause();
    const ping = { type: 'ping', payload: { echoed: 'x'.repeat(1_000_000) } };
    for (let megabytes = 0; megabytes < 40; megabytes++) client.send(ping);
    await expect.poll(() => usher.services.watchedShows.watcherCount).toBe(0);
  });

  test('a message that breaks the protocol closes it with a code that says how', async () => {
    const [garbled, repeating] = [await connectAs(), await connectAs()];
    garbled.socket.send('not JSON');
    for (const id of Array(2).fill('x'.repeat(200)))
      repeating.start(id, seatMapWith(''), { showId });
    expect([await garbled.closeCode, await repeating.closeCode]).toEqual([4400, 4409]);
  });

  test('one that never initialises is closed with 4408', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout'] });
    const client = await openSocket(usher.url);
    vi.advanceTimersByTime(INIT_TIMEOUT_MS);
    vi.useRealTimers();
    expect(await client.closeCode).toBe(4408);
  });

  test('one that answers no ping is dropped, and one that answers stays', async () => {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    const node = await startTestUsher();
    const dead = await (await openSocket(node.url, { autoPong: false })).init();
    const alive = await connectAs(undefined, node.url);

    vi.advanceTimersByTime(PING_INTERVAL_MS);
    await once(alive.socket, 'ping');
    await alive.ask('{ __typename }'); // The pong has arrived before this.
    vi.advanceTimersByTime(PING_INTERVAL_MS);

    expect(await dead.closeCode).toBe(1006);
    expect(await alive.ask('{ __typename }')).toEqual(PLAIN_ANSWER);
    vi.useRealTimers();
    await node.stop();
  });
});

describe('a node that stops', () => {
  test('answers a running mutation, and ends streams so that clients reconnect', async () => {
    const node = await startTestUsher();
    const { showId } = await createShow(node);
    const overSocket = await watch(node.url, showId);
    const overSse = await watch(node.url, showId, { transport: 'sse' });
    const buyer = await connectAs(undefined, node.url);
    const answer = buyer.ask('mutation { waitForRelease }');
    await expect.poll(() => events.listenerCount('release')).toBe(1);

    const stopped = node.stop();
    for (const watcher of [overSocket, overSse]) await watcher.until(({ ended }) => ended);
    expect(overSocket.ended.message).toBe('The socket closed with 1001');
    expect(overSse.ended.message).toBe('terminated');

    events.emit('release');
    expect(await answer).toEqual({ data: { waitForRelease: true } });
    expect(await buyer.closeCode).toBe(1001);
    await stopped;
    expect(node.services.watchedShows.watcherCount).toBe(0);
  });

  test.each([
    [100, 100, 51],
    [1600, 1500, 801],
  ])('with %i connections has ended about half after %i ms', async (count, ms, half) => {
    vi.useFakeTimers({ toFake: ['setTimeout'] });
    const end = vi.fn();
    const done = spread(Array(count).fill(null), end);
    vi.advanceTimersByTime(ms);
    await setImmediate();
    expect(end).toHaveBeenCalledTimes(half);
    vi.advanceTimersByTime(ms);
    await done;
    expect(end).toHaveBeenCalledTimes(count);
  });
});
