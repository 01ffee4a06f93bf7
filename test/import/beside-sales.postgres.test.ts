import { afterAll, beforeAll, expect, test } from 'vitest';
import { TestClock } from '../support/clock.ts';
import { createShow } from '../support/fixtures.ts';
import { holdSeats, releaseHold } from '../support/sales.ts';
import { startTestUsher, type TestUsher } from '../support/usher.ts';
import { importSchedule } from './support.ts';

const SHOWS = 400;

let usher: TestUsher;
beforeAll(async () => {
  usher = await startTestUsher({ clock: new TestClock('2027-01-01') });
});
afterAll(() => usher.stop());

function send(cinemaId: string, { count = SHOWS, time = '19:00', title = 'Low Water' } = {}) {
  const rows = Array.from({ length: count }, (_, day) => {
    const date = new Date(Date.UTC(2027, 1, 1 + day)).toISOString().slice(0, 10);
    return `${day},${title},100,${date},${time}`;
  });
  const file = ['reference,title,runtime,date,time', ...rows].join('\n');
  return importSchedule(usher.operator, { cinemaId, file, price: 900, moveSold: true });
}

/** Does `step` again and again until `work` ends. */
async function during(work: Promise<unknown>, step: (round: number) => Promise<unknown>) {
  let isDone = false;
  void work.finally(() => (isDone = true));
  for (let round = 0; !isDone; round++) await step(round);
}

test('an import ends while sales never pause, in its own shows or in others', async () => {
  const { cinemaId, showId: other } = await createShow(usher);
  const own = (await send(cinemaId)).changes[0].showId;
  const importing = send(cinemaId, { count: 2 * SHOWS, time: '19:30' });
  const sell = (showId: string) =>
    during(importing, async () => {
      const hold = await holdSeats(usher.operator, showId, ['A1', 'A2']);
      expect(await releaseHold(usher.operator, hold.id)).toMatchObject({ status: 'RELEASED' });
    });
  await Promise.all([sell(own), sell(other)]);
  expect(await importing).toMatchObject({ createdCount: SHOWS, updatedCount: SHOWS });
});

test('a seat that is blocked in the hall during an import is blocked in every new show', async () => {
  const { cinemaId, hallId } = await createShow(usher);
  const labels = new Set<string>();
  await during(send(cinemaId), (round) => {
    const seats = [`${'ABCDE'[round % 5]}${1 + (Math.floor(round / 5) % 10)}`];
    labels.add(seats[0]);
    return usher.operator.request(
      'mutation ($input: BlockSeatsInput!) { blockSeats(input: $input) { __typename } }',
      { input: { hallId, seats, reason: 'Broken' } },
    );
  });
  const blocked = await usher.services.db.showSeat.count({ where: { show: { hallId } } });
  expect(blocked).toBe(labels.size * (SHOWS + 1));
});

test('imports at the same moment make each show and each film once', async () => {
  const [first, second] = await Promise.all([createShow(usher), createShow(usher)]);
  const reports = await Promise.all(
    [first, first, second].map(({ cinemaId }) =>
      send(cinemaId, { count: 50, title: 'Twice Told' }),
    ),
  );
  expect(reports.map((report) => report.createdCount).sort()).toEqual([0, 50, 50]);
  expect(reports.flatMap((report) => report.newMovieTitles)).toEqual(['Twice Told']);
});
