import { afterAll, expect, test } from 'vitest';
import { TestClock } from '../support/clock.ts';
import { CINEMA, create, mutate } from '../support/fixtures.ts';
import { holdSeats } from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';
import { importHall, importSchedule, listed } from './support.ts';

const usher = await startTestUsher({ clock: new TestClock('2027-07-01T12:00:00Z') });
afterAll(() => usher.stop());

const HEADER = 'reference,title,runtime,date,time';
const EARLY = 'a,Low Water,100,2027-07-02,15:00';
const LATE = 'b,Salt Roads,100,2027-07-02,19:00';
const warning = (text: string, option: string | null = null) => ({
  message: expect.stringContaining(text),
  option,
});

async function openCinema() {
  const cinemaId = await create(usher, 'Cinema', CINEMA);
  const hall = (file: string, more = {}) =>
    importHall(usher.operator, { cinemaId, name: 'One', file, ...more });
  await hall('A: 1-4');
  const schedule = (lines: string[], more = {}) =>
    importSchedule(usher.operator, { cinemaId, file: lines.join('\n'), price: 900, ...more });
  const stored = () =>
    usher.services.db.show.findMany({ where: { cinemaId }, orderBy: { startsAt: 'asc' } });
  const statuses = async () => (await stored()).map((show) => show.status);
  return { cinemaId, hall, schedule, stored, statuses };
}

test('an import that is held to its check does not cancel a show added since', async () => {
  const { schedule, statuses } = await openCinema();
  const check = () => schedule([HEADER, EARLY], { dropMissing: true, dryRun: true });
  const apply = ({ fingerprint }) =>
    schedule([HEADER, EARLY], { dropMissing: true, expectedFingerprint: fingerprint });
  const checked = await check();
  await schedule([HEADER, LATE]);

  expect((await apply(checked)).code).toBe('EDITED_MEANWHILE');
  expect(await statuses()).toEqual(['PUBLISHED']);
  expect(await apply(await check())).toMatchObject({ createdCount: 1, droppedCount: 1 });
});

test('a hall that was checked as new does not replace one that a colleague has added', async () => {
  const { hall } = await openCinema();
  const { fingerprint } = await hall('A: 1', { name: 'Two', dryRun: true });
  await hall('A: 1-9', { name: 'Two' });
  expect((await hall('A: 1', { name: 'Two', expectedFingerprint: fingerprint })).code).toBe(
    'EDITED_MEANWHILE',
  );
  expect((await hall('A: 1-9', { name: 'Two' })).added).toEqual([]);
});

test('a status is followed, and each column or status that is not is named', async () => {
  const { hall, schedule, statuses } = await openCinema();
  const { warnings, changes } = await schedule([
    `${HEADER},Status,Notes,Unused`,
    `${EARLY},Draft,ask Sam,`,
    `${LATE},Pencilled,,`,
    'c,Gone,100,2027-07-02,22:00,cancelled,,',
  ]);
  expect(warnings).toMatchObject([
    warning('The column "Notes" is ignored'),
    warning('"Pencilled" is ignored'),
    warning('marked as cancelled', 'dropMissing'),
  ]);
  expect(await statuses()).toEqual(['DRAFT', 'PUBLISHED']);

  await holdSeats(usher.operator, changes[1].showId, ['A1']);
  expect(listed(await schedule([`${HEADER},status`, `${LATE},draft`]))).toEqual([
    '2:6 The show has sales, so it cannot become a draft again.',
  ]);
  await schedule([`${HEADER},status`, `${EARLY},published`]);
  expect(await statuses()).toEqual(['PUBLISHED', 'PUBLISHED']);
  expect((await hall('row,number,x,y,blocked\nA,1,0,0,yes')).warnings).toEqual([
    { line: 1, message: 'The column "blocked" is ignored.' },
  ]);
});

test("a reference that is used again says which day's show it would move", async () => {
  const { schedule } = await openCinema();
  await schedule([HEADER, EARLY]);
  expect(await schedule([HEADER, EARLY.replace('07-02', '07-09')], { dryRun: true })).toMatchObject(
    {
      changes: [{ date: '2027-07-09', before: { date: '2027-07-02', time: '15:00' } }],
      warnings: [warning('belongs to the show at 15:00 on 2027-07-02')],
    },
  );
  expect((await schedule([HEADER, EARLY.replace('15:00', '15:30')])).warnings).toEqual([]);
});

test('a changed time without a reference warns that the show would be there twice', async () => {
  const { schedule } = await openCinema();
  const at = (time: string, more = {}) =>
    schedule([HEADER, `,Low Water,100,2027-07-02,${time}`], more);
  await at('15:00');
  expect((await at('18:00', { dryRun: true })).warnings).toMatchObject([
    warning('Low Water at 15:00 on 2027-07-02 is not in the file', 'dropMissing'),
  ]);
  expect(await at('18:00', { dropMissing: true })).toMatchObject({ droppedCount: 1, warnings: [] });
});

test('prices that were set by hand are kept on request, and never replaced in silence', async () => {
  const { schedule, stored } = await openCinema();
  const { showId } = (await schedule([HEADER, EARLY])).changes[0];
  await mutate(usher.operator, 'updateShow', {
    showId,
    prices: [{ category: 'Standard', amount: 2500 }],
  });
  expect((await schedule([HEADER, EARLY], { dryRun: true })).warnings).toMatchObject([
    warning('set by hand', 'keepPrices'),
  ]);
  expect((await schedule([HEADER, EARLY, LATE], { keepPrices: true })).warnings).toMatchObject([
    warning('keeps its own prices', 'keepPrices'),
  ]);
  expect(await stored()).toMatchObject([
    { prices: [{ amount: 2500 }] },
    { prices: [{ amount: 900 }] },
  ]);
});

test('a show that could not be booked online is pointed out', async () => {
  const { cinemaId, schedule } = await openCinema();
  const prices = [{ category: 'Standard', amount: 500, channels: ['TILL'] }];
  await create(usher, 'PriceList', { cinemaId, name: 'Door', prices });
  expect((await schedule([HEADER, EARLY], { price: null })).warnings).toMatchObject([
    warning('None of the prices is sold online'),
  ]);
});

test("a last row at 24:15 does not drop the next day's shows", async () => {
  const { schedule } = await openCinema();
  await schedule([HEADER, LATE.replace('07-02', '07-03')]);
  expect(
    await schedule([HEADER, EARLY.replace('15:00', '24:15')], { dropMissing: true }),
  ).toMatchObject({
    droppedCount: 0,
    changes: [{ date: '2027-07-03', time: '00:15' }],
  });
});
