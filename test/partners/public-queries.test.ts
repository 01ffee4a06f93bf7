import { hash } from 'node:crypto';
import { ApolloClient, gql, HttpLink, InMemoryCache } from '@apollo/client';
import { PersistedQueryLink } from '@apollo/client/link/persisted-queries';
import { afterAll, expect, test } from 'vitest';
import { createShow, grid, mutate } from '../support/fixtures.ts';
import { startTestUsher } from '../support/usher.ts';

const usher = await startTestUsher();
afterAll(usher.stop);
const { showId, cinemaId } = await createShow(usher, { seats: grid(20, 30) });

const SEATS = `{ show(id: "${showId}") { cinema { name } seats { id label status x y } } }`;
const ELSEWHERE = { origin: 'https://listings.example' };

const send = (params: Record<string, string>, headers = {}) =>
  fetch(`${usher.url}/graphql?${new URLSearchParams(params)}`, { headers });
const get = (query: string, headers = {}) => send({ query }, headers);
const persisted = (sha256Hash: string, version = 1) =>
  JSON.stringify({ persistedQuery: { version, sha256Hash } });

test.each([
  ['gzip', 'gzip'],
  ['gzip, br', 'br'],
  ['br;q=0, gzip', 'gzip'],
  ['identity', null],
])('an answer to a client that accepts "%s" is in %s', async (accepted, encoding) => {
  const response = await get(SEATS, { 'accept-encoding': accepted });
  expect(response.headers.get('content-encoding')).toBe(encoding);
  expect((await response.json()).data.show.seats).toHaveLength(600);
});

test('an answer to a caller with credentials is neither compressed nor tagged', async () => {
  const { headers } = await get(SEATS, { authorization: `Bearer ${usher.operator.token}` });
  expect([headers.get('content-encoding'), headers.get('etag')]).toEqual([null, null]);
});

test('an ETag saves the body until the answer changes', async () => {
  const etag = (await get(SEATS)).headers.get('etag');
  const same = await get(SEATS, { 'if-none-match': `"other", ${etag}` });
  expect([same.status, await same.text(), same.headers.get('etag')]).toEqual([304, '', etag]);
  expect(same.headers.get('cache-control')).toBe('public, max-age=5');

  await mutate(usher.operator, 'updateCinema', { cinemaId, name: 'Ritz' });
  const changed = await get(SEATS, { 'if-none-match': etag });
  expect((await changed.json()).data.show.cinema.name).toBe('Ritz');
});

test.each([
  '{ shows { totalCount } }',
  `{ ...Page } fragment Page on Query { node(id: "${showId}") { id } }`,
])('a page on any origin may read %s', async (query) => {
  const { status, headers } = await get(query, ELSEWHERE);
  expect([status, headers.get('access-control-allow-origin')]).toEqual([200, '*']);
});

test.each([
  ['with credentials', '{ cinemas { id } }', { authorization: `Bearer ${usher.operator.token}` }],
  ['by a secret link', '{ cinemas { id } ... { bookingByLink(token: "secret") { id } } }', {}],
  [
    'as a stream',
    `subscription { seatMap(showId: "${showId}") { kind } }`,
    { accept: 'text/event-stream' },
  ],
])('a page on an origin that is not listed may not ask %s', async (_, query, headers) => {
  const answer = await (await get(query, { ...ELSEWHERE, ...headers })).text();
  expect(answer).toContain('USHER_ALLOWED_ORIGINS');
  expect(answer).not.toContain('"data"');
});

test('such a page passes the preflight of a GET without credentials, and no other', async () => {
  const passes = async (method: string, names: string) => {
    const headers = {
      ...ELSEWHERE,
      'access-control-request-method': method,
      'access-control-request-headers': names,
    };
    return (await fetch(`${usher.url}/graphql`, { method: 'OPTIONS', headers })).ok;
  };
  expect(await passes('GET', 'content-type,if-none-match')).toBe(true);
  expect(await passes('GET', 'authorization')).toBe(false);
});

test("Apollo's persisted queries send a document once, and then only its hash", async () => {
  const sent = [];
  const http = new HttpLink({
    uri: `${usher.url}/graphql`,
    useGETForQueries: true,
    headers: ELSEWHERE,
    async fetch(url, options) {
      const response = await fetch(url, options);
      sent.push([new URL(url).searchParams.has('query'), response.headers.get('cache-control')]);
      return response;
    },
  });
  const link = new PersistedQueryLink({ sha256: (text) => hash('sha256', text) }).concat(http);
  const client = new ApolloClient({ link, cache: new InMemoryCache() });
  const read = () => client.query({ query: gql('{ cinemas { id } }'), fetchPolicy: 'no-cache' });

  for (const { data } of [await read(), await read()]) expect(data.cinemas[0].id).toBe(cinemaId);
  expect(sent).toEqual([
    [false, 'no-store'],
    [true, 'public, max-age=5'],
    [false, 'public, max-age=5'],
  ]);
});

test("a document cannot be stored under another's hash, or by an unknown version", async () => {
  const sha256 = hash('sha256', '{ movies { totalCount } }');
  expect((await send({ query: '{ now }', extensions: persisted(sha256) })).status).toBe(400);
  expect((await send({ extensions: persisted(sha256, 2) })).status).toBe(400);
  const { errors } = await (await send({ extensions: persisted(sha256) })).json();
  expect(errors).toMatchObject([{ extensions: { code: 'PERSISTED_QUERY_NOT_FOUND' } }]);
});

test.each(['variables', 'extensions'])(
  'broken JSON in %s is the caller’s mistake',
  async (name) => {
    const response = await send({ query: '{ cinemas { id } }', [name]: '{id: 1}' });
    expect(response.status).toBe(400);
    expect((await response.json()).errors).toMatchObject([{ extensions: { code: 'BAD_REQUEST' } }]);
  },
);
