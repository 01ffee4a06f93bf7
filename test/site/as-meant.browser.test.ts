import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { PHONE } from '../support/browser.ts';
import { createShow, grid, mutate } from '../support/fixtures.ts';
import { SLOW, startNetwork } from '../support/network.ts';
import { refundBooking } from '../support/payments.ts';
import { changeHold, confirmHold, holdSeats, takenSeats } from '../support/sales.ts';
import { button, checkOut, heading, link, seat, startSite, toCheckout } from './support.ts';

const { usher, open } = await startSite();

const BRITISH = { locale: 'en-GB' };
const FAMILY = [
  { category: 'Standard', ticketType: 'Adult', amount: 1000 },
  { category: 'Standard', ticketType: 'Child', amount: 600 },
];
const sees = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();
const holdIdAt = (page: Page) => new URL(page.url()).pathname.split('/').at(-1);
const chosenSeats = (page: Page) => page.locator('[data-seat][aria-selected=true]');

async function book(showId: string, seats: string[]) {
  const hold = await holdSeats(usher.operator, showId, seats);
  const { id } = await confirmHold(usher.operator, hold.id, 'till');
  const { booking } = await usher.operator.request(`{ booking(id: "${id}") { url } }`);
  return { id, path: new URL(booking.url).pathname };
}

describe('a customer is bound only to what was shown', () => {
  test('a total that has changed is put to them again, on a slow link', async () => {
    const { showId } = await createShow(usher);
    const page = await open(`${(await startNetwork(usher, SLOW)).url}/shows/${showId}`);
    // The page's own timers stand still, so only the server can notice the change.
    await page.clock.install();
    await checkOut(page, ['A1', 'A2']);
    await page.clock.pauseAt(Date.now() + 1000);
    const holdId = holdIdAt(page);
    await changeHold(usher.operator, holdId, { add: ['A3', 'A4'] });

    await button(page, 'Pay £20.00').click();
    await sees(page, 'The total has changed from £20.00 to £40.00');
    await button(page, 'Pay £40.00').waitFor();
    expect(await usher.services.db.payment.count({ where: { holdId } })).toBe(0);
  });

  test('a show that moves is announced before they pay, or else with the tickets', async () => {
    const startsAt = (time: string) => `2027-06-20T${time}:00+01:00`;
    const { showId } = await createShow(usher, { cinema: BRITISH, startsAt: startsAt('18:00') });
    const moveTo = (time: string) =>
      mutate(usher.operator, 'updateShow', { showId, startsAt: startsAt(time) });
    const page = await open(`/shows/${showId}`);
    await page.clock.install();
    await checkOut(page, ['A1']);
    await page.clock.pauseAt(Date.now() + 1000);
    await moveTo('19:00');
    await button(page, /^Pay/).click();
    await sees(page, /This show has moved to .*19:00/);
    await page.clock.resume();

    await button(page, /^Pay/).click();
    await button(page, /approve/i).waitFor();
    await moveTo('20:00');
    await button(page, /approve/i).click();
    await heading(page, 'You’re booked').waitFor();
    await sees(page, /This show has moved to .*20:00/);
    await sees(page, /It was on .*19:00/);
  });

  test('a refund that has changed is put to them again', async () => {
    const { showId } = await createShow(usher);
    const { id, path } = await book(showId, ['A1']);
    const page = await open(path);
    await button(page, 'Cancel tickets').click();
    await sees(page, 'You’ll get £10.00 back.');
    await refundBooking(usher.operator, id, { amount: 300 });

    await button(page, 'Cancel 1 ticket').click();
    await sees(page, 'The refund is no longer £10.00.');
    await sees(page, 'You’ll get £7.00 back.');
    expect(await takenSeats(usher.anonymous, showId)).toEqual({ A1: 'BOOKED' });
  });
});

