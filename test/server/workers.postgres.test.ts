import { once } from 'node:events';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { relayHints } from '../../src/features/live/hints.ts';
import { MAX_STREAMS_PER_ADDRESS } from '../../src/server/limits/node-limits.ts';
import { POINTS } from '../../src/server/limits/traffic.ts';
import { codeOf, from, LIMITS_ON, PING, spend } from '../limits/support.ts';
import { openSocket } from '../live/raw-socket.ts';
import { createClient } from '../support/client.ts';
import { createDatabase, OPERATOR_KEY, testEnvironment } from '../support/databases.ts';
import { createShow } from '../support/fixtures.ts';
import { startPayment } from '../support/payments.ts';
import { freePort } from '../support/ports.ts';
import { sql } from '../support/postgres.ts';
import { spawnUsher, startUsherProcess, type UsherProcess } from '../support/process.ts';
import { holdBestSeats, holdSeats } from '../support/sales.ts';
import { startStripe } from '../support/stripe.ts';
import { watch } from '../support/watcher.ts';

const PATIENCE = { timeout: 30_000 };
const TWO = { USHER_WORKERS: '2' };

const logged = ({ output }: UsherProcess, text: string) =>
  output.stdout
    .split('\n')
    .filter((line) => line.includes(text))
    .map((line) => JSON.parse(line));
const pidsOf = (usher: UsherProcess): number[] =>
  logged(usher, 'A worker is ready').map(({ workerPid }) => workerPid);

function isRunning(pid: number) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

test("the supervisor passes on a worker's hint while its channel is stuck, and not its echo", async () => {
  const told = [];
  let hear;
  const stuck = { publish: () => new Promise(() => undefined) };
  const relay = await relayHints(
    async (onMessage) => ((hear = onMessage), stuck),
    (message) => told.push(message),
  );
  relay.publish('worker show1');
  relay.publish('worker show2');
  hear('worker show1');
  hear('otherNode show3');
  expect(told).toEqual(['worker show1', 'worker show2', 'otherNode show3']);
});

describe('a node of two workers', async () => {
  const stripe = await startStripe();
  const usher = await startUsherProcess({
    databaseUrl: await createDatabase({ migrated: false }),
    env: {
      ...TWO,
      ...LIMITS_ON,
      ...stripe.env,
      STRIPE_REQUESTS_PER_SECOND: '4',
      USHER_HELD_SEATS_PER_ADDRESS: '6',
      // Nothing listens here, so neither hints nor counts can pass through Redis.
      REDIS_URL: `redis://127.0.0.1:${await freePort()}`,
    },
  });
  afterAll(async () => {
    await usher.stop();
    await stripe.stop();
  });

  /** Connections go to the workers in turn, so requests that each open one reach both. */
  const alone = (address: string, token?: string) =>
    createClient(usher.url, token, { ...from(address), connection: 'close' });
  const guestsAt = (address: string, length: number) =>
    Promise.all(Array.from({ length }, async () => alone(address, (await usher.guest()).token)));

  async function metric(name: string) {
    const headers = { authorization: `Bearer ${OPERATOR_KEY}` };
    const text = await (await fetch(`${usher.url}/metrics`, { headers })).text();
    const lines = text.split('\n').filter((line) => line.startsWith(`${name} `));
    expect(lines).toHaveLength(1);
    return Number(lines[0].split(' ')[1]);
  }

  test('migrates once, and says once that it is ready', () => {
    expect(logged(usher, 'Migrated the database')).toHaveLength(1);
    expect(logged(usher, 'Usher is ready')).toMatchObject([{ workers: 2 }]);
    expect(new Set(pidsOf(usher)).size).toBe(2);
  });

  test("counts a customer's rate once", async () => {
    const guest = alone('192.0.2.1', (await usher.guest()).token);
    await spend(guest, POINTS.customer - 1);
    expect(codeOf(await guest.raw(PING))).toBeUndefined();
    expect(codeOf(await guest.raw(PING))).toBe('RATE_LIMITED');
    expect(codeOf(await guest.raw(PING))).toBe('RATE_LIMITED');
  });

  test("counts an address's seats once, when its requests come together", async () => {
    const { showId } = await createShow(usher, { rules: { maxSeatsPerCustomer: 4 } });
    const guests = await guestsAt('192.0.2.2', 20);
    const answers = await Promise.all(guests.map((guest) => holdBestSeats(guest, showId, 2)));
    expect(answers.map(({ status, code }) => code ?? status).sort()).toEqual([
      ...Array(3).fill('ACTIVE'),
      ...Array(17).fill('ADDRESS_LIMIT_REACHED'),
    ]);
  });

  test('keeps one pace of calls to Stripe', async () => {
    const { showId } = await createShow(usher);
    const guests = await guestsAt('192.0.2.3', 6);
    const holds = [];
    for (const guest of guests) holds.push(await holdBestSeats(guest, showId, 1));

    const startedAt = performance.now();
    const payments = await Promise.all(
      guests.map((guest, n) => startPayment(guest, holds[n].id, usher.url)),
    );
    expect(payments).toMatchObject(Array(6).fill({ status: 'PENDING' }));
    // Five gaps of a quarter of a second. Workers with a pace each would leave two.
    expect(performance.now() - startedAt).toBeGreaterThan(1200);
  });

  test('tells the watchers on both of each change', async () => {
    const { showId } = await createShow(usher);
    const watchers = [await watch(usher.url, showId), await watch(usher.url, showId)];
    expect(await metric('usher_watchers')).toBe(2);

    const labels = Object.keys(watchers[0].statuses).slice(0, 6);
    for (const label of labels) {
      await holdSeats(usher.operator, showId, [label]);
      for (const watcher of watchers) {
        await watcher.until(({ statuses }) => statuses[label] === 'HELD');
      }
    }
    await Promise.all(watchers.map((watcher) => watcher.close()));
  });

  test('replaces a worker that dies, keeps its totals and forgets its sockets', async () => {
    const open = () => openSocket(usher.url, { headers: from('192.0.2.4') });
    const sockets = [];
    while (sockets.length < MAX_STREAMS_PER_ADDRESS)
      sockets.push(await open().then((s) => s.init()));
    await expect(open()).rejects.toThrow('429');
    await expect(open()).rejects.toThrow('429');
    const [{ holds }] = await sql(usher.databaseUrl, 'SELECT count(*)::int AS holds FROM "Hold"');
    expect(await metric('usher_holds_total')).toBe(holds);
    expect(await metric('usher_unsettled_payments')).toBe(0);

    process.kill(pidsOf(usher)[0], 'SIGKILL');
    await expect.poll(() => logged(usher, 'will be replaced')).toHaveLength(1);
    // The other worker answers everything until the new one can.
    while (pidsOf(usher).length < 3) await alone('192.0.2.5', OPERATOR_KEY).request(PING);

    const cut = sockets.filter(({ socket }) => socket.readyState !== socket.OPEN).length;
    expect(cut).toBeGreaterThan(0);
    expect(cut).toBeLessThan(MAX_STREAMS_PER_ADDRESS);
    for (let n = 0; n < cut; n++) await (await open()).init();
    await expect(open()).rejects.toThrow('429');
    expect(await metric('usher_holds_total')).toBe(holds);
  });
});

