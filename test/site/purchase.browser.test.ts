import { basename } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import type { Sandbox } from '../../src/features/payments/sandbox/sandbox.ts';
import { PHONE } from '../support/browser.ts';
import { createShow, mutate } from '../support/fixtures.ts';
import { exchangeBooking } from '../support/payments.ts';
import { takenSeats } from '../support/sales.ts';
import {
  button,
  checkOut,
  expectAccessible,
  heading,
  link,
  seat,
  startSite,
  tabTo,
  toCheckout,
} from './support.ts';

const { usher, open } = await startSite();

const FREE = [{ category: 'Standard', amount: 0 }];
const taken = (showId: string) => takenSeats(usher.anonymous, showId);

async function bookingOn(page) {
  await heading(page, 'You’re booked').waitFor();
  const { bookingByLink } = await usher.anonymous.request(
    `query ($token: String!) {
      bookingByLink(token: $token) { id contact { name email } seats { label code } }
    }`,
    { token: basename(page.url()) },
  );
  return bookingByLink;
}

test('a mouse goes from the first page to the tickets, and every step is accessible', async () => {
  const { showId } = await createShow(usher, {
    // A colour that cannot be read on white as it is.
    cinema: {
      name: 'Astoria',
      color: '#ffe600',
      onlineFee: 50,
      taxRateBasisPoints: 2000,
      termsUrl: `${usher.url}/terms`,
    },
  });
  // As a newcomer types it, although the node's own links say 127.0.0.1.
  const page = await open(usher.url.replace('127.0.0.1', 'localhost'));
  await link(page, /^The Long Tide, /).click();
  await seat(page, 'C5').click();
  await toCheckout(page).waitFor();
  await expectAccessible(page);
  await checkOut(page, ['C6']);
  await page.getByText('Includes £1.00 in booking fees and £3.50 in tax.').waitFor();
  await expectAccessible(page);
  await button(page, 'Pay £21.00').click();
  await button(page, /approve/i).click();

  const booking = await bookingOn(page);
  expect(booking.contact).toEqual({ name: 'Zoë O’Neill', email: 'zoe@example.com' });
  expect(await page.locator('.usher-admission code').allTextContents()).toEqual(
    booking.seats.map(({ code }) => code),
  );
  const qr = page.getByAltText('QR code for seat C6');
  await expect
    .poll(() => qr.evaluate((image: HTMLImageElement) => image.naturalWidth))
    .toBeGreaterThan(0);
  expect(await taken(showId)).toEqual({ C5: 'BOOKED', C6: 'BOOKED' });
  await expectAccessible(page);

  await link(page, 'Your bookings').click();
  await link(page, /The Long Tide.*C5, C6/).waitFor();
  await expectAccessible(page);
});

test('the keyboard alone goes from the first page to a ticket', async () => {
  const { showId } = await createShow(usher, {
    cinema: { name: 'Alhambra' },
    rules: { allowSingleGaps: true },
  });
  const page = await open('/');
  const { keyboard } = page;
  const activate = (target) => tabTo(page, target).then(() => keyboard.press('Enter'));

  await activate(link(page, /^The Long Tide, /));
  await tabTo(page, page.locator('[data-seat][tabindex="0"]'));
  await keyboard.press('ArrowRight');
  await keyboard.press('Space');
  await expect.poll(async () => Object.values(await taken(showId))).toEqual(['HELD']);
  await activate(toCheckout(page));
  await tabTo(page, page.getByLabel('Name'));
  await keyboard.type('Sam');
  await keyboard.press('Tab');
  await keyboard.type('sam@example.com\n');
  await activate(button(page, /approve/i));

  const { seats } = await bookingOn(page);
  expect(await taken(showId)).toEqual({ [seats[0].label]: 'BOOKED' });
});

test('a declined payment keeps the seats and the details for another try', async () => {
  const { showId } = await createShow(usher);
  const page = await open(`/shows/${showId}`, PHONE);
  await checkOut(page, ['A1']);
  await button(page, /^Pay/).click();
  await button(page, /decline/i).click();

  await page.getByRole('alert').getByText('Your payment was declined').waitFor();
  expect(await taken(showId)).toEqual({ A1: 'HELD' });
  await expectAccessible(page);
  await button(page, /^Pay/).click();
  await button(page, /approve/i).click();
  expect((await bookingOn(page)).contact.email).toBe('zoe@example.com');
});

test('going back from the payment page, and then paying too late, books and charges nothing', async () => {
  const { showId } = await createShow(usher);
  const page = await open(`/shows/${showId}`);
  await checkOut(page, ['A1']);
  await button(page, /^Pay/).click();
  await button(page, /approve/i).waitFor();
  await page.goBack();
  await page.getByText('Your payment wasn’t completed').waitFor();

  await button(page, /^Pay/).click();
  await button(page, /approve/i).waitFor();
  usher.clock.advance({ minutes: 21 });
  await button(page, /approve/i).click();

  await heading(page, 'That was too late').waitFor();
  await page.getByText('You have not been charged.').waitFor();
  expect(await taken(showId)).toEqual({});
  await expectAccessible(page);
});

