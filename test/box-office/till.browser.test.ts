import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { button, heading, link, seat, startSite } from '../site/support.ts';
import { signIn } from '../staff/desk.ts';
import { sidewaysScroll, smallTargets } from '../support/browser.ts';
import { createShow, grid } from '../support/fixtures.ts';
import { keyHolder } from '../support/keys.ts';
import { SLOW, startNetwork } from '../support/network.ts';
import { takenSeats } from '../support/sales.ts';
import { run } from '../tickets/support.ts';

const { usher, open } = await startSite();

const PRICES = [
  { category: 'Standard', ticketType: 'Adult', amount: 1300 },
  { category: 'Standard', ticketType: 'Child', amount: 900 },
];

async function openTill(options = {}, link = {}) {
  const { showId } = await createShow(usher, { prices: PRICES, ...options });
  const network = await startNetwork(usher, link);
  const page = await open(`${network.url}/staff/shows/${showId}`);
  await signIn(page, await keyHolder(usher, 'BOX_OFFICE'));
  await seat(page, 'A1').waitFor();
  const taken = () => takenSeats(usher.anonymous, showId);
  async function payments() {
    const where = { showId, kind: 'PAYMENT' } as const;
    const entries = await usher.services.db.ledgerEntry.findMany({ where });
    return entries.map(({ amount }) => Number(amount)).sort((a, b) => a - b);
  }
  return { page, network, showId, taken, payments };
}

const see = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();

test('on a slow link, sales typed one after another are all made, and "12" is twelve', async () => {
  const { page, payments } = await openTill({ seats: grid(4, 16) }, SLOW);
  await page.keyboard.type('2\n3\n12\n');
  await see(page, '£156.00');
  await heading(page, /^Sold/).waitFor();
  expect(await payments()).toEqual([2600, 3900, 15600]);
  await page.keyboard.type('1');
  await see(page, /Before this: Sold .* £156.00 · Cash/);
});

test('a number that is refused sells nothing, not even the seats chosen before it', async () => {
  const { page, payments } = await openTill({ seats: grid(2, 4) }, SLOW);
  await button(page, '2').click();
  await see(page, '£26.00');
  await page.keyboard.type('9\n');
  await see(page, 'Nothing was sold: the till could not hold 9 seats');
  await page.keyboard.press('Enter');
  await button(page, 'Keep the earlier 2 seats').click();
  expect(await payments()).toEqual([]);
  await button(page, 'Cash').click();
  await heading(page, /^Sold/).waitFor();
  expect(await payments()).toEqual([2600]);
});

test('a barcode that is scanned at the till sells nothing', async () => {
  const { page, payments } = await openTill();
  for (const scanned of ['CD3F-GH4J-KM2P-QRT3', '5012345678903', 'CD"F)GH\'J)K?éP)ART"']) {
    await page.keyboard.press('2');
    await see(page, '£26.00');
    await button(page, 'Cash').press('ArrowLeft');
    await page.keyboard.type(`${scanned}\n`);
    await page.locator('.side .usher-notice', { hasText: 'That is no number of seats' }).waitFor();
  }
  await page.keyboard.type('1\n');
  await heading(page, /^Sold/).waitFor();
  expect(await payments()).toEqual([1300]);
});

test('a barcode that begins with digits leaves the basket as it is', async () => {
  const { page, payments } = await openTill();
  await seat(page, 'A1').click();
  await see(page, 'Total £13.00');
  // All in one task, since a busy machine could put a person's pause between keys sent one by one.
  await page.evaluate(() => {
    for (const key of [...'3412345678903', 'Enter']) {
      document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
    }
  });
  await see(page, 'That is no number of seats');
  await button(page, 'Cash').click();
  await heading(page, 'Sold A1').waitFor();
  await seat(page, 'E1').focus();
  await page.keyboard.type('2\n');
  await see(page, '£26.00');
  await heading(page, /^Sold/).waitFor();
  expect(await payments()).toEqual([1300, 2600]);
});

test('a total that changes after Cash is pressed is shown, and asked for again', async () => {
  const { page, payments } = await openTill({}, { delayMs: 600 });
  await seat(page, 'A1').click();
  await page.getByLabel('Ticket for A1').selectOption('Child');
  await button(page, 'Cash').dispatchEvent('click');
  await see(page, 'Nothing was sold: the total is now £9.00');
  expect(await payments()).toEqual([]);
});

