import { expect, test } from 'vitest';
import { button, checkOut, expectAccessible, startSite } from '../site/support.ts';
import { signIn, submit } from '../staff/desk.ts';
import { DESKTOP, PHONE } from '../support/browser.ts';
import { createShow, grid } from '../support/fixtures.ts';
import { keyHolder } from '../support/keys.ts';

const { usher, open } = await startSite();

test('a manager makes a show unreserved, and the site and the till ask how many', async () => {
  const seats = grid(2, 6).map((seat, i) => ({ ...seat, access: i ? 'STANDARD' : 'WHEELCHAIR' }));
  const prices = [{ category: 'Standard', amount: 0 }];
  const { showId, cinemaId } = await createShow(usher, { seats, prices });
  const manager = await keyHolder(usher, 'MANAGER', [cinemaId]);
  const staff = await signIn(await open('/staff/schedule', DESKTOP), manager);
  await button(staff, /The Long Tide/).click();
  await staff.getByLabel('Seating').selectOption('Unreserved');
  await staff.getByLabel('Places').fill('8');
  await submit(staff, 'Save');

  const page = await open(`/shows/${showId}`, PHONE);
  const places = page.getByRole('group', { name: 'Places' });
  await places.getByRole('button', { name: 'More' }).click({ clickCount: 3 });
  await places.getByText('5 left').waitFor();

  await staff.goto(`${usher.url}/staff/shows/${showId}`);
  await button(staff, '2').click();
  await staff.getByText('3 places left').waitFor();
  await places.getByText('3 left').waitFor();
  await expectAccessible(page);

  await checkOut(page, []);
  await page.keyboard.press('Enter');
  await page
    .getByRole('img', { name: /QR code/ })
    .nth(2)
    .waitFor();
  for (const reader of [page, staff]) {
    expect(await reader.locator('body').innerText()).toMatch(/Unreserved/);
    expect(await reader.locator('body').innerText()).not.toMatch(/Unreserved \d/);
  }
});
