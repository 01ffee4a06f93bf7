import { graphql } from 'graphql';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { OPERATOR } from '../../src/domain/caller.ts';
import { ShowStates } from '../../src/features/writer/show-states.ts';
import { createContext } from '../../src/graphql/context.ts';
import { schema } from '../../src/graphql/schema.ts';
import { TestClock } from '../support/clock.ts';
import { CINEMA, create, createShow, grid, mutate } from '../support/fixtures.ts';
import { startTestUsher, type TestUsher } from '../support/usher.ts';

let usher: TestUsher;
let london, saoPaulo;
const prices = [{ category: 'Standard', amount: 1000 }];

async function page(filter, more = {}, client = usher.anonymous) {
  const { shows } = await client.request(
    `query ($filter: ShowFilter, $first: Int, $after: String) {
      shows(filter: $filter, first: $first, after: $after) {
        nodes { id reference localStartsAt } pageInfo { hasNextPage endCursor } } }`,
    { filter, ...more },
  );
  return shows;
}

const references = async (filter, client?) =>
  (await page({ toDate: '2027-03-31', ...filter }, {}, client)).nodes.map((it) => it.reference);

const addShow = ({ hallId, movieId }, startsAt, more = {}) =>
  create(usher, 'Show', { hallId, movieId, prices, startsAt, ...more });

beforeAll(async () => {
  usher = await startTestUsher({ clock: new TestClock('2027-03-26T12:00:00Z') });
  london = await createShow(usher, {
    startsAt: '2027-03-26T12:00:00Z',
    show: { reference: 'over' },
  });
  await addShow(london, '2027-03-27T23:30:00Z', { reference: 'eve', attributes: ['THREE_D'] });
  // British clocks go forward on the 28th.
  await addShow(london, '2027-03-28T18:30:00Z', {
    reference: 'summer',
    attributes: ['SUBTITLED', 'THREE_D'],
    language: 'FR',
  });
  await addShow(london, '2027-03-28T23:00:00Z', { reference: 'midnight' });
  await addShow(london, '2027-03-30T12:00:00Z', { reference: 'draft', draft: true });
  saoPaulo = await createShow(usher, {
    cinema: { city: 'São Paulo', timeZone: 'America/Sao_Paulo', currency: 'brl' },
    startsAt: '2027-03-29T01:00:00Z',
    show: { reference: 'brazil', language: 'pt-br' },
  });
  usher.clock.advance({ hours: 2 });
});
afterAll(() => usher.stop());

describe('shows', () => {
  it.each([
    [{}, ['eve', 'summer', 'midnight', 'brazil']],
    [{ includePast: true, date: '2027-03-26' }, ['over']],
    [{ date: '2027-03-28' }, ['summer', 'brazil']],
    [{ fromDate: '2027-03-29' }, ['midnight']],
    [{ toDate: '2027-03-27' }, ['eve']],
    [{ fromTime: '19:30', toTime: '22:00' }, ['summer', 'brazil']],
    [{ fromTime: '23:00', toTime: '02:00' }, ['eve', 'midnight']],
    [{ toTime: '12:00' }, ['midnight']],
    [{ city: 'sao paulo' }, ['brazil']],
    [{ city: '%' }, []],
    [{ attributes: ['THREE_D'] }, ['eve', 'summer']],
    [{ attributes: ['THREE_D', 'SUBTITLED'] }, ['summer']],
    [{ attributes: [], cinemaId: null, language: 'pt' }, ['brazil']],
    [{ language: 'fr' }, ['summer']],
    [{ reference: 'eve' }, ['eve']],
    [{ cinemaId: 'no\0such' }, []],
    [{ cinemaId: '' }, []],
  ])('filters by %j', async (filter, expected) => {
    expect(await references(filter)).toEqual(expected);
  });

  it('filters by cinema, hall and film', async () => {
    for (const field of ['cinemaId', 'hallId', 'movieId']) {
      expect(await references({ [field]: saoPaulo[field] })).toEqual(['brazil']);
    }
  });

  it("gives each start with its cinema's offset on that day", async () => {
    const { nodes } = await page({ toDate: '2027-03-28' });
    expect(nodes.map((show) => show.localStartsAt)).toEqual([
      '2027-03-27T23:30:00+00:00',
      '2027-03-28T19:30:00+01:00',
      '2027-03-28T22:00:00-03:00',
    ]);
  });

  it('lists a draft only for staff who ask for it', async () => {
    const date = '2027-03-30';
    expect(await references({ date, includeDrafts: true }, usher.operator)).toEqual(['draft']);
    expect(await references({ date }, usher.operator)).toEqual([]);
    expect(await references({ date, includeDrafts: true }, await usher.guest())).toEqual([]);
  });

  it('lists a cancelled show only when asked, and frees its hall', async () => {
    const show = await createShow(usher, { startsAt: '2027-04-01T12:00:00Z' });
    await mutate(usher.operator, 'cancelShow', { showId: show.showId });
    const { cinemaId } = show;
    expect((await page({ cinemaId })).nodes).toEqual([]);
    await addShow(show, '2027-04-01T12:00:00Z');
    expect((await page({ cinemaId, includeCanceled: true })).nodes).toHaveLength(2);
  });

  it('pages through shows that share a start, while others are added', async () => {
    const [date, startsAt] = ['2027-05-01', '2027-05-01T18:00:00Z'];
    const shows = await Promise.all([1, 2, 3, 4, 5].map(() => createShow(usher, { startsAt })));
    let { nodes, pageInfo } = await page({ date }, { first: 2 });
    await addShow(shows[0], '2027-05-01T10:00:00Z');
    const later = await addShow(shows[0], '2027-05-01T21:00:00Z');
    while (pageInfo.hasNextPage) {
      const next = await page({ date }, { first: 2, after: pageInfo.endCursor });
      [nodes, pageInfo] = [[...nodes, ...next.nodes], next.pageInfo];
    }
    expect(nodes.map(({ id }) => id)).toEqual([...shows.map((it) => it.showId).sort(), later]);
  });

  it('finds seats together, but not across an aisle, a taken seat or half a sofa', async () => {
    const seats = [
      ...[0, 1, 2, 3, 5, 6].map((x) => ({ row: 'A', number: String(x + 1), x, y: 0 })),
      ...[0, 1, 2, 3, 4, 5].map((x) => ({ row: 'B', number: `${x}`, x, y: 1, group: `${x >> 1}` })),
    ];
    const { showId, hallId } = await createShow(usher, { seats, startsAt: '2027-06-01T12:00:00Z' });
    const fits = async (...parties: number[]) => {
      const pages = await Promise.all(parties.map((n) => page({ hallId, seatsTogether: n })));
      return parties.filter((_, index) => pages[index].nodes.length === 1);
    };
    expect(await fits(3, 4, 5, 6, 7)).toEqual([3, 4, 6]);
    await usher.operator.request(
      `mutation { holdSeats(input: { showId: "${showId}", seats: ["A2"] }) { __typename } }`,
    );
    expect(await fits(2, 3, 4)).toEqual([2, 4]);
    usher.clock.advance({ minutes: 10 });
    expect(await fits(3)).toEqual([3]);
  });

  it.each([
    [{}, { first: 101 }, 'first: must be a whole number from 1 to 100'],
    [{}, { after: 'AAAA' }, 'after: must be the endCursor of an earlier page'],
    [{ fromTime: '7pm' }, {}, 'filter.fromTime: must be a time of day, such as 09:30'],
    [{ city: 'a\0' }, {}, 'filter.city: must not contain a NUL character'],
  ])('names a wrong argument: %j %j', async (filter, more, message) => {
    await expect(page(filter, more)).rejects.toMatchObject({ code: 'INVALID_INPUT', message });
  });
});

