import { expect, test } from 'vitest';
import { button, checkOut, expectAccessible, startSite } from '../site/support.ts';
import { fill, sellAtTill, signIn, submit } from '../staff/desk.ts';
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

test('staff block, set aside, exchange and enter places by their count', async () => {
  const show = { seating: 'UNRESERVED', capacity: 20 };
  const { showId, cinemaId } = await createShow(usher, { show });
  const manager = await keyHolder(usher, 'MANAGER', [cinemaId]);
  const { id } = await sellAtTill(manager, showId, ['Unreserved 1', 'Unreserved 2']);
  const page = await signIn(await open(`/staff/shows/${showId}`, DESKTOP), manager);
  const namesNoPlace = async () => {
    expect(await page.locator('body').innerText()).not.toMatch(/Unreserved \d/);
  };

  await button(page, 'Block seats').click();
  await fill(page, { Places: '3', Reason: 'Prams' });
  await page.keyboard.press('Enter');
  await page.getByText('15 seats free').waitFor();
  await page.getByText('3 unreserved places Prams').waitFor();
  await namesNoPlace();
  await button(page, 'Unblock').click();
  await page.getByText('18 seats free').waitFor();

  await button(page, 'Back to selling').click();
  await button(page, 'Set seats aside').click();
  await fill(page, { Places: '12', Name: 'Press', 'For whoever has this code': 'CRITICS' });
  await page.keyboard.press('Enter');
  await page.getByText('12 unreserved places Press').waitFor();
  await namesNoPlace();
  await button(page, 'Return to sale').click();
  await page.getByText('18 seats free').waitFor();

  await page.goto(`${usher.url}/staff/bookings/${id}/exchange`);
  await fill(page, { Places: '3' });
  await page.getByText('To pay £10.00').waitFor();
  await namesNoPlace();
  await button(page, 'Cash').click();
  await button(page, /^Cancel/).click();
  await page.getByText('Tick the seats to cancel').waitFor();
  await namesNoPlace();

  usher.clock.advance({ minutes: 27 * 60 });
  await page.goto(`${usher.url}/staff/shows/${showId}`);
  await button(page, 'Enter a late sale').click();
  await fill(page, { Places: '4' });
  await namesNoPlace();
  await button(page, 'Cash').click();
  await page.getByText('13 seats free').waitFor();
});
