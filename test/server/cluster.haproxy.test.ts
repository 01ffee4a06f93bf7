import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { POINTS } from '../../src/server/limits/traffic.ts';
import { clientAt, codeOf, LIMITS_ON, PING, spend } from '../limits/support.ts';
import { clientsOf } from '../support/client.ts';
import { OPERATOR_KEY } from '../support/databases.ts';
import { createShow, grid } from '../support/fixtures.ts';
import { startHaproxy } from '../support/haproxy.ts';
import { sql } from '../support/postgres.ts';
import { startUsherProcess } from '../support/process.ts';
import { startRedis } from '../support/redis.ts';
import { confirmHold, holdSeats } from '../support/sales.ts';
import { connect, watch } from '../support/watcher.ts';

const redis = await startRedis();
const env = { ...LIMITS_ON, REDIS_URL: redis.url };
const nodes = [await startUsherProcess({ env })];
const { databaseUrl } = nodes[0];
nodes.push(await startUsherProcess({ env, databaseUrl }));
const proxy = await startHaproxy(nodes.map(({ url }) => url));
const front = clientsOf(proxy.url, OPERATOR_KEY);
afterAll(async () => {
  await proxy.stop();
  await Promise.all(nodes.map((node) => node.stop()));
  await redis.kill();
});

test.each(['ws', 'sse'] as const)(
  'a seat map over %s is live through the proxy',
  async (transport) => {
    const { showId } = await createShow(front);
    const watcher = await watch(proxy.url, showId, { transport });
    onTestFinished(watcher.close);

    await holdSeats(await nodes[0].guest(), showId, ['A1']);
    await holdSeats(await nodes[1].guest(), showId, ['B1']);

    await watcher.until(({ statuses }) => statuses.B1 === 'HELD');
    expect(watcher.statuses.A1).toBe('HELD');
  },
);

test("pages on the proxy's origin may call the API, and nobody reaches the metrics", async () => {
  const headers = { origin: proxy.url, authorization: `Bearer ${OPERATOR_KEY}` };
  expect((await fetch(`${proxy.url}/graphql?query={now}`, { headers })).status).toBe(200);
  expect((await fetch(`${proxy.url}/metrics`, { headers })).status).toBe(404);
});

test('a rolling restart during a sale loses nothing that was acknowledged', async () => {
  const seats = grid(50, 100);
  const prices = [{ category: 'Standard', amount: 0 }];
  const { showId } = await createShow(front, { seats, prices, rules: { allowSingleGaps: true } });
  const watchers = [0, 1].map(() => reconnectingWatcher(showId));
  const booked: Record<string, string> = {};
  let isSelling = true;

  async function sell() {
    while (isSelling) {
      const { row, number } = seats.pop();
      const label = row + number;
      const hold = await persist(() =>
        holdSeats(front.operator, showId, [label], { idempotencyKey: label }),
      );
      expect(hold).toMatchObject({ status: 'ACTIVE' });
      booked[label] = (await persist(() => confirmHold(front.operator, hold.id))).id;
    }
  }
  async function someMoreAreSold() {
    const before = Object.keys(booked).length;
    await expect.poll(() => Object.keys(booked).length).toBeGreaterThan(before + 10);
  }
  async function restartEach() {
    for (const [index, node] of nodes.entries()) {
      await someMoreAreSold();
      expect((await node.stop()).exitCode).toBe(0);
      const PORT = new URL(node.url).port;
      nodes[index] = await startUsherProcess({ env: { ...env, PORT }, databaseUrl });
      await expect.poll(() => proxyUses(nodes[index])).toBe(true);
    }
    await someMoreAreSold();
  }
  await Promise.all([sell(), sell(), sell(), restartEach().finally(() => (isSelling = false))]);

  const tickets = await sql(databaseUrl, 'SELECT label, "bookingId" FROM "Ticket"');
  expect(tickets.map(({ label, bookingId }) => [label, bookingId]).sort()).toEqual(
    Object.entries(booked).sort(),
  );
  const held = await sql(databaseUrl, `SELECT 1 FROM "Hold" WHERE "showId" = $1`, [showId]);
  expect(held).toHaveLength(tickets.length);
  for (const watcher of watchers) {
    await expect.poll(watcher.booked).toEqual(Object.keys(booked).sort());
    expect(watcher.snapshots).toBeGreaterThan(1);
  }
});

test('a client cannot escape its rate by claiming another address', async () => {
  const spent = async () => {
    await spend(clientAt(proxy.url, '192.0.2.1'), POINTS.address).catch(() => undefined);
    return codeOf(await clientAt(proxy.url, '192.0.2.2').raw(PING));
  };
  // A window may end part of the way through.
  await expect.poll(spent, { timeout: 40_000 }).toBe('RATE_LIMITED');
});

/** As a client retries a request that got no answer. */
const persist = (request) => vi.waitFor(request, { timeout: 20_000, interval: 100 });

/** Whether a mistake sent to the proxy has reached this node's metrics. */
async function proxyUses(node) {
  await front.operator.raw('{ nothing }');
  const headers = { authorization: `Bearer ${OPERATOR_KEY}` };
  const metrics = await (await fetch(`${node.url}/metrics`, { headers })).text();
  return metrics.includes('GRAPHQL_VALIDATION_FAILED');
}

function reconnectingWatcher(showId: string) {
  const statuses = new Map<string, string>();
  const watcher = {
    snapshots: 0,
    booked: () => [...statuses.keys()].filter((label) => statuses.get(label) === 'BOOKED').sort(),
  };
  const client = connect(proxy.url, undefined, {
    retryAttempts: Infinity,
    shouldRetry: () => true,
  });
  onTestFinished(() => client.dispose());
  const query = `subscription { seatMap(showId: "${showId}") { kind seats { label status } } }`;
  function next({ data: { seatMap } }) {
    if (seatMap.kind === 'SNAPSHOT') watcher.snapshots++;
    for (const { label, status } of seatMap.seats) statuses.set(label, status);
  }
  client.subscribe({ query }, { next, error: console.error, complete: () => undefined });
  return watcher;
}
