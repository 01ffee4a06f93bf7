import { afterAll, expect, test } from 'vitest';
import { createShow, mutate } from '../support/fixtures.ts';
import { keyHolder } from '../support/keys.ts';
import { confirmHold, holdSeats } from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';

const usher = await startTestUsher();
afterAll(usher.stop);
const { anonymous, operator } = usher;

let hours = 24;
const inHours = (count: number) => new Date(usher.clock.now().getTime() + count * 3_600_000);
const open = (name: string, cinema: object) =>
  createShow(usher, { cinema: { name, ...cinema }, startsAt: inHours(hours++) });

const bath = await open('Bath', { latitude: 51.38, longitude: -2.36 });
const bristol = await open('Bristol', { latitude: 51.45, longitude: -2.6 });
const leeds = await open('Leeds', { latitude: 53.8, longitude: -1.55 });
const fiji = await open('Fiji', { latitude: -16.8, longitude: -179.98, timeZone: 'Pacific/Fiji' });
const delhi = await open('Delhi', { timeZone: 'Asia/Kolkata' });
const douglas = await open('Douglas', { country: 'im' });
await mutate(operator, 'updateMovie', { movieId: bath.movieId, imdbId: 'tt0000001', tmdbId: '7' });

const addShow = async ({ hallId }, movieId: string, more = {}) => {
  const prices = [{ category: 'Standard', amount: 900 }];
  const input = { hallId, movieId, prices, startsAt: inHours((hours += 3)), ...more };
  return (await mutate(operator, 'createShow', input)).id;
};
const bathsFilmInLeeds = await addShow(leeds, bath.movieId);
const draft = await addShow(bristol, bath.movieId, { draft: true });

const NEAR_BRISTOL = { latitude: 51.45, longitude: -2.59, withinKm: 30 };

async function cinemas(args: object) {
  const { cinemas } = await anonymous.request(
    `query ($ids: [ID!], $country: String, $near: NearInput) {
      cinemas(ids: $ids, country: $country, near: $near) { name country distanceKm }
    }`,
    args,
  );
  return cinemas;
}

test('cinemas near a point come nearest first, with their distances', async () => {
  expect(await cinemas({ near: NEAR_BRISTOL })).toMatchObject([
    { name: 'Bristol', distanceKm: expect.closeTo(0.7, 1) },
    { name: 'Bath', distanceKm: expect.closeTo(17.7, 1) },
  ]);
});

test.each([
  ['in the circle, not just its box', { near: { ...NEAR_BRISTOL, withinKm: 17 } }, ['Bristol']],
  ['across the date line', { near: { latitude: -16.8, longitude: 179.9, withinKm: 20 } }, ['Fiji']],
  ["by their time zone's country", { country: 'GB' }, ['Bath', 'Bristol', 'Leeds']],
  ['by a country as people write it', { country: ' uk' }, ['Bath', 'Bristol', 'Leeds']],
  ['in a zone that has two names', { country: 'IN' }, ['Delhi']],
  ['by a country that was set', { country: 'IM' }, ['Douglas']],
  ['by ids', { ids: [leeds.cinemaId, 'no such', fiji.cinemaId] }, ['Fiji', 'Leeds']],
  ['by no ids', { ids: [] }, []],
])('cinemas are found %s', async (_, args, names) => {
  expect((await cinemas(args)).map(({ name }) => name)).toEqual(names);
});

test.each([
  ['near.latitude', { near: { ...NEAR_BRISTOL, latitude: 91 } }],
  ['near.withinKm', { near: { ...NEAR_BRISTOL, withinKm: -1 } }],
  ['country', { country: 'England' }],
  ['country', { country: 'QQ' }],
  ['ids', { ids: Array(101).fill('a') }],
])('a wrong %s is named', async (field, args) => {
  const refused = { errors: [{ extensions: { code: 'INVALID_INPUT', field } }] };
  await expect(cinemas(args)).rejects.toMatchObject(refused);
});

test.each([
  ['near a point', { near: NEAR_BRISTOL }, [bath.showId, bristol.showId]],
  ['by IMDb id', { imdbId: 'tt0000001' }, [bath.showId, bathsFilmInLeeds]],
  ['by TMDB id, near a point', { tmdbId: '7', near: NEAR_BRISTOL }, [bath.showId]],
  ['by country', { country: 'fj' }, [fiji.showId]],
  ['by ids', { ids: [draft, delhi.showId] }, [delhi.showId]],
  ['by cinemas', { cinemaIds: [douglas.cinemaId, fiji.cinemaId] }, [fiji.showId, douglas.showId]],
  ['by films', { movieIds: [leeds.movieId, delhi.movieId] }, [leeds.showId, delhi.showId]],
  ['by no ids', { ids: [] }, []],
])('shows are found and counted %s, and never a draft', async (_, filter, ids) => {
  const { shows } = await anonymous.request(
    'query ($filter: ShowFilter) { shows(filter: $filter) { totalCount nodes { id } } }',
    { filter },
  );
  expect(shows).toEqual({ totalCount: ids.length, nodes: ids.map((id) => ({ id })) });
});

