import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { reserve } from '../box-office/support.ts';
import { button, checkOut, expectAccessible, heading, seat } from '../site/support.ts';
import { startSite, toCheckout } from '../site/support.ts';
import { check, fill, signIn, submit } from '../staff/desk.ts';
import { axeViolations, PHONE } from '../support/browser.ts';
import { createShow } from '../support/fixtures.ts';
import { keyHolder } from '../support/keys.ts';
import { changeCard, issue, takingsOf } from './support.ts';

const { usher, open } = await startSite();

const CODE = /^(\w{4}-){3}\w{4}$/;
const see = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();

test('a customer buys a card, books with it, and sees what is left', async () => {
  const { showId, cinemaId } = await createShow(usher);
  const page = await open(`/cinemas/${cinemaId}`, PHONE);
  await page.getByRole('link', { name: 'Gift cards' }).click();
  await page.getByLabel('Amount in GBP').fill('£12,50');
  await button(page, 'Go to payment').click();
  await see(page, 'Enter an email address');
  await expectAccessible(page);
  await page.getByLabel('Email to send it to').fill('jo@example.com');
  await button(page, 'Go to payment').click();
  await button(page, 'Approve').click();
  await see(page, 'Your £12.50 gift card is ready');
  const code = await page.getByText(CODE).innerText();

  await page.goto(`${usher.url}/shows/${showId}`);
  await seat(page, 'C1').click();
  await toCheckout(page).click();
  await heading(page, 'Checkout').waitFor();
  await button(page, 'Have a code?').click();
  await page.keyboard.type(`${code}\n`);
  await button(page, 'Remove gift card').click();
  await button(page, 'Pay £10.00').waitFor();
  await button(page, 'Have a code?').click();
  await page.keyboard.type(`${code}\n`);
  await button(page, 'Confirm booking').waitFor();
  await page.getByLabel('Name').fill('Jo');
  await page.getByLabel('Email').fill('jo@example.com');
  await expectAccessible(page);
  await button(page, 'Confirm booking').click();
  await heading(page, 'You’re booked').waitFor();

  await page.goto(`${usher.url}/gift-cards/${cinemaId}?lang=de`);
  await page.getByLabel('Code der Geschenkkarte').fill(code);
  await page.keyboard.press('Enter');
  await see(page, /noch 2,50/);
});

test('a customer whose card is stopped as they confirm is told that the amount has changed', async () => {
  const { showId, cinemaId } = await createShow(usher);
  const card = await issue(usher.operator, cinemaId, 1000);
  const page = await open(`/shows/${showId}`);
  await checkOut(page, ['C1']);
  await button(page, 'Have a code?').click();
  await page.keyboard.type(`${card.secret}\n`);
  await page.route('**/graphql', async (route) => {
    if (route.request().postData()?.includes('confirmHold')) {
      await changeCard(usher.operator, 'stopGiftCard', { giftCardId: card.id });
    }
    await route.continue();
  });
  await button(page, 'Confirm booking').click();
  await button(page, 'Pay £10.00').waitFor();
  expect(await page.getByText('The amount has changed').count()).toBe(1);
});

test('staff sell a card, replace it, take the rest in cash, and import old balances', async () => {
  const { showId, cinemaId } = await createShow(usher);
  const page = await open('/staff/gift-cards');
  await signIn(page, await keyHolder(usher, 'MANAGER', [cinemaId]));
  await button(page, 'Sell a gift card').click();
  await fill(page, { Amount: '15' });
  await page.keyboard.press('Enter');
  const lost = await page.getByText(CODE).innerText();
  await page.keyboard.press('Escape');
  await button(page, `Open ${lost.slice(-4)}`).click();
  await button(page, 'Stop the card').click();
  await button(page, 'Replace the card').waitFor();
  expect(await axeViolations(page)).toEqual([]);
  await button(page, 'Replace the card').click();
  const code = await page.getByText(CODE).innerText();
  await page.keyboard.press('Escape');
  await button(page, 'Import balances').click();
  await check(page, 'Card number;Balance\n6001234567890;7,50\n');
  await see(page, '1 new card worth £7.50');
  await submit(page, 'Apply');
  await see(page, '£22.50');

  await page.goto(`${usher.url}/staff/shows/${showId}`);
  await seat(page, 'C1').click();
  await seat(page, 'C2').click();
  await page.getByRole('button', { name: 'Code', exact: true }).click();
  await page.keyboard.type(`${code}\n`);
  await see(page, 'To pay £5.00');
  await button(page, 'Cash').click();
  await see(page, 'Gift card and Cash');
  expect(await takingsOf(usher.operator, cinemaId)).toMatchObject({
    byMethod: [{ method: 'CASH', balance: 2000 }],
    outstanding: 750,
  });

  const reservation = await reserve(usher.operator, showId, ['D1']);
  await page.goto(`${usher.url}/staff/bookings/${reservation.id}`);
  await button(page, 'Use a gift card').click();
  await page.keyboard.type('6001234567890\n');
  await see(page, 'To pay £2.50');
  await button(page, 'Cash').click();
  await expect.poll(() => takingsOf(usher.operator, cinemaId)).toMatchObject({ outstanding: 0 });
});
