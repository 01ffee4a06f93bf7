import { expect, test } from 'vitest';
import { addShow, buyOnline } from '../box-office/support.ts';
import { button, expectAccessible, heading, link, seat, startSite } from '../site/support.ts';
import { PHONE } from '../support/browser.ts';
import { bookingById } from '../support/exchanges.ts';
import { createShow } from '../support/fixtures.ts';
import { takenSeats } from '../support/sales.ts';

const { usher, open } = await startSite();
const taken = (showId) => takenSeats(usher.anonymous, showId);
const AS_IT_WAS = { A1: 'BOOKED', A2: 'BOOKED' };

/** A booking's link, opened in a browser that has never been to the site. */
async function openBooking(query = '', options = {}) {
  const show = await createShow(usher, { rules: { allowSingleGaps: true } });
  const laterId = await addShow(usher, show, 28, 1300);
  const contact = { name: 'Ada', email: 'ada@example.com' };
  const { id } = await buyOnline(usher, show.showId, ['A1', 'A2'], { contact });
  const { booking } = await usher.operator.request(`{ booking(id: "${id}") { url } }`);
  return { ...show, laterId, id, page: await open(booking.url + query, options) };
}

test('on another device, a customer moves to a dearer show at the second try of their card', async () => {
  const { page, showId, laterId, id } = await openBooking();
  await button(page, 'Change seats or show').click();
  await link(page, /^The Long Tide, 2:00/).waitFor();
  await expectAccessible(page);
  await link(page, /^The Long Tide, 2:00/).click();
  for (const label of ['C5', 'C6']) await seat(page, label).click();
  await expectAccessible(page);
  await button(page, 'See the difference').click();
  await button(page, 'Pay £6.00').waitFor();
  await button(page, 'Pay £6.00').click();
  await button(page, /decline/i).click();
  await page.getByText('Your payment was declined').waitFor();
  await expectAccessible(page);
  expect(await taken(showId)).toEqual(AS_IT_WAS);

  await button(page, 'Pay £6.00').click();
  await button(page, /approve/i).click();
  await page.getByAltText('QR code for seat C6').waitFor();
  expect([await taken(showId), await taken(laterId)]).toEqual([{}, { C5: 'BOOKED', C6: 'BOOKED' }]);
  expect(page.url()).not.toContain((await bookingById(usher.operator, id)).token);
});

test('on a phone and in German, a customer thinks again, then keeps one seat of two', async () => {
  const { page, showId } = await openBooking('?lang=de', PHONE);
  async function choose(labels) {
    await button(page, 'Plätze oder Vorstellung ändern').click();
    await button(page, 'Andere Plätze in dieser Vorstellung').click();
    for (const label of labels) await seat(page, label).click();
    await button(page, 'Differenz anzeigen').click();
    await button(page, 'Umtausch bestätigen').waitFor();
  }
  await choose(['B1', 'B2']);
  await page.locator('.usher-back').click();
  await expect.poll(() => taken(showId)).toEqual(AS_IT_WAS);

  await choose(['A2', 'A3']);
  await page.reload();
  await heading(page, 'Tickets umtauschen').waitFor();
  await button(page, 'Umtausch bestätigen').click();
  await page.getByAltText(/A3/).waitFor();
  expect(await taken(showId)).toEqual({ A2: 'BOOKED', A3: 'BOOKED' });
});
