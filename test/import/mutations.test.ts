import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { TestClock } from '../support/clock.ts';
import { CINEMA, create, mutate } from '../support/fixtures.ts';
import { holdSeats, takenSeats } from '../support/sales.ts';
import { startTestUsher, type TestUsher } from '../support/usher.ts';
import { importHall, importSchedule, listed } from './support.ts';

let usher: TestUsher;
beforeAll(async () => {
  usher = await startTestUsher({ clock: new TestClock('2027-07-01T12:00:00Z') });
});
afterAll(() => usher.stop());

const HEADER = 'reference,hall,title,runtime,date,time';
const EARLY = 'a,One,Low Water,100,2027-07-02,15:00';
const LATE = 'b,One,Salt Roads,100,2027-07-02,19:00';

/** A cinema with the halls One and Two, and the ways to import into it. */
async function openCinema() {
  const cinemaId = await create(usher, 'Cinema', CINEMA);
  const hall = (name, file, more = {}) =>
    importHall(usher.operator, { cinemaId, name, file, ...more });
  await hall('One', 'A: 1-4');
  await hall('Two', 'A: 1-2\nB: (Sofa) 1+2');
  const schedule = (lines: string[], more = {}) =>
    importSchedule(usher.operator, { cinemaId, file: lines.join('\n'), price: 900, ...more });
  const stored = async () => {
    const shows = await usher.services.db.show.findMany({
      where: { cinemaId, status: 'PUBLISHED' },
      include: { hall: true, movie: true },
      orderBy: [{ startsAt: 'asc' }, { reference: 'asc' }],
    });
    return shows.map(
      (it) =>
        `${it.reference} ${it.hall.name} ${it.movie.title} ${it.startsAt.toISOString().slice(8, 16)}`,
    );
  };
  return { cinemaId, hall, schedule, stored };
}

