import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import {
  button,
  checkOut,
  expectAccessible,
  heading,
  link,
  seat,
  startSite,
} from '../site/support.ts';
import { axeViolations, DESKTOP } from '../support/browser.ts';
import { create, createShow, mutateFor } from '../support/fixtures.ts';
import { keyHolder } from '../support/keys.ts';
import { reserveHold } from '../support/payments.ts';
import { holdSeats, takenSeats } from '../support/sales.ts';
import { check, fill, sellAtTill, signIn, submit } from './desk.ts';

const { usher, open } = await startSite();
const { operator } = usher;

async function openDesk(path: string, cinemaId?: string) {
  const page = await open(path, { ...DESKTOP, timezoneId: 'Asia/Tokyo' });
  await signIn(page, operator);
  if (cinemaId) await page.getByLabel('Cinema', { exact: true }).selectOption(cinemaId);
  return page;
}

test('an owner adds a cinema, draws its hall, and programmes two weeks', async () => {
  const page = await openDesk('/staff');
  await fill(page, { Name: 'Roxy', City: 'Leeds', 'Time zone': 'Europe/London', Currency: 'gbp' });
  await button(page, 'Add the cinema').click();
  await link(page, 'Draw a hall').click();
  await fill(page, { Rows: '4', 'Seats between aisles': '2, 6, 2' });
  await button(page, 'Draw the rows').click();
  await seat(page, 'A1').click();
  await button(page, 'Wheelchair space').click();
  await seat(page, 'C3').focus();
  for (const key of ['ArrowDown', 'Space', 'ArrowRight', 'Space']) await page.keyboard.press(key);
  await button(page, 'Sofa').press('Enter');
  await seat(page, 'D1').click();
  await button(page, 'Whole rows').click();
  await fill(page, { Category: 'Premium' });
  await page.keyboard.press('Enter');
  await button(page, 'Add a back row').click();
  await button(page, 'Undo').click();
  await fill(page, { 'Hall’s name': 'Attic' });
  await expectAccessible(page);
  await button(page, 'Save the hall').click();

  await link(page, 'Edit its seats').click();
  await heading(page, 'Edit Attic').waitFor();
  await seat(page, 'B10').click();
  await button(page, 'Add a seat beside').click();
  await button(page, 'Save the hall').click();
  await button(page, 'Rename').click();
  await fill(page, { Name: 'Loft' });
  const { id: hallId } = await usher.services.db.hall.findFirst({ where: { name: 'Attic' } });
  await mutateFor('HallUpdate', operator, 'updateHall', { hallId, name: 'Garret' }, 'hall { id }');
  await button(page, /^Save$/).click();
  await page.getByText('Name: Garret (was Attic)').waitFor();
  await submit(page, 'Save');
  await heading(page, 'Loft').waitFor();
  await seat(page, 'B11').click();
  await fill(page, { Reason: 'Torn' });
  await page.keyboard.press('Enter');
  await button(page, 'Unblock B11').waitFor();
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download CSV').click(),
  ]);
  const csv = await readFile(await file.path(), 'utf8');
  expect(csv).toContain(',A,1,0,0,Standard,WHEELCHAIR,\n');
  expect(csv).toContain(',D,4,4,3,Premium,STANDARD,D3\n');
  await button(page, 'Replace its seats').click();
  await check(page, csv);
  await page.getByText('The hall will have 41 seats.').waitFor();
  await page.getByText('Changed: none.').waitFor();
  await page.keyboard.press('Escape');

  const [{ id: cinemaId, cancellationCutoffMinutes }] = (
    await operator.request('{ cinemas { id cancellationCutoffMinutes } }')
  ).cinemas;
  expect(cancellationCutoffMinutes).toBe(1440);
  const prices = ['Standard', 'Premium'].map((category) => ({ category, amount: 1200 }));
  await create(usher, 'PriceList', { cinemaId, name: 'Usual', prices });
  await create(usher, 'Movie', { title: 'Heron', runtimeMinutes: 90 });
  await link(page, 'Schedule').click();
  await page.getByRole('button', { name: 'Add a show', exact: true }).click();
  await page.getByLabel('Film', { exact: true }).selectOption({ index: 1 });
  await page.getByText('Sales and seat rules').click();
  await fill(page, {
    ...{ Day: '2027-06-03', 'Starts at': '14:00', 'Sales open': '2027-06-02T10:00' },
    ...{ 'Most seats for one customer': '4', 'Waiting room for more than': '50' },
  });
  expect(await axeViolations(page)).toEqual([]);
  await submit(page, 'Add the show');
  await button(page, /14:00.*Heron/).waitFor();
  await button(page, 'Copy this week').click();
  await button(page, 'Copy 1 show').waitFor();
  await submit(page, 'Copy 1 show');

  await link(page, 'Pricing').click();
  await button(page, 'Edit Usual').click();
  await button(page, 'Add prices by day and time').click();
  await page.getByLabel('Thu').check();
  await fill(page, { Before: '17:00', 'Price (GBP)': '7' });
  expect(await axeViolations(page)).toEqual([]);
  await submit(page, 'Save');
  await page.getByText('Thu, before 17:00').waitFor();
  await button(page, 'Apply to coming shows').click();
  await page.getByText('Standard Adult: £12.00 → £7.00').first().waitFor();
  await page.getByLabel('3 June').uncheck();
  await submit(page, 'Change 1 show');

  const { shows } = await operator.request(`{ shows { nodes {
    id salesOpenAt priceLines { amount } rules { maxSeatsPerCustomer } waitingRoom { capacity }
  } } }`);
  const rules = { maxSeatsPerCustomer: 4 };
  expect(shows.nodes).toMatchObject([
    { salesOpenAt: '2027-06-02T09:00:00.000Z', rules, waitingRoom: { capacity: 50 } },
    { salesOpenAt: '2027-06-09T09:00:00.000Z', rules },
  ]);
  expect(shows.nodes.map((show) => show.priceLines[0].amount)).toEqual([1200, 700]);
  expect(await takenSeats(operator, shows.nodes[1].id)).toEqual({ B11: 'BLOCKED' });

  await link(page, 'Programme').click();
  await button(page, /14:00.*Heron/).click();
  await fill(page, { 'Sales open': '', 'Waiting room for more than': '' });
  await submit(page, 'Save');
  const { show } = await operator.request(
    `{ show(id: "${shows.nodes[0].id}") { salesOpenAt waitingRoom { capacity } } }`,
  );
  expect(show).toEqual({ salesOpenAt: null, waitingRoom: null });
  await link(page, 'Halls').click();
  await button(page, 'Retire').click();
  await button(page, 'Retire the hall').click();
  await page.getByText('2 shows to come').waitFor();
});

