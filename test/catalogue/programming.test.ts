import { afterAll, describe, expect, it } from 'vitest';
import { TestClock } from '../support/clock.ts';
import { CINEMA, create, grid, mutate } from '../support/fixtures.ts';
import { keyHolder } from '../support/keys.ts';
import { cancelShow } from '../support/payments.ts';
import { takenSeats } from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';

// A Monday. The clocks go forward on Sunday the 28th.
const usher = await startTestUsher({ clock: new TestClock('2027-03-15T09:00:00Z') });
afterAll(() => usher.stop());
const { operator } = usher;

const adult = (amount) => [{ category: 'Standard', amount }];
const MATINEES = { weekdays: ['TUESDAY'], before: '17:00', prices: adult(700) };

async function run(mutation, input, selection) {
  const { result } = await operator.request(
    `mutation ($input: ${mutation[0].toUpperCase()}${mutation.slice(1)}Input!) {
      result: ${mutation}(input: $input) { ... on ${selection} ... on Refusal { code message } }
    }`,
    { input },
  );
  return result;
}

async function openCinema() {
  const cinemaId = await create(usher, 'Cinema', CINEMA);
  const hallId = await create(usher, 'Hall', { cinemaId, name: 'Attic', seats: grid(2, 4) });
  const movieId = await create(usher, 'Movie', { title: 'Heron', runtimeMinutes: 90 });
  const list = { cinemaId, name: 'Usual', prices: adult(1200), bands: [MATINEES] };
  const priceListId = await create(usher, 'PriceList', list);
  const add = (start, more = { priceListId }) =>
    create(usher, 'Show', { hallId, movieId, startsAt: `2027-03-${start}:00Z`, ...more });
  async function schedule() {
    const { shows } = await operator.request(
      `query ($cinemaId: ID) { shows(filter: { cinemaId: $cinemaId, includeDrafts: true }) {
        nodes { localStartsAt priceLines { amount } }
      } }`,
      { cinemaId },
    );
    return shows.nodes.map((it) => `${it.localStartsAt.slice(8, 16)} ${it.priceLines[0].amount}`);
  }
  const importRows = (rows) =>
    run(
      'importSchedule',
      { cinemaId, file: `hall,title,runtime,date,time\n${rows}` },
      'ScheduleImport { dryRun } ... on InvalidFile { problems { message } }',
    );
  return { cinemaId, hallId, movieId, priceListId, add, schedule, importRows };
}

async function changesOf(priceListId) {
  const { priceChanges } = await operator.request(
    `query ($priceListId: ID!) { priceChanges(priceListId: $priceListId) {
      isFromList priceLines { amount } show { showId: id expectedRevision: revision }
    } }`,
    { priceListId },
  );
  return priceChanges;
}
const reprice = (priceListId, changes, more = {}) =>
  run(
    'repriceShows',
    { priceListId, shows: changes.map(({ show }) => show), ...more },
    'PriceList { id }',
  );
const copy = (showIds, more = {}) =>
  run(
    'copyShows',
    { showIds, daysLater: 7, ...more },
    'ShowCopies { copies { problem show { id status reference salesOpenAt attributes rules { maxSeatsPerCustomer } } } }',
  );

