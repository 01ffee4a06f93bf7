import { afterAll, expect, test } from 'vitest';
import { deliveryOnce, startReceiver, subscribe } from '../support/webhook-receiver.ts';
import { button, expectAccessible, heading, link, seat, startSite } from '../site/support.ts';
import { axeViolations, DESKTOP } from '../support/browser.ts';
import { CINEMA, create, createShow, mutate } from '../support/fixtures.ts';
import { keyHolder } from '../support/keys.ts';
import { startMailbox } from '../support/mailbox.ts';
import { readUnsettled } from '../support/payments.ts';
import { check, fill, sellAtTill, signIn, submit } from './desk.ts';

const mailbox = await startMailbox();
afterAll(() => mailbox.close());
const { usher, open } = await startSite({
  SMTP_URL: mailbox.url,
  USHER_WEBHOOK_ALLOWED_ADDRESSES: '127.0.0.1',
});

/** Far from the cinema, whose clock alone must count. */
async function openDesk(path: string, cinemaId: string) {
  const page = await open(path, { ...DESKTOP, timezoneId: 'Asia/Tokyo' });
  return signIn(page, await keyHolder(usher, 'MANAGER', [cinemaId]));
}

async function showsOf(cinemaId: string) {
  const { shows } = await usher.operator.request(
    `query ($cinemaId: ID) { shows(filter: { cinemaId: $cinemaId }) {
      nodes { localStartsAt movie { title } priceLines { ticketType amount } }
    } }`,
    { cinemaId },
  );
  return shows.nodes;
}

test('a manager takes an empty cinema to a schedule, and nothing is stored before Apply', async () => {
  const cinemaId = await create(usher, 'Cinema', { ...CINEMA, locale: 'en-GB' });
  const page = await openDesk('/staff/halls', cinemaId);
  await button(page, 'Upload a hall').click();
  await fill(page, { 'Hall’s name': 'Attic' });
  await check(page, 'A: 1-4 _ 5-8\nB: 1-8');
  await seat(page, 'B8').waitFor();
  expect(await axeViolations(page)).toEqual([]);
  await submit(page, 'Apply');
  await heading(page, 'Attic').waitFor();

  await link(page, 'Pricing').click();
  await button(page, 'Add a price list').click();
  await fill(page, { Name: 'Evening', 'Price (GBP)': '19.99' });
  await page.getByRole('button', { name: 'Add a price', exact: true }).click();
  await fill(page, { 'Price (GBP)': '0' });
  expect(await page.getByLabel('Online').last().isChecked()).toBe(false);
  await fill(page, { 'Ticket type': 'adult', 'Price (GBP)': '8.2' });
  await button(page, 'Save').click();
  await page.getByText('Standard has two prices for adult').waitFor();
  expect(await axeViolations(page)).toEqual([]);
  await fill(page, { 'Ticket type': 'Child' });
  await submit(page, 'Save');

  await link(page, 'Programme').click();
  await page.getByRole('button', { name: 'Upload', exact: true }).click();
  await page.getByLabel('Price list').selectOption('Evening');
  const file = (hall: string) =>
    `reference,hall,title,runtime,date,time\n1,Attic,Heron,90,2027-07-02,18:00\n2,${hall},Heron 2D,90,2027-07-02,21:00`;
  await check(page, file('Cellar'));
  await page.getByRole('row', { name: /^3 .*Cellar/ }).waitFor();
  expect(await button(page, 'Apply').count()).toBe(0);
  await check(page, file('Attic'));
  await page.getByText('2 new shows').waitFor();
  expect(await showsOf(cinemaId)).toEqual([]);
  await submit(page, 'Apply');
  await button(page, /21:00.*Heron 2D/).waitFor();

  await link(page, 'Films').click();
  await button(page, 'Merge Heron 2D').click();
  await page.getByLabel('Entry to keep').selectOption('Heron (90 min)');
  await submit(page, 'Merge them');
  await button(page, 'Merge Heron 2D').waitFor({ state: 'detached' });
  await button(page, 'Edit Heron').click();
  await fill(page, { Title: 'The <b>Heron</b>' });
  await submit(page, 'Save');
  await page.getByText('The <b>Heron</b>').waitFor();
  expect(await axeViolations(page)).toEqual([]);

  const priceLines = [
    { ticketType: 'Adult', amount: 1999 },
    { ticketType: 'Child', amount: 820 },
  ];
  const movie = { title: 'The <b>Heron</b>' };
  expect(await showsOf(cinemaId)).toEqual([
    { localStartsAt: '2027-07-02T18:00:00+01:00', movie, priceLines },
    { localStartsAt: '2027-07-02T21:00:00+01:00', movie, priceLines },
  ]);
});

