import { afterAll, beforeAll, expect, test } from 'vitest';
import { axeViolations, launchBrowser, PHONE, sidewaysScroll } from '../support/browser.ts';
import { createShow } from '../support/fixtures.ts';
import { startMailbox } from '../support/mailbox.ts';
import { startTestUsher } from '../support/usher.ts';
import { book, readQr } from '../tickets/support.ts';

let mailbox, usher, browser;
beforeAll(async () => {
  mailbox = await startMailbox();
  [usher, browser] = await Promise.all([
    startTestUsher({ env: { SMTP_URL: mailbox.url, USHER_MAIL_FROM: 'tickets@example.com' } }),
    launchBrowser(),
  ]);
});
afterAll(async () => {
  await Promise.all([usher.stop(), browser.close()]);
  await mailbox.close();
});

test("on a phone, a mail fits, is legible in a pale colour, and its code and the API's scan", async () => {
  const cinema = {
    ...{ color: '#f5c518', locale: 'en-GB', onlineFee: 75, taxRateBasisPoints: 2000 },
    ...{ address: '12 Kirkgate, Leeds', phone: '0113 496 0000', termsUrl: 'https://example.com/t' },
  };
  const prices = [
    { category: 'Standard', ticketType: 'Student', amount: 700, doorNote: 'Show a student card' },
  ];
  const { showId } = await createShow(usher, { cinema, prices });
  const contact = { name: 'Ada Okafor', email: 'ada@example.com' };
  const { seats } = await book(await usher.guest(), usher.operator, showId, ['C1', 'C2'], {
    contact,
  });
  const page = await browser.newPage(PHONE);
  const scan = async () => readQr(await page.locator('img').first().screenshot());

  await page.setContent((await mailbox.find(contact.email, 'Your tickets')).html);
  expect(await sidewaysScroll(page)).toBe(0);
  expect(await axeViolations(page)).toEqual([]);
  expect(await scan()).toBe(seats[0].code);

  await page.setContent(`<img width="300" src="${seats[1].qrImage}">`);
  expect(await scan()).toBe(seats[1].code);
});