describe('prices by weekday and time', () => {
  it('reach shows that are added, imported, or moved and given the list again', async () => {
    const { priceListId, add, schedule, importRows } = await openCinema();
    await add('16T14:00');
    const [kept, relisted] = [await add('16T17:00'), await add('17T14:00')];
    await importRows('Attic,Kestrel,90,2027-03-30,16:30\nAttic,Kestrel,90,2027-03-30,20:00');
    await mutate(operator, 'updateShow', { showId: kept, startsAt: '2027-03-23T10:00:00Z' });
    const move = { showId: relisted, startsAt: '2027-03-23T14:00:00Z', priceListId };
    await mutate(operator, 'updateShow', move);
    expect(await schedule()).toEqual([
      '16T14:00 700',
      '23T10:00 1200',
      '23T14:00 700',
      '30T16:30 700',
      '30T20:00 1200',
    ]);
  });

  it('outlast an edit by a client that knows nothing of them, and name a wrong field', async () => {
    const { priceListId } = await openCinema();
    const edit = (input) =>
      mutate(operator, 'updatePriceList', { priceListId, ...input }, 'bands { from before }');
    expect(await edit({ prices: adult(1300) })).toEqual({
      bands: [{ from: '00:00', before: '17:00' }],
    });
    expect((await edit({ bands: [{ ...MATINEES, from: '5pm' }] })).field).toBe('bands[0].from');
  });
});

it('keeps a band’s free ticket to the till unless told otherwise', async () => {
  const { priceListId } = await openCinema();
  const bands = [
    { ...MATINEES, prices: [{ category: 'Standard', ticketType: 'Baby', amount: 0 }] },
  ];
  expect(
    await mutate(
      operator,
      'updatePriceList',
      { priceListId, bands },
      'bands { priceLines { channels } }',
    ),
  ).toEqual({ bands: [{ priceLines: [{ channels: ['TILL'] }] }] });
});

describe('a price rise', () => {
  it('lists the shows that would change, and changes only those that are named', async () => {
    const { cinemaId, priceListId, add, schedule, importRows } = await openCinema();
    const opera = await create(usher, 'PriceList', {
      cinemaId,
      name: 'Opera',
      prices: adult(2500),
    });
    await add('16T14:00');
    await add('16T20:00');
    await add('17T20:00', { prices: adult(100) });
    await add('18T20:00', { priceListId: opera });
    await cancelShow(operator, await add('19T20:00'));
    await mutate(operator, 'updatePriceList', { priceListId, prices: adult(1300) });

    const changes = await changesOf(priceListId);
    expect(changes.map((it) => [it.isFromList, it.priceLines[0].amount])).toEqual([
      [true, 1300],
      [false, 1300],
    ]);
    expect(await reprice(priceListId, changes.slice(0, 1))).toEqual({ id: priceListId });
    expect(await reprice(priceListId, changes.slice(0, 1))).toEqual({ id: priceListId });
    expect(await schedule()).toEqual([
      '16T14:00 700',
      '16T20:00 1300',
      '17T20:00 100',
      '18T20:00 2500',
    ]);

    await mutate(operator, 'deletePriceList', { priceListId: opera });
    await importRows('Attic,Kestrel,90,2027-03-20,20:00');
    await mutate(operator, 'updatePriceList', { priceListId, prices: adult(1400) });
    expect((await changesOf(priceListId)).map((it) => it.isFromList)).toEqual([
      true,
      true,
      false,
      false,
    ]);
  });

  it('changes nothing if the list or one of the shows is not as it was seen', async () => {
    const { priceListId, add, schedule } = await openCinema();
    await add('16T20:00');
    const showId = await add('17T20:00');
    await mutate(operator, 'updatePriceList', { priceListId, prices: adult(1300) });
    const changes = await changesOf(priceListId);
    const stale = { code: 'EDITED_MEANWHILE' };
    expect(await reprice(priceListId, changes, { expectedRevision: 1 })).toMatchObject(stale);
    await mutate(operator, 'updateShow', { showId, prices: adult(500) });
    expect(await reprice(priceListId, changes)).toMatchObject(stale);
    expect((await reprice((await openCinema()).priceListId, changes)).code).toBe('NOT_FOUND');
    expect(await schedule()).toEqual(['16T20:00 1200', '17T20:00 500']);
  });
});

