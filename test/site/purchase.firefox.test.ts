import { afterAll, expect, test } from 'vitest';
import { buildIfStale } from '../support/build.ts';
import { startFirefox } from '../support/firefox.ts';
import { createShow } from '../support/fixtures.ts';
import { holdSeats, takenSeats } from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';

await buildIfStale();
const [usher, open] = await Promise.all([
  startTestUsher({ env: { USHER_PAYMENTS: 'sandbox' } }),
  startFirefox(),
]);
afterAll(() => usher.stop());

test('in Firefox, a customer sees a seat go, buys two others and cancels one', async () => {
  const prices = [
    { category: 'Standard', ticketType: 'Adult', amount: 1000 },
    { category: 'Standard', ticketType: 'Child', amount: 600 },
  ];
  const { showId } = await createShow(usher, { prices });
  const taken = () => takenSeats(usher.anonymous, showId);
  const { page, press, sees } = await open(usher.url);
  await page.locator('a.usher-showtime').click();
  await page.locator('[data-seat=C5]').click();
  await page.locator('[data-seat=C6]').click();
  await page.locator('[aria-label="Ticket type for C5"]').fill('Child');
  await holdSeats(usher.operator, showId, ['A1']);
  await page.locator('[data-seat=A1][data-status=HELD]').wait();
  await press('Continue');
  await page.locator('[name=name]').fill('Zoë O’Neill');
  await page.locator('[name=email]').fill('zoe@example.com');
  await press('Pay £16.00');
  await page.locator('button[value=approve]').click();

  await sees('You’re booked');
  await page.locator('[alt="QR code for seat C6"]').wait();
  expect(await taken()).toEqual({ A1: 'HELD', C5: 'BOOKED', C6: 'BOOKED' });

  await press('Cancel tickets');
  await page.locator('dialog input').click();
  await sees('You’ll get £6.00 back.');
  await press('Cancel 1 ticket');
  await expect.poll(taken).toEqual({ A1: 'HELD', C6: 'BOOKED' });
});
