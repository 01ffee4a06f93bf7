import { auditServer } from 'graphql-http';
import { afterAll, describe, expect, test } from 'vitest';
import { startTestUsher } from '../support/usher.ts';

const usher = await startTestUsher();
afterAll(usher.stop);

const SHOWS = '{ shows { nodes { id } } }';
const get = (query: string, headers = {}) =>
  fetch(`${usher.url}/graphql?${new URLSearchParams({ query })}`, { headers });

test('every audit of graphql-http passes, the optional ones too', async () => {
  const results = await auditServer({ url: `${usher.url}/graphql` });
  expect(results.length).toBeGreaterThan(50);
  const failed = results.filter(({ status }) => status !== 'ok');
  expect(failed.map(({ name, reason }) => `${name}: ${reason}`)).toEqual([]);
});

describe('caches', () => {
  test('may keep a public query by GET, apart from those with credentials', async () => {
    const { headers } = await get(SHOWS);
    expect(headers.get('cache-control')).toBe('public, max-age=5');
    expect(headers.get('vary')).toBe('Accept, Accept-Encoding, Authorization');
  });

  test.each([
    ['with credentials', () => get(SHOWS, { authorization: `Bearer ${usher.operator.token}` })],
    ['by POST', () => usher.anonymous.raw(SHOWS)],
    ['with an error', () => get('{ shows(first: 0) { nodes { id } } }')],
    ['that is malformed', () => get('{ shows')],
    ['for the time', () => get('{ cinemas { id } now }')],
    ['by a secret link', () => get('{ ... { bookingByLink(token: "secret") { id } } }')],
    ['for GraphiQL', () => get('', { accept: 'text/html' })],
    [
      'for a stream',
      () => get('subscription { seatMap(showId: 1) { kind } }', { accept: 'text/event-stream' }),
    ],
  ])('may not keep the answer to a request %s', async (_, send) => {
    expect((await send()).headers.get('cache-control')).toBe('no-store');
  });
});
