import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { button, heading, link, seat, startSite } from '../site/support.ts';
import { fill, signIn, submit } from '../staff/desk.ts';
import { axeViolations, sidewaysScroll } from '../support/browser.ts';
import { createShow, mutate } from '../support/fixtures.ts';
import { keyHolder } from '../support/keys.ts';
import { addPerson, PASSWORD } from '../support/people.ts';
import { takenSeats } from '../support/sales.ts';

const { usher, open } = await startSite();

const see = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();

test('a cashier signs in, gets approval, hands the till over, and is shut out', async () => {
  const { showId, cinemaId } = await createShow(usher);
  const cinemaIds = [cinemaId];
  await addPerson(usher, 'MANAGER', { name: 'Bea', pin: '2468', cinemaIds });
  const office = await open(`${usher.url}/staff/people`);
  await signIn(office, await keyHolder(usher, 'MANAGER', cinemaIds));
  await button(office, 'Add a person').click();
  await fill(office, { Name: 'Ann', Username: 'ann', Password: PASSWORD });
  await submit(office, 'Add the person');
  await office.getByLabel('Complimentary tickets').click();
  await office.getByRole('checkbox', { checked: true }).waitFor();
  expect(await axeViolations(office)).toEqual([]);

  const till = await open(`${usher.url}/staff/shows/${showId}`);
  await fill(till, { Username: 'Ann', Password: PASSWORD });
  await till.keyboard.press('Enter');
  await seat(till, 'A1').click();
  await button(till, 'Complimentary').click();
  await see(till, 'A manager must approve complimentary tickets.');
  await fill(till, { PIN: '1111' });
  await till.keyboard.press('Enter');
  await see(till, 'That PIN is wrong.');
  await fill(till, { PIN: '2468' });
  await submit(till, 'Approve');
  await heading(till, /^Sold/).waitFor();

  await button(till, 'Switch').click();
  await fill(till, { PIN: '2468' });
  await till.keyboard.press('Enter');
  await link(till, 'Set-up').waitFor();

  await button(office, 'Remove Ann').click();
  await submit(office, 'Remove');
  await till.reload();
  await see(till, 'You have been signed out.');
});

test('a manager sets seats aside, enters a late sale, and reads the change log', async () => {
  const { showId, cinemaId } = await createShow(usher, { show: { visibility: 'LINK_ONLY' } });
  const manager = await keyHolder(usher, 'MANAGER', [cinemaId], 'Bea');
  const page = await signIn(await open(`${usher.url}/staff/shows/${showId}`), manager);
  await see(page, `${usher.url}/shows/${showId}`);
  await button(page, 'Set seats aside').click();
  await seat(page, 'C5').click();
  await fill(page, { Name: 'Press', 'For whoever has this code': 'press' });
  await fill(page, { 'Back on sale, hours before the start': '2' });
  await button(page, 'Set aside').click();
  await see(page, /Press, for the code PRESS, until/);
  expect(await takenSeats(usher.anonymous, showId)).toEqual({ C5: 'BLOCKED' });

  const prices = [{ category: 'Standard', amount: 1200 }];
  await mutate(manager, 'updateShow', { showId, prices, visibility: 'TILL_ONLY' });
  usher.clock.advance({ hours: 48 });
  await page.reload();
  await button(page, 'Enter a late sale').click();
  await seat(page, 'B2').click();
  await button(page, 'Cash').click();
  await see(page, /Entered as booking/);
  expect(await takenSeats(manager, showId)).toEqual({ B2: 'BOOKED' });

  await page.goto(`${usher.url}/staff/changes`);
  await see(page, /Prices: .*£10\.00.* → .*£12\.00/);
  await see(page, 'Visibility: Link only → Till only');
  expect(await axeViolations(page)).toEqual([]);
  await page.setViewportSize({ width: 360, height: 740 });
  expect(await sidewaysScroll(page)).toBe(0);
});
