import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { updateCinema } from '../../src/features/catalogue/cinemas.ts';
import { createShow as createShowAs } from '../../src/features/catalogue/create-show.ts';
import { createHall } from '../../src/features/catalogue/halls.ts';
import { updateMovie } from '../../src/features/catalogue/movies.ts';
import { createPriceList, deletePriceList } from '../../src/features/catalogue/price-lists.ts';
import { updateHall } from '../../src/features/catalogue/update-hall.ts';
import { updateShow } from '../../src/features/catalogue/update-show.ts';
import { auditFaults } from '../support/audit.ts';
import { CINEMA, create, createShow, grid, mutate } from '../support/fixtures.ts';
import { releaseHold } from '../support/sales.ts';
import { startTestUsher, type TestUsher } from '../support/usher.ts';
import { watch } from '../support/watcher.ts';

let usher: TestUsher;
beforeAll(async () => {
  usher = await startTestUsher();
});
afterAll(() => usher.stop());

const prices = [{ category: 'Standard', amount: 1000 }];
const inHours = (hours: number) => new Date(usher.clock.now().getTime() + hours * 3_600_000);
const edit = (type, input, fields?) => mutate(usher.operator, `update${type}`, input, fields);
const read = async (showId, fields, client = usher.anonymous) =>
  (await client.request(`{ show(id: "${showId}") { ${fields} } }`)).show;
const addShow = ({ hallId, movieId }, hours) =>
  create(usher, 'Show', { hallId, movieId, prices, startsAt: inHours(hours) });

async function hold(showId, seats = ['A1', 'A2']) {
  const guest = await usher.guest();
  const { holdSeats } = await guest.request(
    `mutation ($showId: ID!, $seats: [String!]!) {
      holdSeats(input: { showId: $showId, seats: $seats }) {
        ... on Hold { id } ... on Refusal { code } } }`,
    { showId, seats },
  );
  return holdSeats;
}

const block = (where, seats) =>
  usher.operator.request(
    'mutation ($input: BlockSeatsInput!) { blockSeats(input: $input) { __typename } }',
    { input: { ...where, seats, reason: 'Broken' } },
  );

async function blocked(showId) {
  const { seats } = await read(showId, 'seats { label status }');
  return seats.filter((seat) => seat.status === 'BLOCKED').map((seat) => seat.label);
}

async function editHall(input) {
  const { updateHall } = await usher.operator.request(
    `mutation ($input: UpdateHallInput!) { updateHall(input: $input) {
      ... on HallUpdate { hall { name seatCount } keptShows { id } } ... on Refusal { message } } }`,
    { input },
  );
  return updateHall;
}

