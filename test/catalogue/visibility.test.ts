import { afterAll, beforeAll, expect, it } from 'vitest';
import { relayShowEvents } from '../../src/features/feed/relay.ts';
import { createShow, mutate } from '../support/fixtures.ts';
import { keyHolder } from '../support/keys.ts';
import { holdSeats } from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';
import { watch } from '../support/watcher.ts';

let usher, guest, partner, door, till;

beforeAll(async () => {
  usher = await startTestUsher();
  guest = await usher.guest();
  partner = await keyHolder(usher, 'PARTNER');
  door = await keyHolder(usher, 'DOOR');
  till = await keyHolder(usher, 'BOX_OFFICE');
});
afterAll(() => usher.stop());

async function reach(client, { showId, cinemaId }) {
  const { show, shows } = await client.request(
    `query ($showId: ID!, $cinemaId: ID) {
      show(id: $showId) { id }
      shows(filter: { cinemaId: $cinemaId, includeDrafts: true }) { nodes { id } }
    }`,
    { showId, cinemaId },
  );
  return shows.nodes.length > 0 ? 'listed' : show ? 'by id' : 'hidden';
}

it.each([
  ['PUBLIC', 'listed', 'ACTIVE', 200],
  ['LINK_ONLY', 'by id', 'ACTIVE', 200],
  ['TILL_ONLY', 'hidden', 'NOT_FOUND', 404],
])('a %s show is %s to the public, and listed to staff', async (visibility, seen, held, page) => {
  const show = await createShow(usher, { show: { visibility } });
  for (const client of [usher.anonymous, guest, partner]) {
    expect(await reach(client, show)).toBe(seen);
  }
  for (const client of [door, till]) expect(await reach(client, show)).toBe('listed');
  const hold = await holdSeats(guest, show.showId, ['A1']);
  expect(hold.status ?? hold.code).toBe(held);
  expect(await holdSeats(till, show.showId, ['B1'])).toMatchObject({ status: 'ACTIVE' });

  const response = await fetch(`${usher.url}/shows/${show.showId}`);
  expect(response.status).toBe(page);
  expect((await response.text()).includes('noindex')).toBe(visibility !== 'PUBLIC');
});

it('tells the feed and webhooks of a show only while it is public', async () => {
  const { db } = usher.services;
  const { showId } = await createShow(usher, { show: { visibility: 'LINK_ONLY' } });
  const input = { url: `${usher.url}/no-receiver`, eventTypes: [] };
  await db.webhookEndpoint.create({
    data: { ...input, id: 'a1', ownerId: partner.id, secret: 'whsec_AAAA', createdAt: new Date() },
  });
  async function after(change) {
    await mutate(usher.operator, 'updateShow', { showId, ...change });
    await relayShowEvents(usher.services);
    const sent = await db.webhookDelivery.findMany({ where: { body: { contains: showId } } });
    const inFeed = await db.showChange.count({ where: { showId } });
    return [inFeed, ...sent.map(({ eventType }) => eventType).sort()];
  }
  expect(await after({ language: 'fr' })).toEqual([0]);
  expect(await after({ visibility: 'PUBLIC' })).toEqual([1, 'SHOW_PUBLISHED']);
  const withdrawn = [1, 'SHOW_PUBLISHED', 'SHOW_WITHDRAWN'];
  expect(await after({ visibility: 'TILL_ONLY' })).toEqual(withdrawn);
  expect(await after({ language: 'de' })).toEqual(withdrawn);
});

it("ends the public's watch when a show goes to the till alone, and keeps the till's", async () => {
  const { showId } = await createShow(usher);
  const outside = await watch(usher.url, showId);
  const inside = await watch(usher.url, showId, { token: till.token });
  await mutate(usher.operator, 'updateShow', { showId, visibility: 'TILL_ONLY' });
  await holdSeats(till, showId, ['A1']);

  await inside.until(({ statuses }) => statuses.A1 === 'HELD');
  await expect(outside.until(() => false)).rejects.toMatchObject({ code: 'NOT_FOUND' });
  await expect(watch(usher.url, showId)).rejects.toMatchObject({ code: 'NOT_FOUND' });
  await Promise.all([outside.close(), inside.close()]);
});

it('lets staff alone sell before sales open', async () => {
  const salesOpenAt = new Date(usher.clock.now().getTime() + 3_600_000);
  const { showId } = await createShow(usher, { show: { salesOpenAt } });
  expect(await holdSeats(till, showId, ['A1'])).toMatchObject({ status: 'ACTIVE' });
  expect(await holdSeats(partner, showId, ['B1'], { customerReference: 'c' })).toMatchObject({
    code: 'SALES_NOT_OPEN',
  });
});

it('keeps a film that has only private shows out of the lists of films, except for staff', async () => {
  const { showId, movieId } = await createShow(usher, { show: { visibility: 'LINK_ONLY' } });
  await mutate(usher.operator, 'updateMovie', { movieId, title: 'Wedding' });
  async function timesFound(client) {
    const { movies, searchMovies } = await client.request(`{
      movies(filter: { ids: ["${movieId}"] }) { totalCount nodes { id } }
      searchMovies(title: "wedding") { id }
    }`);
    return [movies.totalCount, movies.nodes.length, searchMovies.length];
  }
  for (const client of [usher.anonymous, partner])
    expect(await timesFound(client)).toEqual([0, 0, 0]);
  expect(await timesFound(till)).toEqual([1, 1, 1]);
  await mutate(usher.operator, 'updateShow', { showId, visibility: 'PUBLIC' });
  expect(await timesFound(usher.anonymous)).toEqual([1, 1, 1]);
});