test('a school gets its invoice, and everyone on the door list a message', async () => {
  const cinema = { name: 'Plaza', locale: 'en-GB', taxRateBasisPoints: 2000, taxNumber: 'GB 123' };
  const { showId, cinemaId } = await createShow(usher, { cinema: { ...cinema, tillFee: 80 } });
  await create(usher, 'Cinema', { name: 'Zenith', city: 'York', timeZone: 'UTC', currency: 'GBP' });
  const contact = { name: 'Oak Lane School', email: 'office@example.com' };
  const hold = await holdSeats(operator, showId, ['A1', 'A2', 'A3'], { contact });
  const school = await reserveHold(operator, hold.id, { onInvoice: true });
  const byPhone = { contact: { name: 'Ada Byron', phone: '0113 496 0000' } };
  await sellAtTill(operator, showId, ['C1'], byPhone);

  const page = await openDesk('/staff/shows', cinemaId);
  await page.goto(`${usher.url}/staff/shows/${showId}`);
  await link(page, 'Door list').click();
  await page.getByRole('row', { name: /Oak Lane/ }).waitFor();
  expect(await page.locator('tbody b').allTextContents()).toEqual(['Ada Byron', 'Oak Lane School']);
  await expectAccessible(page);
  await button(page, 'Write to everyone').click();
  await page.getByText('Ada Byron: 0113 496 0000').waitFor();
  await fill(page, { Subject: 'The lift', Message: 'It is out of order.' });
  await button(page, 'Send to 1 customer').click();
  await page.getByText('It is on its way to 1 customer.').waitFor();
  await page.keyboard.press('Escape');

  await page.getByRole('row', { name: /Ada/ }).getByRole('link').click();
  await button(page, 'Cancel seats').click();
  await page.getByLabel('Keep the booking fee').check();
  await page.getByText('To refund £10.00').waitFor();
  await submit(page, 'Cancel these seats');

  await page.goto(`${usher.url}/staff/bookings/${school.id}`);
  await link(page, 'Invoice').click();
  await fill(page, { 'Their order number': 'PO-7', 'How and when to pay': 'Within 30 days.' });
  await expectAccessible(page);
  await page.emulateMedia({ media: 'print' });
  expect(await page.locator('main').innerText()).toMatch(
    /GB 123.*Oak Lane School.*PO-7.*3\s+£10.80\s+20%\s+£32.40.*£27.00.*£5.40.*To pay\s+£32.40.*30 days/s,
  );
});

test('a customer is told before paying that the fee is kept, once the manager says so', async () => {
  const { showId, cinemaId } = await createShow(usher, { cinema: { name: 'Rex', onlineFee: 100 } });
  const desk = await open('/staff/settings', DESKTOP);
  await signIn(desk, await keyHolder(usher, 'MANAGER', [cinemaId]));
  await desk.getByLabel('Keep the booking fee when they do').check();
  await button(desk, 'Save').click();
  await desk.getByText('Saved').waitFor();

  const page = await open(`/shows/${showId}`, DESKTOP);
  await checkOut(page, ['A1']);
  await page.getByText('If you cancel, the booking fee is not refunded.').waitFor();
});
