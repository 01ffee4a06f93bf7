import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { button, expectAccessible, heading, link, seat, startSite } from '../site/support.ts';
import { fill, signIn, submit } from '../staff/desk.ts';
import { axeViolations, PHONE } from '../support/browser.ts';
import { keyHolder } from '../support/keys.ts';
import { grid } from '../support/fixtures.ts';
import { cancelBooking } from '../support/sales.ts';
import { join, readEntry, soldOutShow } from '../support/waitlist.ts';
import { openRoom } from '../waiting-room/support.ts';

const { usher, open } = await startSite();
const { operator } = usher;

const see = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();

async function joinOn(page: Page, email: string, fields = {}) {
  await button(page, 'Join the waitlist').click();
  await fill(page, { ...fields, Email: email });
  await page.keyboard.press('Enter');
}

test('a sold-out show takes a party, whose place becomes an offer that books on another device', async () => {
  const seats = grid(2, 4).map((seat, i) => (i === 7 ? { ...seat, access: 'WHEELCHAIR' } : seat));
  const { showId, bookings } = await soldOutShow(usher, { seats });
  await join(operator, showId, 4);
  const page = await open(`/shows/${showId}`);
  await joinOn(page, 'ann@example', { 'Of these, wheelchair spaces': '1' });
  await see(page, 'Enter an email address like');
  await expectAccessible(page);
  await page.getByLabel('Email').fill('ann@example.com');
  await page.keyboard.press('Enter');
  await see(page, 'You’re number 2, waiting for 2 seats.');

  await cancelBooking(operator, bookings[3].id);
  await see(page, /We’re holding B3 and B4 for you until/);
  await expect.poll(() => seat(page, 'B4').getAttribute('aria-selected')).toBe('true');

  const where = { contactEmail: 'ann@example.com' };
  const { linkToken } = await usher.services.db.waitlistEntry.findFirst({ where });
  const phone = await open(`/waitlist/${linkToken}?lang=de`, PHONE);
  await see(phone, /Wir halten B3 und B4 bis/);
  await expectAccessible(phone);
  await button(phone, 'Diese Plätze buchen').click();
  await phone.getByLabel('Name').fill('Ann');
  await phone.keyboard.press('Enter');
  await phone.waitForURL(/\/bookings\//);
  const tickets = new URL(phone.url()).pathname;
  await page.goto(`${usher.url}/waitlist/${linkToken}`);
  expect(await link(page, 'See your tickets').getAttribute('href')).toBe(tickets);
});

test('a party that does not fit keeps its place through a reload, and can leave or decline', async () => {
  const { showId, bookings } = await soldOutShow(usher);
  await cancelBooking(operator, bookings[0].id);
  const page = await open(`/shows/${showId}`, PHONE);
  await button(page, 'More seats').click();
  expect(await button(page, 'Join the waitlist').count()).toBe(0);
  await button(page, 'Best seats for 3').click();
  await joinOn(page, 'bob@example.com');
  await see(page, 'waiting for 3 seats');
  await page.reload();
  await button(page, 'Leave the waitlist').click();
  await heading(page, 'You’re on the waitlist').waitFor({ state: 'detached' });

  const [first, next] = [await join(operator, showId, 4), await join(operator, showId, 4)];
  await cancelBooking(operator, bookings[1].id);
  const response = await page.goto(`${usher.url}/waitlist/${first.token}`);
  expect(await response.text()).toContain('noindex');
  await button(page, 'Give them to someone else').click();
  await heading(page, 'This offer has ended').waitFor();
  expect((await readEntry(operator, next.id)).status).toBe('OFFERED');
  expect((await fetch(`${usher.url}/waitlist/unknown`)).status).toBe(404);
});

test('a waiting room offers the waitlist once every seat is booked', async () => {
  const { showId } = await soldOutShow(usher, { seats: grid(1, 2) });
  await openRoom(operator, showId, 1);
  const page = await open(`/shows/${showId}`);
  await joinOn(page, 'cat@example.com');
  await see(page, 'You’re number 1, waiting for 2 seats.');
});

test('staff add a caller, sell an offer, remove a party, and find its personal data', async () => {
  const prices = [{ category: 'Standard', amount: 1000 }];
  const { showId, cinemaId, bookings } = await soldOutShow(usher, { prices, seats: grid(1, 4) });
  const page = await open(`/staff/shows/${showId}`);
  await signIn(page, await keyHolder(usher, 'MANAGER', [cinemaId]));
  await link(page, 'Waitlist').click();
  for (const name of ['Dee', 'Eve']) {
    await button(page, 'Add a caller').click();
    await fill(page, { Name: name, Email: `${name}@example.com` });
    await submit(page, 'Add to the waitlist');
  }
  await see(page, '2 waiting');

  await cancelBooking(operator, bookings[0].id);
  await page.reload();
  await see(page, 'Offered A1, A2 until');
  expect(await axeViolations(page)).toEqual([]);
  await button(page, 'Sell: Dee').click();
  await button(page, 'Cash').click();
  await heading(page, 'Sold A1, A2').waitFor();
  await page.keyboard.press('Escape');
  await button(page, 'Remove: Eve').click();
  await submit(page, 'Remove from the waitlist');
  await see(page, '0 waiting');

  await page.goto(`${usher.url}/staff/personal-data`);
  await fill(page, { Email: 'eve@example.com' });
  await button(page, 'Find').click();
  await see(page, 'Ended: 2 seats');
  await button(page, 'Erase their details').click();
  await submit(page, 'Erase them');
  await see(page, 'erased from 0 orders and 1 waitlist');
});