test('a customer whose payment was never called back waits for the provider, and is booked', async () => {
  const { showId } = await createShow(usher);
  const page = await open(`/shows/${showId}`);
  await checkOut(page, ['A1']);
  const returnUrl = `${page.url()}?usher-hold=${basename(page.url())}`;
  await button(page, /^Pay/).click();
  await button(page, /approve/i).waitFor();

  const sandbox = usher.services.payments.providers.SANDBOX as Sandbox;
  const outage = vi.spyOn(sandbox, 'report').mockRejectedValue(new Error('No answer'));
  await sandbox.answer(basename(page.url()), 'approve');
  await page.clock.install();
  await page.goto(returnUrl);
  await expect.poll(() => outage.mock.calls.length).toBeGreaterThan(0);
  await expectAccessible(page);
  await heading(page, 'Confirming your payment').waitFor();

  outage.mockRestore();
  await page.clock.fastForward(5000);
  expect((await bookingOn(page)).seats).toHaveLength(1);
});

test('a booking whose payment cannot be captured says why it is cancelled', async () => {
  const { showId } = await createShow(usher);
  const refusal = vi.spyOn(usher.services.payments.providers.SANDBOX, 'capture');
  refusal.mockResolvedValue('refused');
  onTestFinished(() => refusal.mockRestore());
  const page = await open(`/shows/${showId}`);
  await checkOut(page, ['A1']);
  await button(page, /^Pay/).click();
  await button(page, /approve/i).click();
  await page.waitForURL('**/bookings/*');
  await expect.poll(() => taken(showId)).toEqual({});

  await page.reload();
  await page.getByText('We couldn’t take your payment').waitFor();
});

test('an exchanged booking says so, and leads only its owner to the new tickets', async () => {
  const { showId } = await createShow(usher, { prices: FREE });
  const page = await open(`/shows/${showId}`);
  await checkOut(page, ['A1']);
  await button(page, 'Confirm booking').click();
  await exchangeBooking(usher.operator, (await bookingOn(page)).id, ['B1']);

  const friend = await open(page.url());
  await heading(friend, 'This booking was exchanged').waitFor();
  expect(await link(friend, 'See your new tickets').count()).toBe(0);
  await page.reload();
  await link(page, 'See your new tickets').click();
  await page.getByAltText('QR code for seat B1').waitFor();
});

test('the checkout warns before the hold ends, gives more time, and says when it has run out', async () => {
  const { showId } = await createShow(usher, { rules: { holdSeconds: 120 } });
  const page = await open(`/shows/${showId}`);
  await checkOut(page, ['A1']);
  usher.clock.advance({ seconds: 60 });
  await page.reload();

  await button(page, 'I need more time').click();
  await page
    .getByRole('timer')
    .getByText(/2:00|1:5\d/)
    .waitFor();
  usher.clock.advance({ seconds: 120 });
  await page.getByLabel('Name').fill('Sam');
  await page.getByLabel('Email').fill('sam@example.com');
  await button(page, /^Pay/).click();
  await heading(page, 'Your time ran out').waitFor();
});

test('a free show needs a name and a real address, but no payment', async () => {
  const { showId } = await createShow(usher, { prices: FREE });
  const page = await open(`/shows/${showId}`);
  await checkOut(page, ['A1']);
  const isPointedOut = (name: string) =>
    page.locator(`[name=${name}][aria-invalid=true]:focus`).waitFor();

  await page.getByLabel('Name').fill('  ');
  await button(page, 'Confirm booking').click();
  await isPointedOut('name');
  await page.getByLabel('Name').fill('<b>Sam</b>');
  await page.getByLabel('Email').fill('sam@example');
  await button(page, 'Confirm booking').click();
  await isPointedOut('email');
  await page.getByLabel('Email').fill(' sam@example.com ');
  await button(page, 'Confirm booking').dblclick();

  expect((await bookingOn(page)).contact.email).toBe('sam@example.com');
  await page.getByText('<b>Sam</b>').waitFor();
});

test('a show that is cancelled during the checkout says so', async () => {
  const { showId } = await createShow(usher);
  const page = await open(`/shows/${showId}`);
  await checkOut(page, ['A1']);
  await mutate(usher.operator, 'cancelShow', { showId });
  await button(page, /^Pay/).click();
  await heading(page, 'This show is cancelled').waitFor();
  expect(await link(page, 'See other shows').count()).toBe(1);
});
