import pg from 'pg';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { BatchLocks } from '../../src/features/writer/batch-locks.ts';
import { create, createShow } from '../support/fixtures.ts';
import { holdSeats } from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';
import { applyCode, laterShow, usesOf } from './support.ts';

const first = await startTestUsher();
const { databaseUrl, clock } = first;
const nodes = [first, await startTestUsher({ databaseUrl, clock })];
const pool = new pg.Pool({ connectionString: databaseUrl });
afterEach(() => vi.restoreAllMocks());
afterAll(async () => {
  await pool.end();
  await Promise.all(nodes.map((node) => node.stop()));
});

/** A code for ten orders, and forty holds in four shows. Each node is sent half of the shows. */
async function crowd() {
  const show = await createShow(first);
  const { cinemaId } = show;
  const showIds = [show.showId];
  for (const days of [1, 2, 3]) showIds.push(await laterShow(first, show, days));
  const id = await create(first, 'Discount', {
    cinemaId,
    code: 'TEN',
    percentOff: 50,
    maxOrders: 10,
  });
  const holds = await Promise.all(
    Array.from({ length: 40 }, async (_, i) => {
      const { operator } = nodes[i % 2];
      const hold = await holdSeats(operator, showIds[i % 4], [`A${(i >> 2) + 1}`]);
      return () => applyCode(operator, hold.id, 'ten');
    }),
  );
  return { id, cinemaId, showIds, holds };
}

/** Holds up every write of a use, so that the nodes' batches overlap if anything lets them. */
async function raceToWrite(holds, isReady: (waiting: number) => boolean) {
  const gate = await pool.connect();
  await gate.query('BEGIN; LOCK "DiscountUse" IN SHARE MODE');
  const answers = Promise.all(holds.map((apply) => apply()));
  const waiting = `SELECT FROM pg_locks WHERE relation = '"DiscountUse"'::regclass AND NOT granted
    AND database = (SELECT oid FROM pg_database WHERE datname = current_database())`;
  await expect
    .poll(async () => isReady((await pool.query(waiting)).rowCount), { timeout: 20_000 })
    .toBe(true);
  await gate.query('COMMIT');
  gate.release();
  return answers;
}

test('a limit of ten gives exactly ten to a crowd across shows and nodes', async () => {
  const { cinemaId, holds } = await crowd();
  const answers = await raceToWrite(holds, (waiting) => waiting > 0);
  expect(answers.filter(({ discountCode }) => discountCode)).toHaveLength(10);
  expect(answers.filter(({ code }) => code === 'CODE_USED_UP')).toHaveLength(30);
  expect(await usesOf(first, cinemaId)).toEqual([10, 10]);
});

test("without the discount's lock, the last use goes to both nodes", async () => {
  const { id, cinemaId, holds } = await crowd();
  for (const apply of holds.splice(0, 9)) await apply();
  const { acquire } = BatchLocks.prototype;
  vi.spyOn(BatchLocks.prototype, 'acquire').mockImplementation(function (tx, ...rest) {
    // The one raw statement is the lock. It is answered here, and never reaches the database.
    const { discount, discountCode, discountUse } = tx;
    const unlocked = { discount, discountCode, discountUse, $queryRaw: async () => [{ id }] };
    return acquire.call(this, unlocked, ...rest);
  });
  await raceToWrite(holds, (waiting) => waiting === 2);
  expect(await usesOf(first, cinemaId)).toEqual([11, 11]);
});

test('a sale goes on, and takes no lock, while others in its show wait for a code', async () => {
  const acquire = vi.spyOn(BatchLocks.prototype, 'acquire');
  const tries = () => acquire.mock.calls.filter(([, wanted]) => wanted.length > 0).length;
  const { id, showIds, holds } = await crowd();
  expect(tries()).toBe(0);
  const otherNode = await pool.connect();
  await otherNode.query('BEGIN');
  await otherNode.query('SELECT FROM "Discount" WHERE id = $1 FOR UPDATE', [id]);
  const answered = vi.fn();
  const waiting = holds[0]().then(answered);
  await expect.poll(tries).toBeGreaterThan(1);

  for (const [i, { operator }] of nodes.entries()) {
    expect(await holdSeats(operator, showIds[0], [`C${i + 1}`])).toHaveProperty('status', 'ACTIVE');
  }
  expect(answered).not.toHaveBeenCalled();

  await otherNode.query('COMMIT');
  otherNode.release();
  await waiting;
  expect(answered.mock.calls[0][0].discountCode).toBe('TEN');
});
