import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { balanceOf, issue } from '../gift-cards/support.ts';
import { button, expectAccessible, heading, link, seat, startSite } from '../site/support.ts';
import { fill, signIn, submit } from '../staff/desk.ts';
import { createShow, mutate } from '../support/fixtures.ts';
import { keyHolder } from '../support/keys.ts';
import { SLOW, startNetwork } from '../support/network.ts';
import { takenSeats } from '../support/sales.ts';
import { act, addShow, readBooking, reserve, scan, sellSeats } from './support.ts';

const { usher, open } = await startSite();
const { operator } = usher;

async function openBooking({ cinemaId }, { id }, url = usher.url) {
  const page = await open(`${url}/staff/bookings/${id}`);
  await signIn(page, await keyHolder(usher, 'BOX_OFFICE', [cinemaId]));
  await heading(page, 'History').waitFor();
  return page;
}

const see = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();

/** Lets a colleague act after this page has sent its mutation, and before the server has it. */
function beatenTo(page: Page, mutation: string, colleague: () => Promise<unknown>) {
  return page.route('**/graphql', async (route) => {
    if (route.request().postData().includes(mutation)) await colleague();
    await route.fallback();
  });
}

test('the second cashier to take a payment, or to record a refund, is told so', async () => {
  const show = await createShow(usher);
  const { id: bookingId } = await reserve(operator, show.showId, ['A1']);
  const page = await openBooking(show, { id: bookingId });
  await beatenTo(page, 'payBooking', () =>
    act(operator, 'payBooking', { bookingId, tenders: [{ method: 'CASH' }] }),
  );
  await button(page, /^Card$/).click();
  await see(page, 'Paid · Cash');
  await see(page, 'Somebody else has taken this payment already');

  const { ledger } = await act(operator, 'refundBooking', { bookingId, reason: 'No sound' });
  const entryId = ledger.find(({ kind }) => kind === 'REFUND_DUE').id;
  await page.reload();
  await beatenTo(page, 'recordRefund', () =>
    operator.request(`mutation { recordRefund(input: { entryId: "${entryId}" }) { __typename } }`),
  );
  await button(page, 'Record as paid').click();
  await see(page, 'Somebody else has recorded this refund already');
  expect(await button(page, 'Refund').count()).toBe(0);
});

test('a cancellation says what it refunds and what was used, and survives a lost answer', async () => {
  const show = await createShow(usher, { startsAt: '2027-06-01T09:10:00Z' });
  const booking = await sellSeats(operator, show.showId, ['A1', 'A2']);
  await scan(operator, booking.seats[0].code, show.showId);
  usher.clock.advance({ hours: 3 });
  const network = await startNetwork(usher, SLOW);
  const page = await openBooking(show, booking, network.url);
  await button(page, 'Cancel seats').click();
  await see(page, 'show is over');
  await page.getByLabel(/^A1 /).check();
  await see(page, 'Used at the door already: A1');
  await see(page, 'To refund £10.00');

  await act(operator, 'refundBooking', { bookingId: booking.id, amount: 300, reason: 'Late' });
  await button(page, 'Cancel these seats').click();
  await see(page, 'Nothing was cancelled: the refund has changed');
  await see(page, 'To refund £7.00');
  const lost = network.loseAnswerTo('cancelBooking');
  await button(page, 'Cancel these seats').click();
  await lost;
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await see(page, 'Give back £7.00');
  expect(await takenSeats(usher.anonymous, show.showId)).toEqual({ A2: 'BOOKED' });
});

test('a refund that is on its way keeps its dialog open until the outcome is known', async () => {
  const show = await createShow(usher);
  const network = await startNetwork(usher);
  const page = await openBooking(show, await sellSeats(operator, show.showId, ['A1']), network.url);
  await button(page, 'Refund').click();
  await page.getByLabel('Amount').fill('2');
  await page.getByLabel('Reason').fill('Late');
  network.cut();
  await button(page, 'Make the refund').click();
  await page.keyboard.press('Escape');
  await button(page, 'Close').click();
  expect(await page.getByRole('dialog').count()).toBe(1);
  network.restore();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await see(page, 'Give back £2.00');
});