describe('copying shows', () => {
  it('keeps the time of day and the details, and takes the list’s and the hall’s present state', async () => {
    const { hallId, priceListId, add, schedule } = await openCinema();
    const details = { attributes: ['RELAXED'], rules: { maxSeatsPerCustomer: 4 } };
    const opening = { reference: 'one', salesOpenAt: '2027-03-22T10:00:00Z' };
    const showId = await add('24T20:00', { priceListId, ...details, ...opening });
    await mutate(operator, 'updatePriceList', { priceListId, prices: adult(1300) });
    await run('blockSeats', { hallId, seats: ['A1'], reason: 'Torn' }, 'Refused { code }');

    await copy([showId], { dryRun: true });
    expect(await schedule()).toEqual(['24T20:00 1200']);
    const [{ show }] = (await copy([showId], { draft: true })).copies;
    expect(await schedule()).toEqual(['24T20:00 1200', '31T20:00 1300']);
    expect(show).toMatchObject({
      ...details,
      status: 'DRAFT',
      reference: null,
      salesOpenAt: '2027-03-29T09:00:00.000Z',
    });
    expect(await takenSeats(operator, show.id)).toEqual({ A1: 'BLOCKED' });
  });

  it('says why a show is left out, and adds nothing when repeated', async () => {
    const { cinemaId, add, schedule } = await openCinema();
    const showIds = [];
    for (const start of ['17T18:00', '17T19:30', '18T20:00', '19T20:00', '21T01:30']) {
      showIds.push(await add(start));
    }
    await add('25T20:30');
    await cancelShow(operator, showIds[3]);
    await mutate(operator, 'updateCinema', { cinemaId, cleaningMinutes: 15 });
    expect((await copy(showIds)).copies.map(({ problem }) => problem)).toEqual([
      null,
      expect.stringContaining('copy at 18:00'),
      expect.stringContaining('Heron has the hall'),
      'This show is cancelled.',
      expect.stringContaining('clocks skip 01:30'),
    ]);
    const before = await schedule();
    await copy(showIds);
    expect(await schedule()).toEqual(before);
  });

  it('is closed to the manager of another cinema', async () => {
    const showId = await (await openCinema()).add('17T18:00');
    const outsider = await keyHolder(usher, 'MANAGER', [(await openCinema()).cinemaId]);
    const query = `mutation { copyShows(input: { showIds: ["${showId}"], daysLater: 7 }) { __typename } }`;
    await expect(outsider.request(query)).rejects.toMatchObject({ code: 'FORBIDDEN' });
  });
});

it('retires a hall once it has no show to come, and then puts no show in it', async () => {
  const { cinemaId, hallId, movieId, priceListId, add, importRows } = await openCinema();
  const edit = (input) =>
    run('updateHall', { hallId, ...input }, 'HallUpdate { hall { revision } }');
  const showId = await add('17T18:00');
  expect((await edit({ isRetired: true })).message).toMatch(/a show to come/);
  await cancelShow(operator, showId);
  expect(await edit({ isRetired: true, expectedRevision: 1 })).toEqual({ hall: { revision: 2 } });
  expect((await edit({ name: 'Loft', expectedRevision: 1 })).code).toBe('EDITED_MEANWHILE');

  const { cinema } = await usher.anonymous.request(
    `{ cinema(id: "${cinemaId}") { halls { id } all: halls(includeRetired: true) { isRetired blocks { label } } } }`,
  );
  expect(cinema).toEqual({ halls: [], all: [{ isRetired: true, blocks: null }] });
  await expect(add('18T18:00')).rejects.toThrow('Attic is retired');
  const { problems } = await importRows('Attic,Kestrel,90,2027-03-20,20:00');
  expect(problems).toEqual([{ message: 'Attic is retired.' }]);
  const cellar = await create(usher, 'Hall', { cinemaId, name: 'Cellar', seats: grid(1, 2) });
  const other = await add('18T18:00', { hallId: cellar, movieId, priceListId });
  expect((await mutate(operator, 'updateShow', { showId: other, hallId })).field).toBe('hallId');

  await edit({ isRetired: false });
  await add('18T18:00');
});
