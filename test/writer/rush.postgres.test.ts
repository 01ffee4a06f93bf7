import pg from 'pg';
import { afterAll, expect, test, vi } from 'vitest';
import { TestClock } from '../support/clock.ts';
import { importSchedule } from '../import/support.ts';
import { createShow, mutate } from '../support/fixtures.ts';
import { holdSeats } from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';

const usher = await startTestUsher({ clock: new TestClock('2027-01-01') });
const rival = new pg.Client(usher.databaseUrl);
await rival.connect();
afterAll(async () => {
  await rival.end();
  await usher.stop();
});

const schedule = (cinemaId: string, time: string) =>
  importSchedule(usher.operator, {
    cinemaId,
    price: 900,
    file: `reference,title,runtime,date,time\n1,Low Water,100,2027-02-01,${time}`,
  });

/**
 * The worst rush: another node commits a batch in the show between the snapshot of each attempt
 * and its lock, whenever it can lock the show as the writer does. Counts the attempts spoilt so.
 */
function rushOn(showId: string) {
  const { db } = usher.services;
  const rush = { spoilt: 0 };
  const transaction = db.$transaction.bind(db);
  const sell = async () => {
    const { rowCount } = await rival.query(
      `UPDATE "ShowVersion" SET version = version + 1 WHERE "showId" IN (
         SELECT "showId" FROM "ShowVersion" WHERE "showId" = $1 FOR UPDATE SKIP LOCKED)`,
      [showId],
    );
    rush.spoilt += rowCount;
  };
  const spy = vi.spyOn(db, '$transaction').mockImplementation((work, options) => {
    if (!['Serializable', 'RepeatableRead'].includes(options?.isolationLevel)) {
      return transaction(work, options);
    }
    return transaction(async (tx) => {
      await tx.$executeRaw`SELECT`;
      if (rush.spoilt < 5) await sell();
      return work(tx);
    }, options);
  });
  return Object.assign(rush, { end: () => spy.mockRestore() });
}

test.each(
  Object.entries({
    updateCinema: ({ cinemaId }) =>
      mutate(usher.operator, 'updateCinema', { cinemaId, onlineFee: 75 }),
    openWaitingRoom: ({ showId }) =>
      mutate(usher.operator, 'openWaitingRoom', { showId, capacity: 5 }, 'capacity'),
    importSchedule: ({ cinemaId }) => schedule(cinemaId, '20:00'),
  }),
)('in a rush, %s gets its turn at the second try, and sales go on', async (_, edit) => {
  const { cinemaId } = await createShow(usher);
  const { showId } = (await schedule(cinemaId, '19:00')).changes[0];

  const rush = rushOn(showId);
  const answer = await edit({ cinemaId, showId }).finally(rush.end);

  expect(answer).not.toHaveProperty('code');
  expect(rush.spoilt).toBe(1);
  expect(await holdSeats(usher.operator, showId, ['A1'])).toMatchObject({ status: 'ACTIVE' });
});