test('SIGTERM sends the watchers of every worker away, and leaves no process', async () => {
  const usher = await startUsherProcess({ env: TWO });
  onTestFinished(() => usher.stop('SIGKILL'));
  const { showId } = await createShow(usher);
  const watchers = [await watch(usher.url, showId), await watch(usher.url, showId)];

  const { exitCode, stdout, stderr } = await usher.stop('SIGTERM');
  expect({ exitCode, stderr }).toEqual({ exitCode: 0, stderr: '' });
  expect(stdout).not.toMatch(/"level":"(warn|error)"/);
  for (const { ended } of watchers) expect(ended.message).toMatch(/closed with 1001/);
  expect(pidsOf(usher).filter(isRunning)).toEqual([]);
});

test('SIGTERM while the second worker starts lets the first finish its work', async () => {
  const port = await freePort();
  const usher = await spawnUsher(await testEnvironment({ env: { ...TWO, PORT: `${port}` } }));
  onTestFinished(() => void usher.child.kill('SIGKILL'));
  await expect.poll(() => usher.output.stdout, PATIENCE).toContain('A worker is ready');
  const socket = await openSocket(`http://127.0.0.1:${port}`);
  const closed = once(socket.socket, 'close');
  await socket.init();

  usher.child.kill('SIGTERM');
  expect((await closed)[0]).toBe(1001);
  expect(await usher.exited).toMatchObject({ exitCode: 0, stderr: '' });
});

test('a worker that cannot start is tried ever less often, and none outlives the node', async () => {
  const usher = await startUsherProcess({ env: TWO });
  onTestFinished(() => usher.stop('SIGKILL'));
  const allowConnections = (isAllowed: boolean) =>
    sql(
      new URL('postgres', usher.databaseUrl).href,
      `ALTER DATABASE "${new URL(usher.databaseUrl).pathname.slice(1)}" ALLOW_CONNECTIONS ${isAllowed}`,
    );
  await allowConnections(false);
  process.kill(pidsOf(usher)[0], 'SIGKILL');
  await expect.poll(() => logged(usher, 'will be replaced').length, PATIENCE).toBeGreaterThan(1);
  await allowConnections(true);
  expect(logged(usher, 'will be replaced').slice(0, 2)).toMatchObject([
    { pauseMs: 500, reason: expect.stringContaining('SIGKILL') },
    { pauseMs: 1000, reason: expect.stringContaining('not currently accepting connections') },
  ]);
  await expect.poll(() => pidsOf(usher), PATIENCE).toHaveLength(3);

  // The workers share the node's output, which therefore closes only once all of them have gone.
  await usher.stop('SIGKILL');
  await expect(fetch(`${usher.url}/healthz`)).rejects.toThrow('fetch failed');
});

test.each([
  [{ DATABASE_URL: '', USHER_WORKERS: 'auto' }, /^USHER_WORKERS needs PostgreSQL/],
  [{ USHER_WORKERS: '0' }, /^USHER_WORKERS must be/],
  [{ ...TWO, USHER_PAYMENTS: 'stripe' }, /^With USHER_PAYMENTS=stripe/],
])('a start with %o ends with one line', async (env, line) => {
  const { exited } = await spawnUsher(await testEnvironment({ env }));
  const { exitCode, stderr } = await exited;
  expect(exitCode).toBe(1);
  expect(stderr.trim().split('\n')).toEqual([expect.stringMatching(line)]);
});
