import { readFile } from 'node:fs/promises';
import { parse } from 'csv-parse/sync';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { button, checkOut, heading, link, seat, startSite } from '../site/support.ts';
import { signIn } from '../staff/desk.ts';
import { axeViolations } from '../support/browser.ts';
import { createShow, mutate } from '../support/fixtures.ts';
import { finishJobs } from '../support/jobs.ts';
import { keyHolder } from '../support/keys.ts';
import { startNetwork } from '../support/network.ts';
import { expectBooksToBalance } from '../support/payments.ts';
import { takenSeats } from '../support/sales.ts';
import { addShow, scan, sellSeats } from './support.ts';

const { usher, open } = await startSite();

async function openDesk(path: string, key) {
  return signIn(await open(path), key);
}

const check = async (page: Page) => expect(await axeViolations(page)).toEqual([]);
const go = (page: Page, name: string) => page.getByRole('link', { name, exact: true }).click();
const see = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();

async function findBooking(page: Page, search: string, row: RegExp) {
  await go(page, 'Bookings');
  await page.getByRole('searchbox').fill(search);
  await expect.poll(() => page.locator('tbody tr').count()).toBe(1);
  await page.getByRole('row', { name: row }).getByRole('link').click();
  await heading(page, 'History').waitFor();
}

async function download(page: Page) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'CSV').click()]);
  return parse(await readFile(await file.path()), { bom: true, columns: true });
}

