import { afterAll, expect, test } from 'vitest';
import { buildIfStale } from '../support/build.ts';
import { startFirefox } from '../support/firefox.ts';
import { createShow } from '../support/fixtures.ts';
import { takenSeats } from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';
import { servePages } from './serve-pages.ts';

await buildIfStale();
const site = await servePages();
const [usher, open] = await Promise.all([
  startTestUsher({ env: { USHER_PAYMENTS: 'sandbox', USHER_ALLOWED_ORIGINS: site.origin } }),
  startFirefox(),
]);
afterAll(() => Promise.all([usher.stop(), site.stop()]));

test('in Firefox, the plain HTML example is themed and sells a ticket', async () => {
  const { cinemaId, showId } = await createShow(usher);
  const { page } = await open(await site.example(usher.url, cinemaId));
  // A locator by itself waits for the document to change, and so misses a shadow root's changes.
  async function inside(selector: string) {
    const find = (it) => document.querySelector('usher-showtimes')?.shadowRoot?.querySelector(it);
    return (await page.waitForFunction(find, {}, selector)).asElement().asLocator();
  }
  await (await inside('a.usher-showtime')).click();
  await (await inside('[data-seat=C1]')).click();
  await inside('[role=timer]');
  const proceed = await inside('.usher-primary[aria-disabled=false]');
  const accent = proceed.map((button) => getComputedStyle(button).backgroundColor);
  expect(await accent.wait()).toBe('rgb(11, 110, 102)');
  await proceed.click();
  await (await inside('[name=name]')).fill('Zoë O’Neill');
  await (await inside('[name=email]')).fill('zoe@example.com');
  await page.keyboard.press('Enter');
  await page.locator('button[value=approve]').click();
  await inside('[alt="QR code for seat C1"]');
  expect(await takenSeats(usher.anonymous, showId)).toEqual({ C1: 'BOOKED' });
});
