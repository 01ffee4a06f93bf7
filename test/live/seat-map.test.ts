import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { isDeepStrictEqual } from 'node:util';
import { afterAll, afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { schema } from '../../src/graphql/schema.ts';
import { createShow } from '../support/fixtures.ts';
import { startTestUsher } from '../support/usher.ts';
import { watch } from '../support/watcher.ts';
import { confirm, editShow, hold, release, seatMapWith, storedStatuses } from './changes.ts';

const usher = await startTestUsher();
afterAll(usher.stop);
afterEach(() => vi.restoreAllMocks());

const inMinutes = (minutes) => new Date(usher.clock.now().getTime() + minutes * 60_000);

describe.each(['ws', 'sse'] as const)('over %s', (transport) => {
  async function follow(showId, { url = usher.url, ...options } = {}) {
    const watcher = await watch(url, showId, { transport, ...options });
    onTestFinished(watcher.close);
    return watcher;
  }

  test('a snapshot of every seat is followed by deltas of those that changed', async () => {
    const { showId } = await createShow(usher);
    await hold(usher, showId, 'E1');
    const watcher = await follow(showId);
    expect(watcher.updates).toMatchObject([{ kind: 'SNAPSHOT', availableSeatCount: 49 }]);
    expect(watcher.statuses).toEqual(await storedStatuses(usher, showId));

    const holdId = await hold(usher, showId, 'A1', 'A2');
    await watcher.until(({ statuses }) => statuses.A1 === 'HELD');
    await confirm(usher, holdId);
    await watcher.until(({ statuses }) => statuses.A1 === 'BOOKED');

    const both = (status) => ['A1', 'A2'].map((label) => ({ label, status }));
    expect(watcher.updates.slice(1)).toMatchObject([
      { kind: 'DELTA', availableSeatCount: 47, seats: both('HELD') },
      { kind: 'DELTA', availableSeatCount: 47, seats: both('BOOKED') },
    ]);
  });

  test('watchers who join in the middle of a rush all end equal to the database', async () => {
    const { showId } = await createShow(usher);
    const joining = [];
    await Promise.all(
      [...'ABCDE'].map(async (row) => {
        for (let number = 1; number <= 6; number++) {
          joining.push(follow(showId));
          const holdId = await hold(usher, showId, row + number);
          if (number % 2 === 0) await release(usher, holdId);
        }
      }),
    );

    const stored = await storedStatuses(usher, showId);
    expect(Object.values(stored).filter((status) => status === 'HELD')).toHaveLength(15);
    for (const watcher of await Promise.all(joining)) {
      await watcher.until(({ statuses }) => isDeepStrictEqual(statuses, stored));
      expect(watcher.ended).toBeUndefined();
    }
  });

  test('the version does not go back when the stored one does', async () => {
    const { showId } = await createShow(usher);
    const { showVersion } = usher.services.db;
    await showVersion.update({ where: { showId }, data: { version: 500, stamp: 'before' } });
    const watcher = await follow(showId);
    await showVersion.update({ where: { showId }, data: { version: 1, stamp: 'restored' } });

    await hold(usher, showId, 'A1');
    await watcher.until(({ statuses }) => statuses.A1 === 'HELD');
    expect(watcher.updates.map(({ version }) => version)).toEqual([500, 500]);
  });

  test('a hold that runs out frees its seat with no other traffic', async () => {
    const { showId } = await createShow(usher, { rules: { holdSeconds: 60 } });
    await hold(usher, showId, 'A1');
    const watcher = await follow(showId);

    usher.clock.advance({ seconds: 60 });
    await watcher.until(({ updates }) => updates.length > 1);
    expect(watcher.updates[1].seats).toMatchObject([{ label: 'A1', status: 'AVAILABLE' }]);
  });

  test('a new time, new prices and a cancellation each come as a snapshot', async () => {
    const { showId } = await createShow(usher);
    const query = seatMapWith('show { startsAt salesStatus }', 'prices { price { amount } }');
    const watcher = await follow(showId, { query });
    const after = async (data) => {
      const count = watcher.updates.length;
      await editShow(usher, showId, data);
      await watcher.until(({ updates }) => updates.length > count);
      expect(watcher.updates.at(-1).kind).toBe('SNAPSHOT');
      return watcher.updates.at(-1);
    };

    const startsAt = inMinutes(23 * 60);
    expect((await after({ startsAt })).show.startsAt).toBe(startsAt.toISOString());
    const { prices } = await usher.services.db.show.findUnique({ where: { id: showId } });
    const repriced = await after({ prices: [{ ...prices[0], amount: 750 }] });
    expect(repriced.seats[0].prices).toEqual([{ price: { amount: 750 } }]);
    expect((await after({ status: 'CANCELED' })).show.salesStatus).toBe('CANCELED');
  });

  test('sales opening and closing by the clock each come as a snapshot', async () => {
    const options = { startsAt: inMinutes(60), show: { salesOpenAt: inMinutes(10) } };
    const { showId } = await createShow(usher, options);
    const watcher = await follow(showId, { query: seatMapWith('show { salesStatus }') });

    usher.clock.advance({ minutes: 10 });
    await watcher.until(({ updates }) => updates.length === 2);
    usher.clock.advance({ hours: 3 });
    await watcher.until(({ updates }) => updates.length === 3);
    expect(watcher.updates.map(({ kind, show }) => `${kind} ${show.salesStatus}`)).toEqual([
      'SNAPSHOT NOT_YET_ON_SALE',
      'SNAPSHOT ON_SALE',
      'SNAPSHOT CLOSED',
    ]);
  });

  test('an update is executed once for all who sent the same operation', async () => {
    const { showId } = await createShow(usher);
    const query = seatMapWith('show { id }');
    const crowd = await Promise.all(Array.from({ length: 10 }, () => follow(showId, { query })));
    const other = await follow(showId, { query: seatMapWith('show { startsAt }') });
    const executions = vi.spyOn(schema.getType('SeatMapUpdate').getFields().show, 'resolve');

    await editShow(usher, showId, { holdSeconds: 30 });
    for (const watcher of [...crowd, other]) await watcher.until((w) => w.updates.length === 2);
    expect(executions).toHaveBeenCalledTimes(2);
    expect(crowd[9].updates[1].show).toEqual({ id: showId });
    expect(other.updates[1].show).toEqual({ startsAt: expect.any(String) });
  });

  test('staff get only what the public gets, also through a fragment', async () => {
    const { showId } = await createShow(usher, { cinema: { onlineFee: 75 } });
    const query = `subscription ($showId: ID!) { ...Map }
      fragment Map on Subscription { ... { seatMap(showId: $showId) {
        kind seats { label status prices { fee { amount } } }
      } } }`;
    const watcher = await follow(showId, { query, token: usher.operator.token });
    expect(watcher.updates[0].seats[0].prices).toEqual([{ fee: { amount: 75 } }]);
  });

  test('an update that fails for want of the database is made up for by a snapshot', async () => {
    const { showId } = await createShow(usher);
    const watcher = await follow(showId, { query: seatMapWith('show { id }') });
    const outage = new Error('Connection terminated unexpectedly');
    vi.spyOn(usher.services.db.show, 'findMany').mockRejectedValueOnce(outage);

    await hold(usher, showId, 'A1');
    await watcher.until(({ statuses }) => statuses.A1 === 'HELD');
    expect(watcher.updates.map(({ kind }) => kind)).toEqual(['SNAPSHOT', 'SNAPSHOT']);
  });

  test('a reader that stalls gets fewer, merged updates, and holds up nobody', async () => {
    const { showId } = await createShow(usher);
    const relay = await startRelay(usher.url);
    // Two megabytes a snapshot, to fill the kernel's buffers soon.
    const query = seatMapWith('', `${'x'.repeat(40_000)}: row`);
    const [slow, quick] = [await follow(showId, { url: relay.url, query }), await follow(showId)];

    relay.pause();
    for (let edits = 1; edits <= 30; edits++) {
      await editShow(usher, showId, { holdSeconds: 100 + edits });
      await quick.until(({ updates }) => updates.length > edits);
    }
    await hold(usher, showId, 'A1');
    relay.resume();

    await slow.until(({ statuses }) => statuses.A1 === 'HELD');
    expect(slow.updates.length).toBeLessThan(15);
  });

  test('an unknown, malformed or draft show is NOT_FOUND, even to staff', async () => {
    const draft = await createShow(usher, { show: { draft: true } });
    for (const showId of ['nosuchshow', '', 'a\0b', draft.showId]) {
      await expect(follow(showId, { token: usher.operator.token })).rejects.toMatchObject({
        code: 'NOT_FOUND',
        message: expect.stringContaining('No public show has this id'),
      });
    }
  });

  test('a show that becomes a draft again ends its streams with NOT_FOUND', async () => {
    const { showId } = await createShow(usher);
    const watcher = await follow(showId);
    await editShow(usher, showId, { status: 'DRAFT' });
    await watcher.until(({ ended }) => ended);
    expect(watcher.ended).toMatchObject({ code: 'NOT_FOUND' });
  });

  test('a token that is not valid is UNAUTHENTICATED', async () => {
    const { showId } = await createShow(usher);
    const refused = follow(showId, { token: 'nonsense' });
    await expect(refused).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
  });

  test('a watcher who leaves a quiet show is forgotten', async () => {
    const { watchedShows } = usher.services;
    const watcher = await follow((await createShow(usher)).showId);
    await expect.poll(() => watchedShows.watcherCount).toBe(1);
    await watcher.close();
    await expect.poll(() => watchedShows.watcherCount).toBe(0);
  });
});

test('an event stream says once why it ends, and completes', async () => {
  const { showId } = await createShow(usher);
  const query = `subscription { seatMap(showId: "${showId}") { version } }`;
  const response = await fetch(new URL(`/graphql?${new URLSearchParams({ query })}`, usher.url), {
    headers: { accept: 'text/event-stream' },
  });
  await expect.poll(() => usher.services.watchedShows.watcherCount).toBe(1);
  await editShow(usher, showId, { status: 'DRAFT' });
  const events = await response.text();
  expect(events.match(/NOT_FOUND|event: complete/g)).toEqual(['NOT_FOUND', 'event: complete']);
});

/** Carries one connection, and can stop reading what the server sends on it. */
async function startRelay(url: string) {
  let upstream, downstream;
  const server = createServer((client) => {
    downstream = client;
    upstream = connect(Number(new URL(url).port), '127.0.0.1');
    client.on('error', () => undefined).on('close', () => upstream.destroy());
    client.pipe(upstream.on('error', () => undefined)).pipe(client);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    pause: () => upstream.unpipe(downstream).pause(),
    resume: () => upstream.pipe(downstream),
  };
}