test("an evening's cash-up equals its payments less its refunds", async () => {
  const cinema = { onlineFee: 50, taxRateBasisPoints: 2000, locale: 'en-GB' };
  const early = await createShow(usher, { cinema, startsAt: '2027-06-01T10:00:00Z' });
  const { showId, cinemaId, movieId } = early;
  const lateId = await addShow(usher, early, 9, 1200);
  await mutate(usher.operator, 'updateMovie', { movieId, title: '=Tide' });
  const manager = await keyHolder(usher, 'MANAGER', [cinemaId], '=Ann');
  const taken = (id = showId) => takenSeats(usher.anonymous, id);

  // A web sale, which the counts follow.
  const network = await startNetwork(usher);
  const till = await openDesk(`${network.url}/staff`, manager);
  await see(till, '0 of 50 sold');
  const web = await open(`/shows/${showId}`);
  await checkOut(web, ['A5', 'A6']);
  await button(web, 'Pay £21.00').click();
  await button(web, /approve/i).click();
  await heading(web, 'You’re booked').waitFor();
  const webCode = await web.locator('.usher-admission code').first().textContent();
  await web.close();
  await see(till, '2 of 50 sold');
  await check(till);

  // Two best seats, by keyboard alone, in three presses.
  await link(till, /11:00/).press('Enter');
  await seat(till, 'A1').waitFor();
  await till.keyboard.press('2');
  await see(till, '£20.00');
  await check(till);
  await till.keyboard.press('Enter');
  const sold = await heading(till, /^Sold/).textContent();
  const [kept, returned] = sold.match(/[A-E]\d+/g);
  await check(till);
  await till.evaluate('window.print = () => (window.printed = true)');
  await till.keyboard.press('Enter');
  await expect.poll(() => till.evaluate('window.printed')).toBe(true);
  const codes = await till.locator('.stubs code').allTextContents();
  expect(codes).toHaveLength(2);

  // A double click, and the answer to it lost.
  await seat(till, 'A1').click();
  await see(till, '1 seat');
  const lost = network.loseAnswerTo('confirmHold');
  await button(till, /^Card$/).dblclick();
  await lost;
  await heading(till, 'Sold A1').waitFor();

  // A seat is blocked and unblocked, then reserved, and paid for on arrival.
  await button(till, 'Block seats').click();
  await seat(till, 'A10').click();
  await till.getByLabel('Reason').fill('Wet');
  await till.getByLabel('Reason').press('Enter');
  await see(till, /A10 Wet/);
  expect(await taken()).toMatchObject({ A10: 'BLOCKED' });
  await seat(till, 'A10').click();
  await check(till);
  await button(till, 'Unblock A10').click();
  await heading(till, 'Block seats').waitFor();
  await button(till, 'Back to selling').click();
  await seat(till, 'A10').click();
  await see(till, '1 seat');
  // The till draws a seat before the server has held it.
  await expect.poll(() => taken()).toMatchObject({ A10: 'HELD' });
  const { id: holdId } = await usher.services.db.hold.findFirst({ where: { status: 'ACTIVE' } });
  await mutate(usher.operator, 'releaseHold', { holdId });
  await button(till, 'Hold them again').click();
  await button(till, 'Reserve').click();
  await till.getByLabel('Name').fill('Ada Byron');
  await till.getByLabel('Phone').fill('0113 496 0000');
  await check(till);
  await button(till, 'Reserve the seats').click();
  await see(till, /to pay by .*10:30/);
  await go(till, 'Bookings');
  await see(till, 'Ada Byron');
  await check(till);
  await findBooking(till, '496 0000', /Ada Byron/);
  await check(till);
  await button(till, 'Cash').click();
  await see(till, 'Paid · Cash');

  // The web sale is exchanged for dearer seats in the later show, and sent again.
  await scan(manager, webCode, showId);
  await findBooking(till, 'zoe@', /Zoë/);
  await go(till, 'Exchange');
  await till.getByLabel('Show', { exact: true }).selectOption(lateId);
  for (const label of ['B1', 'B2']) await seat(till, label).click();
  await see(till, 'To pay £4.00');
  await see(till, 'Used at the door already: A5');
  await check(till);
  await button(till, /^Card$/).click();
  await see(till, 'From the old booking · Online');
  expect(await taken(lateId)).toEqual({ B1: 'BOOKED', B2: 'BOOKED' });
  await button(till, 'Send again').click();
  await till.getByLabel('Email').press('Enter');
  await see(till, 'on their way to zoe@example.com');
  await button(till, 'Done').click();

  // Part refunds: one seat of the two, and then a little for the other.
  await findBooking(till, kept, new RegExp(kept));
  await button(till, 'Cancel seats').click();
  await till.getByLabel(new RegExp(`^${returned} `)).check();
  await see(till, 'To refund £10.00');
  await check(till);
  await button(till, 'Cancel these seats').click();
  await see(till, 'Give back £10.00 in cash');
  await check(till);
  await button(till, 'Record as paid').click();
  await see(till, 'Refunded · Cash');
  expect(await taken()).not.toHaveProperty(returned);
  await button(till, 'Refund').click();
  await till.getByLabel('Amount').fill('2.55');
  await till.getByLabel('Reason').fill('A squeaky seat');
  await button(till, 'Make the refund').click();
  await see(till, 'Give back £2.55');
  await button(till, 'Record as paid').click();
  await button(till, 'Record as paid').waitFor({ state: 'detached' });

  // A check-in, the same ticket again, and a ticket from before the exchange.
  await go(till, 'Door');
  for (const [code, verdict] of [
    [codes[0], 'Admitted'],
    [codes[0], 'Already used'],
    [webCode, /Exchanged.*B1, B2.*19:00/],
  ]) {
    await till.getByLabel('Ticket code').fill(code);
    await till.keyboard.press('Enter');
    await till.locator('.verdict', { hasText: verdict }).waitFor();
  }

  // The later show is cancelled. The online money goes back by itself, and the card's by hand.
  await go(till, 'Programme');
  await button(till, /^19:00/).click();
  await button(till, 'Cancel the show…').click();
  await see(till, '£25.00 will be refunded');
  await till.getByRole('textbox', { name: 'Reason' }).fill('The projector broke');
  await button(till, 'Cancel the show').click();
  await till.getByRole('dialog').waitFor({ state: 'detached' });
  await findBooking(till, 'B1', /Zoë/);
  await see(till, 'Give back £4.00 on the card terminal');
  await button(till, 'Record as paid').click();
  await see(till, 'Refunded · Card');
  await finishJobs(usher);

  await go(till, 'Takings');
  await heading(till, 'By seller').waitFor();
  await check(till);
  const figures = await till.locator('.tiles dd').allTextContents();
  expect(figures.slice(0, 3)).toEqual(['£27.45', '£65.00', '£37.55']);
  const entries = await usher.services.db.ledgerEntry.findMany({ where: { cinemaId } });
  const sumOf = (kind) => entries.reduce((sum, e) => sum + (e.kind === kind ? e.amount : 0n), 0n);
  expect([sumOf('PAYMENT'), sumOf('REFUND')]).toEqual([6500n, 3755n]);
  await expectBooksToBalance(usher);
  expect(await download(till)).toMatchObject([
    { Seller: "'=Ann", Method: 'Cash', Taken: '30', Refunded: '12.55', Balance: '17.45' },
    { Seller: "'=Ann", Method: 'Card', Taken: '14', Refunded: '4', Balance: '10' },
    { Seller: 'Online', Method: 'Online', Taken: '21', Refunded: '21', Balance: '0' },
  ]);

  await go(till, 'Sales report');
  await till.getByRole('img', { name: 'Occupancy by show' }).waitFor();
  await check(till);
  expect(await download(till)).toMatchObject([
    { Film: "'=Tide", Time: '11:00', Admissions: '3', 'Checked in': '1', Gross: '27.45' },
  ]);
});

test("a door key gets no till or takings, and a manager nothing of another cinema's", async () => {
  const [ours, theirs] = [await createShow(usher), await createShow(usher)];
  const booking = await sellSeats(usher.operator, theirs.showId, ['A1']);
  const door = await openDesk(`/staff/shows/${ours.showId}`, await keyHolder(usher, 'DOOR'));
  await heading(door, 'Your key doesn’t open this page').waitFor();
  await door.goto(`${usher.url}/staff/cash-up`);
  await heading(door, 'Your key doesn’t open this page').waitFor();

  const page = await openDesk('/staff/cash-up', await keyHolder(usher, 'MANAGER', [ours.cinemaId]));
  await see(page, 'No money has moved on this day.');
  await page.goto(`${usher.url}/staff/bookings/${booking.id}`);
  await heading(page, 'There is no such booking here').waitFor();
  await page.goto(`${usher.url}/staff/shows/${theirs.showId}`);
  await heading(page, 'There is no such show here').waitFor();
});
