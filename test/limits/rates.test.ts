import { once } from 'node:events';
import {
  afterAll,
  afterEach,
  beforeEach,
  describe,
  expect,
  onTestFinished,
  test,
  vi,
} from 'vitest';
import { MAX_STREAMS_PER_ADDRESS, WINDOW_SECONDS } from '../../src/server/limits/node-limits.ts';
import { POINTS } from '../../src/server/limits/traffic.ts';
import { openSocket } from '../live/raw-socket.ts';
import { createShow } from '../support/fixtures.ts';
import { keyHolder } from '../support/keys.ts';
import { startTestUsher } from '../support/usher.ts';
import { clientAt, codeOf, from, LIMITS_ON, PING, post, spend, TRANSPORTS } from './support.ts';

const usher = await startTestUsher({ env: LIMITS_ON });
afterAll(usher.stop);
// A window must not end in the middle of a test, by the system's time or by the counter's timer.
beforeEach(() => {
  vi.setSystemTime(Date.now());
  const startTimer = setTimeout;
  vi.stubGlobal('setTimeout', (run, ms, ...rest) =>
    startTimer(ms === WINDOW_SECONDS * 1000 ? () => undefined : run, ms, ...rest),
  );
});
afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

const at = (address: string, token?: string) => clientAt(usher.url, address, token);
const isLimited = async (client) => codeOf(await client.raw(PING)) === 'RATE_LIMITED';

describe('rates', () => {
  test('a customer is limited from any address, alone, until the window ends', async () => {
    const [ann, bob] = [(await usher.guest()).token, (await usher.guest()).token];
    await spend(at('192.0.2.1', ann), POINTS.customer - 1);
    expect(await isLimited(at('192.0.2.1', ann))).toBe(false);

    const { status, headers, errors } = await at('192.0.2.2', ann).raw(PING);
    expect([status, headers.get('retry-after')]).toEqual([429, String(WINDOW_SECONDS)]);
    expect(errors[0].extensions).toEqual({
      code: 'RATE_LIMITED',
      retryAfterSeconds: WINDOW_SECONDS,
    });
    expect(await isLimited(at('192.0.2.1', bob))).toBe(false);

    vi.setSystemTime(Date.now() + WINDOW_SECONDS * 1000);
    expect(await isLimited(at('192.0.2.1', ann))).toBe(false);
  });

  test('an address is limited on every transport, but not the keys used there', async () => {
    await spend(at('192.0.2.3'), POINTS.address);

    for (const send of Object.values(TRANSPORTS)) {
      const { errors } = await send(usher.url, '{ not even a query', from('192.0.2.3'));
      expect(errors[0].extensions).toEqual({
        code: 'RATE_LIMITED',
        retryAfterSeconds: WINDOW_SECONDS,
      });
    }
    expect(await isLimited(at('192.0.2.3', (await usher.guest()).token))).toBe(true);
    expect(await isLimited(at('192.0.2.3', 'forged'))).toBe(true);
    expect(await isLimited(at('::ffff:192.0.2.3'))).toBe(true);
    // The proxy appends the true address to whatever the client claimed.
    expect(await isLimited(at('198.51.100.1, 192.0.2.3'))).toBe(true);
    expect(await isLimited(at('192.0.2.4'))).toBe(false);
    expect(await isLimited(at('192.0.2.3', (await keyHolder(usher, 'BOX_OFFICE')).token))).toBe(
      false,
    );
  });

  test('IPv6 addresses count by their /64', async () => {
    await spend(at('2001:db8:0:1::1'), POINTS.address);
    expect(await isLimited(at('2001:DB8:0:1:ffff::2'))).toBe(true);
    expect(await isLimited(at('2001:db8:0:2::1'))).toBe(false);
  });

  test('a key has a rate of its own, and the operator none', async () => {
    const partner = await keyHolder(usher, 'PARTNER');
    for (const client of [usher.operator, partner]) await spend(client, POINTS.key);
    expect([await isLimited(partner), await isLimited(usher.operator)]).toEqual([true, false]);
  });

  test('a forwarded address is ignored unless the proxy is trusted', async () => {
    const direct = await startTestUsher({ env: { USHER_RATE_LIMIT: 'on' } });
    onTestFinished(direct.stop);
    await spend(clientAt(direct.url, '192.0.2.1'), POINTS.address);
    expect(await isLimited(clientAt(direct.url, '192.0.2.2'))).toBe(true);
  });
});

test('sockets and event streams from an address share one limit, until one closes', async () => {
  const { showId } = await createShow(usher);
  const open = (address = '192.0.2.9') => openSocket(usher.url, { headers: from(address) });
  const query = `subscription { seatMap(showId: "${showId}") { kind } }`;
  const stream = () =>
    post(usher.url, JSON.stringify({ query }), {
      ...from('192.0.2.9'),
      accept: 'text/event-stream',
    });
  const first = await stream();
  const sockets = await Promise.all(
    Array.from({ length: MAX_STREAMS_PER_ADDRESS - 1 }, async () => (await open()).init()),
  );

  await expect(open()).rejects.toThrow('429');
  const refused = await stream();
  expect([refused.status, await refused.text()]).toEqual([
    429,
    expect.stringContaining('RATE_LIMITED'),
  ]);
  await open('192.0.2.10');

  await first.body.cancel();
  await expect.poll(open).toBeDefined();
  sockets[0].socket.close();
  await once(sockets[0].socket, 'close');
  await expect.poll(open).toBeDefined();
});