describe('nothing is lost', () => {
  test('a cancellation whose answer is lost reads as done', async () => {
    const { showId } = await createShow(usher);
    const network = await startNetwork(usher, SLOW);
    const page = await open(network.url + (await book(showId, ['A1', 'A2'])).path);
    await button(page, 'Cancel tickets').click();
    await page.getByLabel('All of them').check();
    await sees(page, 'You’ll get £20.00 back.');

    const lost = network.loseAnswerTo('cancelBookingByLink');
    await button(page, 'Cancel 2 tickets').click();
    await lost;
    await heading(page, 'This booking is cancelled').waitFor();
  });

  test('Escape does not hide a cancellation that is still on its way', async () => {
    const { showId } = await createShow(usher);
    const network = await startNetwork(usher);
    const page = await open(network.url + (await book(showId, ['A1'])).path);
    await button(page, 'Cancel tickets').click();
    await sees(page, 'You’ll get £10.00 back.');
    network.cut();
    await button(page, 'Cancel 1 ticket').click();
    await button(page, 'Cancelling…').press('Escape');
    expect(await page.getByRole('dialog').count()).toBe(1);
    network.restore();
    await heading(page, 'This booking is cancelled').waitFor();
  });

  test('an address with an international domain is kept as it was typed', async () => {
    const { showId } = await createShow(usher);
    const page = await open(`/shows/${showId}`);
    await checkOut(page, ['A1']);
    await page.getByLabel('Email').fill('post@müller.example ');
    await button(page, /^Pay/).click();
    await button(page, /approve/i).waitFor();
    const hold = await usher.services.db.hold.findFirst({ where: { showId } });
    expect(hold.contactEmail).toBe('post@müller.example');
  });

  test('the ticket types and the contact last through other seats, on a slow link', async () => {
    const { showId } = await createShow(usher, { prices: FAMILY });
    const page = await open(`${(await startNetwork(usher, SLOW)).url}/shows/${showId}`);
    await seat(page, 'A1').click();
    await page.getByLabel('Ticket type for A1').selectOption('Child');
    await checkOut(page, ['A2']);

    await link(page, 'Change seats').click();
    await button(page, 'Best seats for 2').click();
    await page.getByLabel('Ticket type for A1').waitFor({ state: 'detached' });
    await toCheckout(page).click();
    await button(page, 'Pay £16.00').waitFor();
    expect(await page.getByLabel('Name').inputValue()).toBe('Zoë O’Neill');
    expect(await page.getByLabel('Email').inputValue()).toBe('zoe@example.com');
  });
});

describe('the pages tell the truth', () => {
  test('a second tab shows the customer’s seats as their own', async () => {
    const { showId } = await createShow(usher);
    const page = await open(`/shows/${showId}`);
    const tab = await page.context().newPage();
    await tab.goto(page.url());
    await seat(tab, 'A1').waitFor();

    await seat(page, 'A1').click();
    await expect.poll(() => chosenSeats(tab).count()).toBe(1);
    await seat(tab, 'A2').click();
    await expect.poll(() => chosenSeats(page).count()).toBe(2);
  });

  test('seats apart are offered only if there are some, counting the customer’s own', async () => {
    const { showId } = await createShow(usher, { seats: grid(2, 1) });
    const page = await open(`/shows/${showId}`);
    await seat(page, 'A1').click();
    await button(page, 'Best seats for 2').click();
    await button(page, 'Find seats apart').waitFor();

    await holdSeats(usher.operator, showId, ['B1']);
    await button(page, 'Best seats for 2').click();
    await sees(page, 'There are not enough such seats left.');
    expect(await button(page, 'Find seats apart').count()).toBe(0);
  });

  test('the small print offers no cancellation once the cut-off has passed', async () => {
    const { showId } = await createShow(usher, { cinema: { cancellationCutoffMinutes: 25 * 60 } });
    const page = await open(`/shows/${showId}`);
    await checkOut(page, ['A1']);
    await sees(page, 'It’s too close to the show to cancel');
  });
});

test('at 390 by 720, the chosen seats and their ticket types are in view together', async () => {
  const { showId } = await createShow(usher, { seats: grid(14, 10), prices: FAMILY });
  const page = await open(`/shows/${showId}`, { ...PHONE, viewport: { width: 390, height: 720 } });
  await button(page, 'Best seats for 2').tap();
  await page.getByRole('timer').waitFor();

  const covered = () =>
    chosenSeats(page)
      .or(page.getByLabel(/^Ticket type for/))
      .or(toCheckout(page))
      .evaluateAll((targets) =>
        targets.map((target) => {
          const { x, y, width, height } = target.getBoundingClientRect();
          return !target.contains(document.elementFromPoint(x + width / 2, y + height - 4));
        }),
      );
  await expect.poll(covered).toEqual([false, false, false, false, false]);
});
