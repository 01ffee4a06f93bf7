import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { button, expectAccessible, heading, seat, startSite, toCheckout } from '../site/support.ts';
import { check, fill, signIn, submit } from '../staff/desk.ts';
import { axeViolations, PHONE } from '../support/browser.ts';
import { create, createShow } from '../support/fixtures.ts';
import { keyHolder } from '../support/keys.ts';
import { setAside } from '../support/set-asides.ts';
import { usesOf } from './support.ts';

const { usher, open } = await startSite();

const see = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();

async function typeCode(page: Page, code: string) {
  await page.getByLabel('Code, gift card or membership number').fill(code);
  await page.keyboard.press('Enter');
}

test('a manager sets up members, and the till gives their price to one sale only', async () => {
  const { showId, cinemaId } = await createShow(usher, {
    prices: [
      { category: 'Standard', amount: 1000 },
      { category: 'Standard', ticketType: 'Member', amount: 700, channels: ['TILL'] },
    ],
  });
  const page = await open('/staff/codes');
  await signIn(page, await keyHolder(usher, 'MANAGER', [cinemaId]));
  await button(page, 'Add a discount').click();
  await page.getByText('Unlock tickets').click();
  await page.getByText('Only some shows or tickets').click();
  await fill(page, {
    Name: 'Friends',
    'Ticket type to unlock': 'Member',
    'Tickets per show': '1',
    'Codes work until': '2027-07-01T18:00',
  });
  expect(await axeViolations(page)).toEqual([]);
  await submit(page, 'Save');

  await button(page, 'Members: Friends').click();
  await check(page, 'Member no;Name;Expires\n4417;Ann;30/06/2028\n');
  await see(page, /1 new member/);
  await submit(page, 'Apply');
  await button(page, 'Single-use codes: Friends').click();
  await fill(page, { 'How many more': '2' });
  await button(page, 'Make codes').click();
  const download = page.waitForEvent('download');
  await button(page, 'Download CSV').click();
  const csv = readFileSync(await (await download).path(), 'utf8');
  expect(csv).toMatch(/code,used\n(\w{4}-\w{4}-\w{4},no\n){2}$/);
  await page.keyboard.press('Escape');
  await button(page, 'Edit: Friends').click();
  await fill(page, { 'Most orders': '5' });
  await submit(page, 'Save');
  await see(page, '0 of 5 orders');
  const { validUntil } = await usher.services.db.discount.findFirst({ where: { cinemaId } });
  expect(validUntil).toEqual(new Date('2027-07-01T17:00Z'));

  await page.goto(`${usher.url}/staff/shows/${showId}`);
  await page.getByRole('button', { name: 'Code', exact: true }).click();
  await page.keyboard.type('4417\n');
  await button(page, 'Remove code').waitFor();
  await page.keyboard.type('2');
  await see(page, '£17.00');
  await page.keyboard.type('\n3');
  await see(page, '£30.00');
  expect(await usesOf(usher, cinemaId)).toEqual([1, 1]);
});

test("a customer's code opens early seats, and another makes them free", async () => {
  const salesOpenAt = new Date(+usher.clock.now() + 3_600_000);
  const { showId, cinemaId } = await createShow(usher, { show: { salesOpenAt } });
  const opens = { cinemaId, unlocksPresale: true, unlocksSetAside: 'CAST' };
  await create(usher, 'Discount', { ...opens, code: 'CAST', percentOff: 10 });
  await create(usher, 'Discount', { ...opens, code: 'GUEST', percentOff: 100 });
  await setAside(usher.operator, { showId, seats: ['C1', 'C2'], code: 'CAST' });

  const page = await open(`/shows/${showId}`, PHONE);
  await see(page, 'Not on sale yet');
  await button(page, 'Have a code?').click();
  await typeCode(page, 'CAT');
  await see(page, 'We do not know this code');
  await typeCode(page, 'cast');
  await see(page, 'Code CAST applied');
  await seat(page, 'C1').click();
  await see(page, '£9.00');
  await page.reload();
  await expect.poll(() => seat(page, 'C2').getAttribute('data-status')).toBe('AVAILABLE');
  await seat(page, 'C2').click();
  await see(page, '£18.00');
  await toCheckout(page).click();

  await see(page, 'You save £2.00.');
  await button(page, 'Remove code').click();
  await see(page, 'only with the code that unlocked them');
  await button(page, 'Have a code?').click();
  await expectAccessible(page);
  await typeCode(page, 'guest');
  await page.getByLabel('Name').fill('Zoë');
  await page.getByLabel('Email').fill('zoe@example.com');
  await button(page, 'Confirm booking').waitFor();
  expect(await page.getByText('The total has changed').count()).toBe(0);
  await button(page, 'Confirm booking').click();
  await heading(page, 'You’re booked').waitFor();
});