test('an exchange goes into the day that is shown, with the tickets and the refund that it said', async () => {
  const prices = [
    { category: 'Standard', ticketType: 'Adult', amount: 1000 },
    { category: 'Standard', ticketType: 'Child', amount: 600 },
  ];
  const show = await createShow(usher, { startsAt: '2027-06-02T23:15:00Z', prices });
  const hoursAway = (Date.parse('2027-06-03T19:00:00Z') - +usher.clock.now()) / 3_600_000;
  const nextId = await addShow(usher, show, hoursAway, 1000);
  const booking = await sellSeats(operator, show.showId, ['A1']);
  await act(operator, 'refundBooking', { bookingId: booking.id, amount: 300, reason: 'Late' });
  const page = await openBooking(show, booking);
  await link(page, 'Exchange').click();
  await see(page, 'Give back £3.00');
  expect(await page.getByLabel('Day', { exact: true }).inputValue()).toBe('2027-06-02');
  await seat(page, 'B1').click();
  await page.getByLabel('Ticket for B1').selectOption('Child');
  await see(page, 'To refund £1.00');
  await expectAccessible(page);
  await button(page, 'Exchange').click();
  await see(page, 'Set against the earlier refund');
  await see(page, 'Give back £3.00');
  await see(page, 'Give back £1.00');

  await link(page, 'Exchange').click();
  await button(page, 'Day after').click();
  await expect.poll(() => page.getByLabel('Show', { exact: true }).inputValue()).toBe(nextId);
  await seat(page, 'C1').click();
  await see(page, 'To pay £4.00');
  await sellSeats(operator, nextId, ['C1']);
  await see(page, 'Somebody else has taken C1');
  expect(await button(page, 'Cash').count()).toBe(0);
  await seat(page, 'D1').click();
  await button(page, 'Cash').click();
  await heading(page, 'History').waitFor();
  expect(await takenSeats(usher.anonymous, nextId)).toEqual({ C1: 'BOOKED', D1: 'BOOKED' });
  await see(page, 'Give back £3.00');
  expect((await readBooking(operator, booking.id)).status).toBe('CANCELED');
});

test('a gift card pays part of an exchange, which asks again if the show moves as it is sent', async () => {
  const show = await createShow(usher, { startsAt: '2027-06-02T18:00:00Z' });
  const card = await issue(operator, show.cinemaId, 600);
  const page = await openBooking(show, await sellSeats(operator, show.showId, ['A1']));
  await link(page, 'Exchange').click();
  for (const label of ['B1', 'B2']) await seat(page, label).click();
  await button(page, 'Use a gift card').click();
  await fill(page, { 'Gift card code': card.secret });
  await submit(page, 'Apply');
  await see(page, 'To pay £4.00');

  const move = { showId: show.showId, startsAt: '2027-06-02T19:15:00Z' };
  await beatenTo(page, 'exchangeBooking', () => mutate(operator, 'updateShow', move));
  await button(page, 'Cash').click();
  await see(page, 'Nothing was exchanged: the show has another time now');
  await page.getByRole('region', { name: 'New seats' }).getByText('8:15').waitFor();
  await button(page, 'Cash').click();
  await heading(page, 'History').waitFor();
  expect(await balanceOf(operator, card.secret)).toBe(0);
});

test('a link to a till or a booking of another cinema goes to that cinema, until another is chosen', async () => {
  const [first, second] = [await createShow(usher), await createShow(usher)];
  const booking = await sellSeats(operator, first.showId, ['A1']);
  const page = await open(`${usher.url}/staff/shows/${second.showId}`);
  await signIn(page, await keyHolder(usher, 'MANAGER', [first.cinemaId, second.cinemaId]));
  const choice = page.getByLabel('Cinema', { exact: true });
  const isIn = ({ cinemaId }) => expect.poll(() => choice.inputValue()).toBe(cinemaId);
  await isIn(second);
  await page.goto(`${usher.url}/staff/bookings/${booking.id}`);
  await isIn(first);
  await choice.selectOption(second.cinemaId);
  await page.waitForURL('**/staff/shows');
  await isIn(second);
  await page.goto(`${usher.url}/staff/bookings?show=${first.showId}`);
  await isIn(first);
  await choice.selectOption(second.cinemaId);
  await page.waitForURL('**/staff/bookings');
  await isIn(second);
});

test('Back returns to a search, which is in neither the address nor the next sign-in', async () => {
  const show = await createShow(usher);
  const booking = await reserve(operator, show.showId, ['A1']);
  const page = await openBooking(show, booking);
  await link(page, 'Bookings').click();
  await page.getByRole('searchbox').fill('Ada');
  await link(page, booking.number).click();
  await heading(page, 'History').waitFor();
  await page.goBack();
  expect(await page.getByRole('searchbox').inputValue()).toBe('Ada');
  expect(await page.evaluate('location.href + JSON.stringify(history.state)')).not.toMatch('Ada');
  await button(page, 'Sign out').click();
  await signIn(page, await keyHolder(usher, 'BOX_OFFICE', [show.cinemaId]));
  expect(await page.getByRole('searchbox').inputValue()).toBe('');
});

test('a cashier reinstates a lapsed reservation, and takes its payment', async () => {
  const show = await createShow(usher);
  const booking = await reserve(operator, show.showId, ['A1']);
  usher.clock.set(booking.payBy);
  const page = await openBooking(show, booking);
  await button(page, 'Reinstate').click();
  await button(page, /^Card$/).click();
  await see(page, 'Paid · Card');
  expect(await takenSeats(operator, show.showId)).toEqual({ A1: 'BOOKED' });
});
