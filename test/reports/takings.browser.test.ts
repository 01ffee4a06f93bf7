import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { addShow, sellSeats } from '../box-office/support.ts';
import { button, expectAccessible, link, startSite } from '../site/support.ts';
import { check, fill, signIn, submit } from '../staff/desk.ts';
import { DESKTOP } from '../support/browser.ts';
import { createShow } from '../support/fixtures.ts';
import { keyHolder } from '../support/keys.ts';

const { usher, open } = await startSite();

async function downloaded(page, name: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return (await readFile(await download.path(), 'utf8')).trim().split('\n');
}

test('a manager imports old sales, makes the return, and counts the cash', async () => {
  const cinema = { taxRateBasisPoints: 2000, tillFee: 100 };
  const show = await createShow(usher, { cinema, show: { reference: 'S1' } });
  await addShow(usher, show, 30, 1000);
  await sellSeats(usher.operator, show.showId, ['A1', 'A2']);
  await sellSeats(usher.operator, show.showId, ['B1'], 'COMPLIMENTARY');
  const manager = await keyHolder(usher, 'MANAGER', [show.cinemaId], 'Mo');
  const page = await signIn(await open('/staff/import', DESKTOP), manager);

  await button(page, 'Upload a file').click();
  await check(page, 'order,show,seat,ticket type,price\nW1,S1,A1,Adult,12');
  await page.getByRole('row', { name: /2 Seat A1 is already sold/ }).waitFor();
  await check(page, 'order,show,seat,ticket type,price\nW1,S1,C1,Adult,12');
  await submit(page, 'Apply');
  await page.getByText('1 ticket for 1 show, worth £12.00.').waitFor();
  await page.goto(`${usher.url}/staff/shows/${show.showId}/door-list`);
  await page.getByRole('row', { name: /C1.*Old order W1/ }).waitFor();

  await link(page, 'Takings').click();
  await link(page, 'Distributor’s return').click();
  await page.getByRole('row', { name: /Complimentary 1/ }).waitFor();
  expect((await downloaded(page, 'Download CSV')).slice(1)).toEqual([
    'Roxy,The Long Tide,2027-06-02,10:00,Screen 1,Adult,GBP,12,1,0,12,2,10',
    'Roxy,The Long Tide,2027-06-02,10:00,Screen 1,Adult,GBP,10,2,0,20,3.34,16.66',
    'Roxy,The Long Tide,2027-06-02,10:00,Screen 1,Adult,GBP,0,1,1,0,0,0',
    'Roxy,The Long Tide,2027-06-02,16:00,Screen 1,No admissions,GBP,0,0,0,0,0,0',
  ]);
  await expectAccessible(page);

  await link(page, 'Cash-up').click();
  await button(page, 'Enter float or count').click();
  await fill(page, { Float: '50', Counted: '71.50' });
  await submit(page, 'Save');
  await page.getByRole('row', { name: /Mo.*£72.00.*£0.50 short/ }).waitFor();
  const ledger = await downloaded(page, 'Ledger for June');
  expect(ledger.slice(1)).toEqual([expect.stringContaining('CASH,Operator,GBP,22.00,2.00,3.66')]);
});