test('a show is added, moved and cancelled with its cost shown first, and the refund is recorded', async () => {
  const { showId, cinemaId, movieId } = await createShow(usher, {
    startsAt: '2027-06-02T18:00:00Z',
    cinema: { locale: 'en-GB' },
  });
  await create(usher, 'PriceList', {
    cinemaId,
    name: 'Flat',
    prices: [{ category: 'Standard', amount: 500 }],
  });
  await sellAtTill(usher.operator, showId, ['A1', 'A2'], { contact: { email: 'ada@example.com' } });
  await sellAtTill(usher.operator, showId, ['B1'], { method: 'COMPLIMENTARY' });
  const page = await openDesk('/staff/schedule', cinemaId);

  await button(page, /Add to Screen 1 on Wednesday/).click();
  await page.getByLabel('Film', { exact: true }).selectOption(movieId);
  await fill(page, { 'Starts at': '20:00' });
  await button(page, 'Add the show').click();
  await page.getByText('The Long Tide has the hall for 120 minutes from 19:00').waitFor();
  await fill(page, { Day: '2028-03-26', 'Starts at': '01:30' });
  await button(page, 'Add the show').click();
  await page.getByText('The clocks skip that time').waitFor();
  await fill(page, { Day: '2027-06-02', 'Starts at': '14:00' });
  await submit(page, 'Add the show');
  await button(page, /^14:00/).waitFor();
  await expectAccessible(page);

  await button(page, /^19:00/).click();
  await fill(page, { 'Starts at': '19:30' });
  await page.getByText('1 customer will be written to').waitFor();
  await submit(page, 'Move the show');
  await button(page, /^19:30/).click();
  await button(page, 'Cancel the show…').click();
  await page.getByText('£20.00 will be refunded').waitFor();
  expect(await axeViolations(page)).toEqual([]);
  await fill(page, { Reason: 'The projector broke' });
  await submit(page, 'Cancel the show');

  await link(page, 'Needs attention').click();
  await page.getByRole('row', { name: /ada@example.com.*projector.*£20.00/ }).waitFor();
  await button(page, 'Record as paid').click();
  await submit(page, 'Record the refund');
  await heading(page, 'All clear').waitFor();
  expect((await readUnsettled(usher.operator, cinemaId)).refunds).toEqual([]);
});

test('settings are typed in pounds and per cent, and only the edited ones are saved', async () => {
  const { cinemaId } = await createShow(usher, { cinema: { phone: '0113 496 0000' } });
  const page = await openDesk('/staff/settings', cinemaId);
  await fill(page, {
    'Online fee': '0.55',
    'Tax within prices (%)': '8.2',
    Phone: '',
    Currency: 'EUR',
  });
  await button(page, 'Save').click();
  await page.getByText('Cannot change once the cinema has shows').waitFor();
  expect(await axeViolations(page)).toEqual([]);
  await mutate(usher.operator, 'updateCinema', { cinemaId, city: 'York' });
  await fill(page, { Currency: 'GBP' });
  await button(page, 'Save').click();
  await page.getByText('Saved').waitFor();
  const { cinema } = await usher.operator.request(
    'query ($cinemaId: ID!) { cinema(id: $cinemaId) { city phone taxRateBasisPoints onlineFee { amount } } }',
    { cinemaId },
  );
  expect(cinema).toEqual({
    city: 'York',
    phone: null,
    taxRateBasisPoints: 820,
    onlineFee: { amount: 55 },
  });
});

test('failed mail is listed, and the operator sends a failed webhook again', async () => {
  const receiver = await startReceiver((response) => response.writeHead(500).end());
  const { id: endpointId } = await subscribe(usher.operator, receiver.url, ['BOOKING_CONFIRMED']);
  const { showId } = await createShow(usher, { cinema: { name: 'Astor' } });
  await sellAtTill(usher.operator, showId, ['A1'], { contact: { email: 'nobody@example.com' } });
  await deliveryOnce(usher.operator, endpointId, ({ error }) => error);
  await usher.services.db.webhookDelivery.updateMany({
    data: { status: 'FAILED', nextAttemptAt: null },
  });

  const page = await signIn(await open('/staff/attention'), usher.operator);
  await page.getByRole('row', { name: /nobody@example.com.*Confirmation.*550/ }).waitFor();
  expect(await axeViolations(page)).toEqual([]);
  receiver.answer = (response) => response.end();
  await page.getByRole('row', { name: receiver.url }).getByRole('button').click();
  await deliveryOnce(usher.operator, endpointId, ({ status }) => status === 'DELIVERED');
  await heading(page, 'Webhooks that failed').waitFor({ state: 'detached' });
});