describe('movies', () => {
  const TITLES = ['Amélie', 'Alien', 'Aliens', 'The Godfather', '100% Wolf', '千と千尋の神隠し'];
  beforeAll(async () => {
    for (const [n, title] of TITLES.entries()) {
      await create(usher, 'Movie', { title, runtimeMinutes: 100, imdbId: `tt000000${n}` });
    }
  });
  const search = async (title: string) => {
    const query = 'query ($title: String!) { searchMovies(title: $title) { title } }';
    return (await usher.anonymous.request(query, { title })).searchMovies.map((it) => it.title);
  };

  it.each([
    ['AMELIE', 'Amélie'],
    ['amelei', 'Amélie'],
    ['godfahter', 'The Godfather'],
    ['the godf', 'The Godfather'],
    ['alien', 'Alien'],
    ['alein', 'Alien'],
    ['千尋', '千と千尋の神隠し'],
    ['%', undefined],
    ['zebra', undefined],
  ])('are searched: %s gives %s first', async (title, expected) => {
    expect((await search(title))[0]).toBe(expected);
  });

  it('are listed by title, a page at a time, and found by outside id', async () => {
    const list = async (args: string) =>
      (
        await usher.anonymous.request(
          `{ movies(${args}) { nodes { title } pageInfo { endCursor } } }`,
        )
      ).movies;
    const first = await list('first: 2');
    const second = await list(`first: 2, after: "${first.pageInfo.endCursor}"`);
    const titles = [...first.nodes, ...second.nodes].map(({ title }) => title);
    expect(titles).toEqual(['100% Wolf', 'Alien', 'Aliens', 'Amélie']);
    expect((await list('filter: { imdbId: "tt0000001" }')).nodes).toEqual([{ title: 'Alien' }]);
  });
});

it('asks the database as often for long lists as for short ones', async () => {
  const source = `query ($city: String) {
    shows(filter: { city: $city }) { nodes {
      localStartsAt salesStatus seatCount availableSeatCount priceRange { min { amount } }
      seats { status } movie { title } hall { seatCount seats { label } cinema { name } } } }
    cinemas(city: $city) { priceLists { name } halls { seats { label } } } }`;
  async function statementsFor(city: string, cinemas: number) {
    for (let n = 0; n < cinemas; n++) {
      await createShow(usher, { cinema: { ...CINEMA, city }, seats: grid(1, 2) });
    }
    // Through a client of its own, since background work shares the node's.
    let statements = 0;
    const db = usher.services.db.$extends({
      query: {
        $allOperations({ args, query }) {
          statements++;
          return query(args);
        },
      },
    });
    const services = { ...usher.services, db, showStates: new ShowStates(db) };
    const contextValue = createContext(services, OPERATOR);
    const { data } = await graphql({ schema, source, contextValue, variableValues: { city } });
    expect(data.shows.nodes).toHaveLength(cinemas);
    return statements;
  }
  const forOne = await statementsFor('Hull', 1);
  expect(forOne).toBeGreaterThan(5);
  expect(await statementsFor('York', 12)).toBe(forOne);
});