test('offline, the till shows what was chosen, obeys Clear, and sells nothing later', async () => {
  const { page, network, taken, payments } = await openTill();
  await seat(page, 'A1').click();
  await see(page, 'Total £13.00');
  network.cut();
  await page.getByLabel('Ticket for A1').selectOption('Child');
  expect(await page.getByLabel('Ticket for A1').inputValue()).toBe('Child');
  await button(page, 'Cash').click();
  await see(page, 'No connection, so nothing was sold');
  await button(page, 'Clear').click();
  await heading(page, 'New sale').waitFor();
  network.restore();
  await expect.poll(taken).toEqual({});
  expect(await payments()).toEqual([]);
});

test('a sale with no answer is stopped by Clear, or gets its receipt if it was made', async () => {
  const { page, network, taken, payments } = await openTill();
  await seat(page, 'A1').click();
  await see(page, 'Total £13.00');
  network.cut();
  await button(page, 'Cash').click();
  await see(page, 'No answer yet');
  await button(page, 'Clear').click();
  network.restore();
  await see(page, 'Nothing was sold');
  expect(await taken()).toEqual({});

  await seat(page, 'B1').click();
  await see(page, 'Total £13.00');
  const lost = network.loseAnswerTo('confirmHold').then(network.cut);
  await button(page, 'Card').click();
  await lost;
  const url = page.url();
  await page.goto('about:blank');
  network.restore();
  await page.goto(url);
  await heading(page, 'Sold B1').waitFor();
  expect(await payments()).toEqual([1300]);
});

test('each tab has its own basket, which outlasts a reload but not signing out', async () => {
  const { page, taken } = await openTill();
  await seat(page, 'A1').click();
  await see(page, 'Total £13.00');
  const other = await page.context().newPage();
  await other.goto(page.url());
  await seat(other, 'B1').click();
  await other.getByLabel('Ticket for B1').waitFor();
  expect(await other.getByLabel('Ticket for A1').count()).toBe(0);
  await page.reload();
  await page.getByLabel('Ticket for A1').waitFor();
  await link(page, 'Find a booking').click();
  expect(await taken()).toEqual({ A1: 'HELD', B1: 'HELD' });
  await button(page, 'Sign out').click();
  await expect.poll(taken).toEqual({});
});

test('best seats are dearer than most only when asked, and blocks show at once', async () => {
  const seats = grid(3, 2).map((s) => (s.row === 'B' ? { ...s, category: 'Sofa', group: 'B' } : s));
  const { page, showId } = await openTill({
    seats,
    prices: [...PRICES, { category: 'Sofa', ticketType: 'Adult', amount: 2000 }],
  });
  await button(page, 'Block seats').click();
  await heading(page, 'Block seats').waitFor();
  const block = { showId, seats: ['A1', 'C1'], reason: 'Wet' };
  await run(usher.operator, 'blockSeats', block, '__typename');
  await see(page, 'A1, C1 Wet');
  await button(page, 'Back to selling').click();
  expect(await seat(page, 'A1').getAttribute('aria-label')).toMatch(/Blocked$/);

  await button(page, '2').click();
  await button(page, 'Split the party').waitFor();
  await page.getByLabel('Dearest seat to pick').selectOption('Up to £20.00');
  await button(page, '2').click();
  await see(page, '£40.00');
});

test('that it is too late to reserve is said before any details are typed', async () => {
  const { page } = await openTill({ startsAt: '2027-06-01T09:20:00Z' });
  await seat(page, 'A1').click();
  await button(page, 'Reserve').click();
  await see(page, 'Reservations close 30 minutes before the show');
});

test('on a phone, the basket fits with a long ticket type, and its controls suit a finger', async () => {
  const ticketType = 'Senior citizen or registered carer';
  const { page } = await openTill({ prices: [{ ...PRICES[0], ticketType }] });
  await page.setViewportSize({ width: 390, height: 720 });
  await button(page, '2').click();
  await see(page, 'Total £26.00');
  expect(await sidewaysScroll(page)).toBe(0);
  expect(await smallTargets(page)).toEqual([]);
});