test('a film and a cinema list their own shows, and count those beyond the page', async () => {
  const query = `query ($cinemaId: ID!, $from: PointInput) {
    movies(filter: { imdbIds: ["tt0000001", "tt0000002"] }) { totalCount nodes {
      shows(first: 1, filter: { includeDrafts: true }) {
        totalCount nodes { id cinema { distanceKm(from: $from) } }
      }
    } }
    cinema(id: $cinemaId) {
      shows(filter: { tmdbId: "7" }) { nodes { id } }
      together: shows(filter: { seatsTogether: 2 }) { totalCount }
    }
  }`;
  const variables = { cinemaId: leeds.cinemaId, from: { latitude: 51.38, longitude: -2.36 } };
  const first = { id: bath.showId, cinema: { distanceKm: 0 } };
  expect(await anonymous.request(query, variables)).toEqual({
    movies: { totalCount: 1, nodes: [{ shows: { totalCount: 2, nodes: [first] } }] },
    cinema: { shows: { nodes: [{ id: bathsFilmInLeeds }] }, together: { totalCount: null } },
  });
  expect((await operator.request(query, variables)).movies.nodes[0].shows.totalCount).toBe(3);
});

test('lists of shows within lists of shows are refused before they run', async () => {
  const query = '{ movies { nodes { shows { nodes { cinema { shows { totalCount } } } } } } }';
  await expect(anonymous.request(query)).rejects.toThrow('Ask for smaller pages');
});

test("any edge's cursor leads on from that edge", async () => {
  const page = async (after?: string) => {
    const query = `query ($after: String) { shows(first: 3, after: $after) {
      edges { cursor node { id } } pageInfo { hasNextPage hasPreviousPage startCursor endCursor }
    } }`;
    return (await anonymous.request(query, { after })).shows;
  };
  const { edges, pageInfo } = await page();
  const [startCursor, , endCursor] = edges.map(({ cursor }) => cursor);
  expect(pageInfo).toEqual({ hasNextPage: true, hasPreviousPage: false, startCursor, endCursor });
  const next = await page(startCursor);
  expect(next.edges.slice(0, 2)).toEqual(edges.slice(1));
  expect(next.pageInfo.hasPreviousPage).toBe(true);
});

test('a film has a trailer, directors and a cast, which a merge keeps', async () => {
  const credits = { trailerUrl: 'https://films.example/t', directors: ['A'], cast: ['B', 'C'] };
  const film = { title: 'Twice', runtimeMinutes: 90 };
  const kept = await mutate(operator, 'createMovie', film);
  const duplicate = await mutate(operator, 'createMovie', { ...film, ...credits });
  const { mergeMovies } = await operator.request(
    `mutation ($input: MergeMoviesInput!) {
      mergeMovies(input: $input) { ... on Movie { trailerUrl directors cast } }
    }`,
    { input: { movieId: kept.id, duplicateId: duplicate.id } },
  );
  expect(mergeMovies).toEqual(credits);
  const script = { movieId: kept.id, trailerUrl: 'javascript:alert(1)' };
  expect(await mutate(operator, 'updateMovie', script)).toMatchObject({ field: 'trailerUrl' });
});

test('a node is shown only to those who could read it by its own query', async () => {
  const [owner, other] = [await keyHolder(usher, 'PARTNER'), await keyHolder(usher, 'PARTNER')];
  const hold = await holdSeats(owner, leeds.showId, ['A1', 'A2'], { customerReference: 'c' });
  const booking = await confirmHold(owner, hold.id, 'order-1');
  const { cinemaId, hallId, movieId, showId } = leeds;
  const ids = [cinemaId, hallId, movieId, showId, hold.id, booking.id, draft, 'none', '\0'];
  const seenBy = async (client) => {
    const query = 'query ($id: ID!) { node(id: $id) { __typename id } }';
    const nodes = await Promise.all(ids.map((id) => client.request(query, { id })));
    nodes.forEach(({ node }, i) => expect(node?.id ?? ids[i]).toBe(ids[i]));
    return nodes.flatMap(({ node }) => node?.__typename ?? []).join(' ');
  };
  expect(await seenBy(anonymous)).toBe('Cinema Hall Movie Show');
  expect(await seenBy(other)).toBe('Cinema Hall Movie Show');
  expect(await seenBy(owner)).toBe('Cinema Hall Movie Show Hold Booking');
  expect(await seenBy(operator)).toBe('Cinema Hall Movie Show Hold Booking Show');
});

test.each([
  ['Show', 'attendance', 'attendance { ticketCount }'],
  ['ShowSeat', 'history', 'seats { history { at } }'],
])('%s.%s says that it is for staff, in the schema and its error', async (type, name, fields) => {
  const query = `{ shows(first: 1) { nodes { ${fields} } } }`;
  const message = expect.stringMatching(`^${type}.${name} needs a staff key.*Leave the field out`);
  const partner = await keyHolder(usher, 'PARTNER');
  await expect(anonymous.request(query)).rejects.toMatchObject({
    code: 'UNAUTHENTICATED',
    message,
  });
  await expect(partner.request(query)).rejects.toMatchObject({ code: 'FORBIDDEN', message });
  const { __type } = await anonymous.request(
    `{ __type(name: "${type}") { fields { name description } } }`,
  );
  expect(__type.fields.find((field) => field.name === name).description).toContain('STAFF ONLY');
});
