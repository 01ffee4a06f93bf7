import { afterAll, expect, it } from 'vitest';
import { loadSale } from '../../src/features/mail/sale.ts';
import { createShow, mutate } from '../support/fixtures.ts';
import { confirmHold, holdSeats } from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';

const usher = await startTestUsher();
afterAll(usher.stop);

const { showId, cinemaId } = await createShow(usher, {
  prices: [{ category: 'Standard', amount: 0 }],
});
const update = (pages) => mutate(usher.operator, 'updateCinema', { cinemaId, ...pages });

it('points the API’s links and the mail’s at a cinema’s own pages, and back', async () => {
  const guest = await usher.guest();
  const booked = await holdSeats(guest, showId, ['A1']);
  const { id } = await confirmHold(guest, booked.id);
  const unbooked = await holdSeats(guest, showId, ['B1']);
  const read = async () =>
    (await guest.request(`{ booking(id: "${id}") { url token show { bookingUrl } } }`)).booking;
  const mailed = async (hold) => (await loadSale(usher.services, hold.id)).url;
  const hosted = await read();
  expect(hosted.url).toBe(`${usher.url}/bookings/${hosted.token}`);

  await update({
    showPageUrl: 'www.roxy.example/films/{id}/seats',
    bookingPageUrl: ' https://roxy.example/tickets?booking={token} ',
  });
  const { url, show } = await read();
  expect(url).toBe(`https://roxy.example/tickets?booking=${hosted.token}`);
  expect(show.bookingUrl).toBe(`https://www.roxy.example/films/${showId}/seats`);
  expect([await mailed(booked), await mailed(unbooked)]).toEqual([url, show.bookingUrl]);

  await update({ showPageUrl: '', bookingPageUrl: null });
  expect(await read()).toEqual(hosted);
});

it.each([
  ['https://roxy.example/tickets', '{token}'],
  ['https://roxy.example/tickets/{id}', '{token}'],
  ['https://{token}.roxy.example/', '{token}'],
  ['javascript:open("{token}")', 'http'],
])('refuses %s as a booking’s page', async (bookingPageUrl, cause) => {
  expect(await update({ bookingPageUrl })).toMatchObject({
    field: 'bookingPageUrl',
    message: expect.stringContaining(cause),
  });
});

it('tells partners of a show’s new address through the feed', async () => {
  const { showId, cinemaId } = await createShow(usher);
  const changes = async (after?: string) =>
    (
      await usher.operator.request(
        `query ($cinemaId: ID, $after: String) {
          showChanges(cinemaId: $cinemaId, after: $after) { nodes { show { bookingUrl } } pageInfo { endCursor } }
        }`,
        { cinemaId, after },
      )
    ).showChanges;
  await expect.poll(async () => (await changes()).nodes.length).toBeGreaterThan(0);
  const { endCursor } = (await changes()).pageInfo;
  await update({ cinemaId, showPageUrl: 'https://roxy.example/{id}' });
  await expect
    .poll(async () => (await changes(endCursor)).nodes)
    .toContainEqual({ show: { bookingUrl: `https://roxy.example/${showId}` } });
});
