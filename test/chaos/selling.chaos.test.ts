import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { auditFaults } from '../support/audit.ts';
import { createShow, create, grid, mutateFor } from '../support/fixtures.ts';
import { type Cluster, startCluster } from './cluster.ts';
import { Crowd } from './crowd.ts';
import { CODE, GIFT_CARD, keepBuying, ROWS, SEATS_PER_ROW } from './customer.ts';
import { diceFor } from './dice.ts';
import { cutHints, FAULTS, HOLD_SECONDS } from './faults.ts';
import { expireStartedJobs, storedFacts, storedSeats, unfinished } from './stored.ts';
import { keepReleasingOldOffers, keepWaiting } from './waitlist.ts';
import { startWatchers } from './watchers.ts';

const seed = process.env.CHAOS_SEED ?? '1';
const rounds = Number(process.env.CHAOS_ROUNDS ?? 1);
const CUSTOMERS = 10;
const COUPLES_WAITING = 3;
const CALM_MS = 300;
const PATIENCE = { timeout: 90_000, interval: 200 };
const DEALINGS =
  'hold,code,gift card,release,booking,online payment,cash payment,exchange,refund,cancellation,offer';

test(
  `no seat and no money is lost through ${rounds} of each fault, with CHAOS_SEED=${seed}`,
  { timeout: (rounds + 2) * 90_000 },
  async () => {
    const cluster = await startCluster();
    const { nodes, databaseUrl } = cluster;
    const crowd = new Crowd(nodes, await openShows(nodes[0].process));
    const tiny = await createShow(nodes[0].process, {
      seats: grid(1, 2),
      rules: { holdSeconds: HOLD_SECONDS },
    });
    const viewers = startWatchers(nodes, crowd.showIds);
    onTestFinished(() => void (crowd.isLeaving = true));

    const customers = Array.from({ length: CUSTOMERS }, (_, i) =>
      keepBuying(crowd, `customer ${i}`, diceFor(`${seed} customer ${i}`)),
    );
    const couples = Array.from({ length: COUPLES_WAITING }, (_, i) =>
      keepWaiting(crowd, tiny.showId, `couple ${i}`, diceFor(`${seed} couple ${i}`)),
    );
    const staff = keepReleasingOldOffers(crowd, databaseUrl, diceFor(`${seed} staff`));
    await Promise.all([strike(cluster, crowd), staff, ...customers, ...couples]);
    console.log(
      Object.entries(crowd.tally)
        .sort()
        .map(([what, n]) => `${what}: ${n}`)
        .join('\n'),
    );

    // Every payment settles, and agrees with the provider. Only the short run is helped along.
    if (rounds === 1) await expireStartedJobs(databaseUrl);
    await expect.poll(() => unfinished(databaseUrl), PATIENCE).toEqual([]);

    // Nothing happened twice, and whatever was acknowledged is there.
    const facts = await storedFacts(databaseUrl);
    const stored = new Map(facts.map(({ subject, value }) => [subject, value]));
    expect(facts.length).toBe(stored.size);
    expect([...crowd.told].filter(([subject, value]) => stored.get(subject) !== value)).toEqual([]);

    // Every watcher ends level, even with a last change of which no hint can tell.
    await cutHints(nodes[1]);
    for (const showId of crowd.showIds) await blockFreeSeat(nodes[0].process, databaseUrl, showId);
    for (const viewer of viewers) {
      const seats = await storedSeats(databaseUrl, viewer.showId);
      await expect.poll(() => viewer.watcher?.statuses).toEqual(seats);
      expect(viewer.endings).not.toContain('The version decreased');
    }

    for (const node of nodes) expect(await auditFaults(node.process.operator)).toEqual([]);
  },
);

/** Two shows of one cinema, so that bookings can be exchanged between them. */
async function openShows(node) {
  const rules = { holdSeconds: HOLD_SECONDS, allowSingleGaps: true };
  const prices = [{ category: 'Standard', amount: 1000 }];
  const { showId, hallId, movieId, cinemaId } = await createShow(node, {
    seats: grid(ROWS.length, SEATS_PER_ROW),
    cinema: { onlineFee: 50, taxRateBasisPoints: 2000 },
    prices,
    rules,
  });
  // The crowd keeps the code near its limit, and the audit fails if it has gone past.
  await create(node, 'Discount', { cinemaId, code: CODE, percentOff: 10, maxOrders: 6 });
  // The card is worth less than an order, so all want all of it, and each has a rest to pay.
  const file = `code,balance\n${GIFT_CARD},15.00`;
  await mutateFor('GiftCardImport', node.operator, 'importGiftCards', { cinemaId, file }, 'dryRun');
  const startsAt = new Date(Date.now() + 48 * 60 * 60 * 1000);
  return [showId, await create(node, 'Show', { hallId, movieId, startsAt, prices, rules })];
}

/** Each round has every fault, in a new order. One that missed is tried again. */
async function strike(cluster: Cluster, crowd: Crowd) {
  const dice = diceFor(`${seed} faults`);
  for (let round = 0; round < rounds; round++) {
    for (const name of dice.shuffle(Object.keys(FAULTS))) {
      const node = dice.pick(cluster.nodes);
      for (let misses = 0; ; misses++) {
        await sleep(CALM_MS);
        if (await FAULTS[name](node, cluster, dice)) break;
        if (misses === 10) throw new Error(`This fault never struck: ${name}`);
      }
      crowd.count(`FAULT ${name}`);
    }
  }
  // A run in which nothing was sold, or nobody noticed a fault, would prove nothing.
  const missing = () => [...DEALINGS.split(','), 'retry'].filter((what) => !crowd.tally[what]);
  await expect.poll(missing, PATIENCE).toEqual([]);
  crowd.isLeaving = true;
}

async function blockFreeSeat({ operator }, databaseUrl: string, showId: string) {
  const before = await storedSeats(databaseUrl, showId);
  const label = Object.keys(before).find((label) => before[label] === 'AVAILABLE');
  await operator.request(
    'mutation ($input: BlockSeatsInput!) { blockSeats(input: $input) { __typename } }',
    { input: { showId, seats: [label], reason: 'Broken' } },
  );
  expect(await storedSeats(databaseUrl, showId)).toEqual({ ...before, [label]: 'BLOCKED' });
}