describe('importSchedule', () => {
  test('puts shows on sale at wall-clock times, skips the past, and changes nothing again', async () => {
    const { schedule, stored } = await openCinema();
    const file = [HEADER, 'old,Gone,Yesterday,90,2027-07-01,12:59', EARLY, LATE];
    expect(await schedule(file, { dryRun: true })).toMatchObject({ createdCount: 2, pastCount: 1 });
    expect(await stored()).toEqual([]);

    const { newMovieTitles, changes } = await schedule(file);
    expect(newMovieTitles).toEqual(['Low Water', 'Salt Roads']);
    expect(await stored()).toEqual(['a One Low Water 02T14:00', 'b One Salt Roads 02T18:00']);
    const hold = await holdSeats(await usher.guest(), changes[0].showId, ['A1', 'A2']);
    expect(hold.total.amount).toBe(1800);
    expect(await schedule(file)).toMatchObject({
      unchangedCount: 2,
      changes: [],
      newMovieTitles: [],
    });
  });

  test('lets shows swap slots and halls', async () => {
    const { schedule, stored } = await openCinema();
    await schedule([HEADER, EARLY, LATE, 'c,Two,Low Water,100,2027-07-02,15:00']);
    const swapped = [EARLY.replace('15:', '19:'), LATE.replace('19:', '15:').replace('One', 'Two')];
    const { changes } = await schedule([
      HEADER,
      ...swapped,
      'c,One,Low Water,100,2027-07-02,15:00',
    ]);
    expect(changes.map((it) => it.changed.join())).toEqual([
      'start',
      'start,hall,prices',
      'hall,prices',
    ]);
    expect(await stored()).toEqual([
      'b Two Salt Roads 02T14:00',
      'c One Low Water 02T14:00',
      'a One Low Water 02T18:00',
    ]);
  });

  test('knows a row without a reference by its hall and start', async () => {
    const { schedule } = await openCinema();
    const file = ['Film;Screen;Length;Starts', 'Low Water;one;1:40;24/07/2027 7:30 PM'];
    expect(await schedule(file)).toMatchObject({ createdCount: 1 });
    expect(await schedule(file)).toMatchObject({ createdCount: 0, unchangedCount: 1 });
    const { changes } = await schedule([HEADER, 'a,One,Low Water,100,2027-07-24,19:30']);
    expect(changes).toMatchObject([{ kind: 'UPDATE', changed: ['reference'] }]);
  });

  test('reports every problem at once, and stores nothing', async () => {
    const { schedule, stored } = await openCinema();
    await schedule([HEADER, 'z,Two,Low Water,100,2027-07-03,15:00']);
    const refusal = await schedule([
      HEADER,
      EARLY,
      'a,One,Low Water,100,2027-07-05,15:00',
      'c,Three,Low Water,long,2027-07-02,35:00',
      'd,One,Low Water,100,2027-07-02,16:39',
      'e,Two,Low Water,100,2027-07-03,14:00',
      'f,One,Untimed,,2027-07-09,14:00',
    ]);
    expect(listed(refusal)).toEqual([
      '3:1 Line 2 has the reference "a" too.',
      '4:2 There is no hall called "Three". The cinema has One, Two.',
      expect.stringMatching(/^4:4 The runtime "long" must be in minutes/),
      expect.stringMatching(/^4:6 The time "35:00" must be written/),
      '5:6 The show on line 2 has the hall for 100 minutes from 15:00 on 2027-07-02.',
      expect.stringMatching(/^6:6 A show that is not in the file/),
      '7:3 "Untimed" is a new film, so it needs a runtime.',
    ]);
    expect(await stored()).toEqual(['z Two Low Water 03T14:00']);
  });

  test('moves a show with sales only when asked, and never to another hall or film', async () => {
    const { schedule } = await openCinema();
    const { showId } = (await schedule([HEADER, EARLY])).changes[0];
    await holdSeats(usher.operator, showId, ['A1', 'A2']);
    const later = [HEADER, EARLY.replace('15:00', '15:30')];
    expect(listed(await schedule(later))).toEqual([
      expect.stringMatching(/^2:6 .*moves only if you ask/),
    ]);
    for (const row of [EARLY.replace('One', 'Two'), EARLY.replace('Low Water', 'Salt Roads')]) {
      expect(listed(await schedule([HEADER, row], { moveSold: true }))[0]).toMatch(/has sales, so/);
    }
    expect(await schedule(later, { moveSold: true, price: 1200 })).toMatchObject({
      updatedCount: 1,
    });
    expect(await takenSeats(usher.operator, showId)).toEqual({ A1: 'HELD', A2: 'HELD' });
    expect((await holdSeats(usher.operator, showId, ['A3', 'A4'])).total.amount).toBe(2400);
  });

  test("drops only when asked, only within the file's halls and days, and never sales", async () => {
    const { schedule, stored } = await openCinema();
    const others = ['c,Two,Low Water,100,2027-07-02,15:00', 'd,One,Low Water,100,2027-07-03,15:00'];
    const { changes } = await schedule([HEADER, EARLY, LATE, ...others]);
    await holdSeats(usher.operator, changes[0].showId, ['A1', 'A2']);
    expect(await schedule([HEADER, EARLY])).toMatchObject({ droppedCount: 0 });
    expect(listed(await schedule([HEADER, LATE], { dropMissing: true }))[0]).toMatch(/has sales/);

    const dropping = await schedule([HEADER, EARLY], { dropMissing: true });
    expect(dropping.changes).toMatchObject([
      { kind: 'DROP', reference: 'b', movieTitle: 'Salt Roads' },
    ]);
    expect(await stored()).toHaveLength(3);
    expect((await holdSeats(usher.operator, changes[1].showId, ['A1'])).code).toBe('SALES_CLOSED');
    expect(await schedule([HEADER, EARLY, LATE])).toMatchObject({ createdCount: 1 });
  });

  test('keeps a draft hidden when it drops it', async () => {
    const { schedule } = await openCinema();
    const { showId } = (await schedule([HEADER, EARLY, LATE])).changes[1];
    await mutate(usher.operator, 'updateShow', { showId, draft: true });

    expect(await schedule([HEADER, EARLY], { dropMissing: true })).toMatchObject({
      droppedCount: 1,
    });
    expect((await holdSeats(await usher.guest(), showId, ['A1'])).code).toBe('NOT_FOUND');
  });

  test('matches films by outside id, then by title and year, and names an ambiguous one', async () => {
    const { schedule, stored } = await openCinema();
    const film = { title: 'Écho', runtimeMinutes: 90 };
    await create(usher, 'Movie', { ...film, year: 1950, imdbId: 'tt0000123' });
    await create(usher, 'Movie', { ...film, title: 'Echo', year: 2020 });
    const file = [
      'hall,title,year,imdb,runtime,start',
      'One,Das Echo,,tt0000123,,2027-07-02 10:00',
      'One,ECHO,2020,,95,2027-07-02 14:00',
    ];
    expect(listed(await schedule([...file, 'One,echo,,,,2027-07-02 18:00']))).toEqual([
      expect.stringMatching(/^4:2 "echo" could be .*1950.*Give its year/),
    ]);
    expect(await schedule(file)).toMatchObject({
      newMovieTitles: [],
      warnings: [{ line: 3, message: expect.stringContaining('keeps its runtime of 90') }],
    });
    expect(await stored()).toEqual(['null One Écho 02T09:00', 'null One Echo 02T13:00']);
  });

  test("takes each row's price list, price and attributes", async () => {
    const { cinemaId, schedule } = await openCinema();
    await create(usher, 'PriceList', {
      cinemaId,
      name: 'Matinee',
      prices: [{ category: 'Standard', amount: 500 }],
    });
    const rows = [
      `${HEADER},price list,price,attributes`,
      `${EARLY},matinee,,"3D, audio described"`,
      `${LATE},,"7,50",`,
    ];
    expect(listed(await schedule([rows[0], rows[1].replace('One', 'Two')]))).toEqual([
      '2:7 Price list Matinee: there is no price for the Sofa seats.',
    ]);
    await schedule(rows);
    expect(await schedule([HEADER, EARLY, LATE], { price: null })).toMatchObject({
      unchangedCount: 2,
    });
    expect(
      await usher.services.db.show.findMany({ where: { cinemaId }, orderBy: { startsAt: 'asc' } }),
    ).toMatchObject([
      { prices: [{ amount: 500 }], attributes: ['THREE_D', 'AUDIO_DESCRIBED'] },
      { prices: [{ amount: 750 }], attributes: [] },
    ]);
  });
});

