import pg from 'pg';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { BatchLocks } from '../../src/features/writer/batch-locks.ts';
import { laterShow } from '../codes/support.ts';
import { createShow } from '../support/fixtures.ts';
import { holdSeats } from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';
import { apply, issue } from './support.ts';

const first = await startTestUsher();
const { databaseUrl, clock } = first;
const nodes = [first, await startTestUsher({ databaseUrl, clock })];
const pool = new pg.Pool({ connectionString: databaseUrl });
afterEach(() => vi.restoreAllMocks());
afterAll(async () => {
  await pool.end();
  await Promise.all(nodes.map((node) => node.stop()));
});

/** Has holds of 1000 race for a card, a show to each node. Gives what they got between them. */
async function race(amount: number, holdCount: number, overlapping: number, before?) {
  const show = await createShow(first);
  const showIds = [show.showId, await laterShow(first, show, 1)];
  const card = await issue(first.operator, show.cinemaId, amount);
  const holds = await Promise.all(
    Array.from({ length: holdCount }, (_, i) =>
      holdSeats(nodes[i % 2].operator, showIds[i % 2], [`A${(i >> 1) + 1}`]),
    ),
  );
  before?.(card);
  // Every write of a hold is held up, so that the nodes' batches overlap if anything lets them.
  const gate = await pool.connect();
  await gate.query('BEGIN; LOCK "Hold" IN SHARE MODE');
  const answers = holds.map(({ id }, i) => apply(nodes[i % 2].operator, id, card.secret));
  const waiting = `SELECT FROM pg_locks WHERE relation = '"Hold"'::regclass AND NOT granted
    AND database = (SELECT oid FROM pg_database WHERE datname = current_database())`;
  await expect
    .poll(async () => (await pool.query(waiting)).rowCount, { timeout: 20_000 })
    .toBeGreaterThanOrEqual(overlapping);
  await gate.query('COMMIT');
  gate.release();
  const shares = (await Promise.all(answers)).flatMap(({ giftCards = [] }) => giftCards);
  return shares.map(({ total }) => total.amount).sort((a, b) => b - a);
}

test('a crowd across shows and nodes gets exactly what the card is worth', async () => {
  expect(await race(3500, 20, 1)).toEqual([1000, 1000, 1000, 500]);
});

test("without the card's lock, both nodes spend the same money", async () => {
  const { acquire } = BatchLocks.prototype;
  const unlock = ({ id }) =>
    vi.spyOn(BatchLocks.prototype, 'acquire').mockImplementation(function (tx, ...rest) {
      const $queryRaw = (sql, ...values) =>
        sql[0].includes('UPDATE') ? [{ id }] : tx.$queryRaw(sql, ...values);
      return acquire.call(this, { giftCard: tx.giftCard, $queryRaw }, ...rest);
    });
  expect(await race(1000, 2, 2, unlock)).toEqual([1000, 1000]);
});