describe('a show', () => {
  it('goes from a hidden draft through waiting, on sale and sold out to closed', async () => {
    const { showId } = await createShow(usher, {
      seats: grid(1, 2),
      startsAt: inHours(2),
      rules: { onlineSalesCloseMinutes: 10 },
      show: { draft: true, salesOpenAt: inHours(1) },
    });
    const status = async (client?) => (await read(showId, 'salesStatus', client))?.salesStatus;
    expect([await status(), await status(usher.operator)]).toEqual([undefined, 'DRAFT']);
    await edit('Show', { showId, draft: false });
    expect(await status()).toBe('NOT_YET_ON_SALE');
    expect(await hold(showId)).toEqual({ code: 'SALES_NOT_OPEN' });
    usher.clock.advance({ hours: 1 });
    expect(await status()).toBe('ON_SALE');
    await hold(showId);
    expect(await status()).toBe('SOLD_OUT');
    usher.clock.advance({ minutes: 70 });
    expect([await status(), await status(usher.operator)]).toEqual(['CLOSED', 'ON_SALE']);
  });

  it('keeps what an edit leaves out, clears what is null, and sells by its new rules', async () => {
    const { showId } = await createShow(usher, {
      rules: { holdSeconds: 60 },
      show: { reference: 'R', language: 'de', attributes: ['IMAX'] },
    });
    expect(await hold(showId)).toHaveProperty('id');
    const changes = { showId, language: null, rules: { maxSeatsPerCustomer: 1 } };
    const fields = 'reference language attributes rules { holdSeconds }';
    expect(await edit('Show', changes, fields)).toEqual({
      reference: 'R',
      language: null,
      attributes: ['IMAX'],
      rules: { holdSeconds: 60 },
    });
    expect(await hold(showId, ['B1', 'B2'])).toEqual({ code: 'TOO_MANY_SEATS' });
  });

  it('moves with its holds and tells its watchers, but not onto another show', async () => {
    const show = await createShow(usher);
    const { showId } = show;
    await addShow(show, 30);
    await hold(showId);
    const watcher = await watch(usher.url, showId, {
      query: `subscription ($showId: ID!) {
        seatMap(showId: $showId) { kind version seats { label status } show { startsAt } } }`,
    });
    expect(await edit('Show', { showId, startsAt: inHours(29) })).toHaveProperty(
      'code',
      'HALL_BUSY',
    );
    expect(await edit('Show', { showId, startsAt: inHours(-1) })).toHaveProperty(
      'field',
      'startsAt',
    );
    expect(await edit('Show', { showId, startsAt: inHours(25) }, 'endsAt')).toEqual({
      endsAt: inHours(27).toISOString(),
    });
    await watcher.until(
      ({ updates }) => updates.at(-1).show.startsAt === inHours(25).toISOString(),
    );
    expect(watcher.statuses.A1).toBe('HELD');
    await watcher.close();
  });

  it('with sales keeps its hall, its film and its public, and once cancelled, everything', async () => {
    const [{ showId, cinemaId }, other] = [await createShow(usher), await createShow(usher)];
    const hallId = await create(usher, 'Hall', { cinemaId, name: 'Two', seats: grid(2, 2) });
    await hold(showId);
    const codeOf = async (change) => (await edit('Show', { showId, ...change })).code;
    for (const change of [{ hallId }, { movieId: other.movieId }, { draft: true }]) {
      expect(await codeOf(change)).toBe('SHOW_HAS_SALES');
    }
    expect(await codeOf({ hallId: other.hallId })).toBe('NOT_FOUND');
    await mutate(usher.operator, 'cancelShow', { showId });
    expect(await codeOf({ draft: false })).toBe('SHOW_CANCELED');
  });

  it("that changes hall trades its blocks for the new hall's", async () => {
    const { showId, cinemaId } = await createShow(usher);
    const hallId = await create(usher, 'Hall', { cinemaId, name: 'Two', seats: grid(2, 2) });
    await block({ showId }, ['A1', 'E9']);
    await block({ hallId }, ['B2']);
    expect(await edit('Show', { showId, hallId }, 'availableSeatCount')).toEqual({
      availableSeatCount: 3,
    });
    expect(await blocked(showId)).toEqual(['B2']);
    expect(await hold(showId)).toHaveProperty('id');
    const { seat } = await read(showId, 'seat(label: "A1") { history { action } }', usher.operator);
    expect(seat.history.map(({ action }) => action)).toEqual(['BLOCKED', 'UNBLOCKED', 'HELD']);
  });
});

describe("a hall's new plan", () => {
  it('goes to future shows without sales, and drops the blocks of seats that are gone', async () => {
    const sold = await createShow(usher);
    const { hallId } = sold;
    const [started, unsold] = [await addShow(sold, 1), await addShow(sold, 48)];
    await block({ hallId }, ['B1', 'E1']);
    usher.clock.advance({ hours: 1 });
    await hold(sold.showId);

    expect(await editHall({ hallId, name: 'Small', seats: grid(2, 4) })).toEqual({
      hall: { name: 'Small', seatCount: 8 },
      keptShows: [{ id: sold.showId }],
    });
    expect(await read(started, 'seatCount')).toEqual({ seatCount: 50 });
    expect(await blocked(sold.showId)).toEqual(['B1', 'E1']);
    expect(await read(unsold, 'availableSeatCount')).toEqual({ availableSeatCount: 7 });

    await editHall({ hallId, seats: grid(5, 10) });
    expect(await blocked(unsold)).toEqual(['B1']);
    expect(await blocked(await addShow(sold, 72))).toEqual(['B1']);
  });

  it('blocks the whole of a new sofa, and gives a show that catches up the blocks it missed', async () => {
    const late = await createShow(usher, { seats: grid(1, 4) });
    const { hallId } = late;
    const unsold = await addShow(late, 48);
    await block({ hallId }, ['A1']);
    await block({ showId: unsold }, ['A4']);
    const { id: holdId } = await hold(late.showId, ['A2', 'A3', 'A4']);
    const seats = grid(2, 4).map((seat) => ({ ...seat, group: `${seat.row}${seat.x >> 1}` }));

    await editHall({ hallId, seats });
    expect(await blocked(unsold)).toEqual(['A1', 'A2', 'A3', 'A4']);
    expect(await blocked(await addShow(late, 72))).toEqual(['A1', 'A2']);

    await block({ hallId }, ['B1']);
    await releaseHold(usher.operator, holdId);
    await editHall({ hallId, seats });
    expect(await blocked(late.showId)).toEqual(['A1', 'A2', 'B1', 'B2']);
    expect(await auditFaults(usher.operator)).toEqual([]);
  });

  it('needs a price for a new category, and changes nothing without one', async () => {
    const { hallId, showId } = await createShow(usher);
    const seats = [...grid(1, 2), { row: 'B', number: '1', x: 0, y: 1, category: 'Sofa' }];
    expect(await editHall({ hallId, seats })).toEqual({
      message: 'prices: there is no price for the Sofa seats',
    });
    expect(await read(showId, 'hall { seatCount }')).toEqual({ hall: { seatCount: 50 } });
    const offered = ['sofa', 'Standard'].map((category) => ({ category, amount: 1500 }));
    await editHall({ hallId, seats, prices: offered });
    expect((await read(showId, 'prices { category price { amount } }')).prices).toEqual([
      { category: 'Standard', price: { amount: 1000 } },
      { category: 'Sofa', price: { amount: 1500 } },
    ]);
  });

  it('never takes away a seat that is held at the same moment', async () => {
    for (let round = 0; round < 5; round++) {
      const { hallId, showId } = await createShow(usher);
      const [held] = await Promise.all([
        hold(showId, ['E1', 'E2']),
        editHall({ hallId, seats: grid(1, 2) }),
      ]);
      const { seatCount } = await read(showId, 'seatCount');
      expect(seatCount).toBe(held.code === 'UNKNOWN_SEAT' ? 2 : 50);
    }
  });
});