describe('importHall', () => {
  test('stores nothing in a dry run, and gives the seats to draw', async () => {
    const { hall } = await openCinema();
    const rehearsal = { isNew: true, hall: null, seats: [{ label: 'A1' }] };
    expect(await hall('Three', 'A: 1', { dryRun: true })).toMatchObject(rehearsal);
    expect(await hall('One', 'A: 1', { dryRun: true })).toMatchObject({
      removed: ['A2', 'A3', 'A4'],
    });
    expect(await hall('Three', 'A: 1')).toMatchObject({ isNew: true, hall: { seatCount: 1 } });
    expect(await hall('one', 'A: 1-4')).toMatchObject({
      isNew: false,
      added: [],
      removed: [],
      changed: [],
    });
  });

  test('gives new seats to the unsold shows, and names those that keep the old', async () => {
    const { hall, schedule } = await openCinema();
    const [sold, unsold] = (await schedule([HEADER, EARLY, LATE])).changes.map((it) => it.showId);
    await holdSeats(usher.operator, sold, ['A1', 'A2']);
    expect((await hall('One', 'A: (Box) 1', { dryRun: true })).message).toMatch(
      /no price for the Box/,
    );
    expect(await hall('One', 'A: 1w 2-3\nB: 1')).toMatchObject({
      ...{ added: ['B1'], removed: ['A4'], changed: ['A1'] },
      keptShows: [{ id: sold }],
    });
    expect((await holdSeats(usher.operator, unsold, ['B1'])).status).toBe('ACTIVE');
  });
});

test('customers may not import', async () => {
  const input = { cinemaId: await create(usher, 'Cinema', CINEMA), file: 'A: 1' };
  const guest = await usher.guest();
  await expect(importHall(guest, { ...input, name: 'Mine' })).rejects.toMatchObject({
    code: 'FORBIDDEN',
  });
  await expect(importSchedule(guest, input)).rejects.toMatchObject({ code: 'FORBIDDEN' });
});
