import { afterAll, expect, test } from 'vitest';
import { buildIfStale } from '../support/build.ts';
import { startFirefox } from '../support/firefox.ts';
import { createShow } from '../support/fixtures.ts';
import { keyHolder } from '../support/keys.ts';
import { takenSeats } from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';

await buildIfStale();
const [usher, open] = await Promise.all([startTestUsher(), startFirefox()]);
afterAll(() => usher.stop());

test('in Firefox, a cashier sells by keyboard and by mouse, and the door admits the party', async () => {
  const { showId } = await createShow(usher, { startsAt: new Date(+usher.clock.now() + 600_000) });
  const { page, press, sees } = await open(`${usher.url}/staff/shows/${showId}`);
  await page.locator('[name=key]').fill((await keyHolder(usher, 'BOX_OFFICE')).token);
  await press('Use the key');
  await page.locator('[data-seat=A1]').click();
  await sees('£10.00');
  await press('Card');
  await sees('Sold A1');

  await page.keyboard.type('2');
  await page.keyboard.press('Enter');
  await page.locator('.receipt ::-p-text(£20.00)').wait();
  const taken = await takenSeats(usher.anonymous, showId);
  expect(Object.values(taken)).toEqual(['BOOKED', 'BOOKED', 'BOOKED']);

  const { code } = await usher.services.db.ticket.findFirst({ where: { label: { not: 'A1' } } });
  await press('Door');
  await sees('Scan a ticket');
  await page.keyboard.type(`]Q1${code}`);
  await page.keyboard.press('Enter');
  await press('Admit the other 1');
  await page.locator('.turnout progress[value="2"]').wait();
});