describe('a cinema', () => {
  it('has details that can be set and cleared, and keeps its mail sender to itself', async () => {
    const details = { phone: '0113 496 0000', color: '#AA0000', mailSender: 'tickets@example.com' };
    const { cinemaId, showId } = await createShow(usher, { cinema: details });
    const changes = { cinemaId, name: null, phone: ' ', logoUrl: 'https://example.com/a b.png' };
    expect(await edit('Cinema', changes, 'name phone color logoUrl mailSender')).toEqual({
      name: 'Roxy',
      phone: null,
      color: '#aa0000',
      logoUrl: 'https://example.com/a%20b.png',
      mailSender: 'tickets@example.com',
    });
    expect(await read(showId, 'cinema { mailSender }')).toEqual({ cinema: { mailSender: null } });
  });

  it('can change its currency and time zone only until it has a show', async () => {
    const empty = await create(usher, 'Cinema', CINEMA);
    const { cinemaId } = await createShow(usher);
    for (const change of [{ currency: 'EUR' }, { timeZone: 'Europe/Paris' }]) {
      const [field] = Object.keys(change);
      expect(await edit('Cinema', { cinemaId: empty, ...change }, field)).toEqual(change);
      expect(await edit('Cinema', { cinemaId, ...change })).toHaveProperty('field', field);
    }
    expect(await edit('Cinema', { cinemaId, ...CINEMA })).toEqual({ id: cinemaId });
  });
});

it("a film's new runtime moves the end of its shows, unless one would run into the next", async () => {
  const show = await createShow(usher);
  const { movieId, showId } = show;
  await addShow(show, 27);
  expect(await edit('Movie', { movieId, runtimeMinutes: 181 })).toHaveProperty('code', 'HALL_BUSY');
  await edit('Movie', { movieId, runtimeMinutes: 180, title: 'Übermorgen' });
  expect(await read(showId, 'endsAt')).toEqual({ endsAt: inHours(27).toISOString() });
  const { searchMovies } = await usher.anonymous.request('{ searchMovies(title: "uber") { id } }');
  expect(searchMovies).toEqual([{ id: movieId }]);
});

it('only a manager of the cinema changes its catalogue', async () => {
  const { showId, hallId, cinemaId, movieId } = await createShow(usher);
  const priceListId = await create(usher, 'PriceList', { cinemaId, name: 'List', prices });
  const changes = [
    [updateCinema, { cinemaId }],
    [createHall, { cinemaId, name: 'New', seats: grid(1, 1) }],
    [updateHall, { hallId }],
    [updateMovie, { movieId }],
    [createShowAs, { hallId, movieId, prices, startsAt: inHours(99) }],
    [updateShow, { showId }],
    [createPriceList, { cinemaId, name: 'New', prices }],
    [deletePriceList, { priceListId }],
  ];
  for (const [change, input] of changes) {
    const as = (role, cinemaIds) => change(usher.services, { id: 'k', role, cinemaIds }, input);
    await expect(change(usher.services, null, input)).rejects.toThrow('Send a token');
    await expect(as('BOX_OFFICE', null)).rejects.toThrow('do not allow');
    await expect(as('MANAGER', ['other'])).rejects.toThrow('do not allow');
    expect(await as('MANAGER', [cinemaId])).not.toHaveProperty('code');
  }
});
