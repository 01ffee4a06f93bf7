import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { createShow, mutate } from '../support/fixtures.ts';
import { keyHolder } from '../support/keys.ts';
import { expectBooksToBalance, recordRefund, refundBooking } from '../support/payments.ts';
import { holdSeats } from '../support/sales.ts';
import { startTestUsher, type TestUsher } from '../support/usher.ts';
import { run } from '../tickets/support.ts';
import { act, addShow, buyOnline, readBooking, reserve, sellSeats } from './support.ts';

const CHANGED = { code: 'TOTAL_CHANGED' };
const tenders = [{ method: 'CASH' }];
let usher: TestUsher;
let till;
beforeAll(async () => {
  usher = await startTestUsher({ env: { USHER_PAYMENTS: 'sandbox' } });
  till = await keyHolder(usher, 'BOX_OFFICE');
});
afterEach(() => expectBooksToBalance(usher));
afterAll(() => usher.stop());

async function refundIfCanceled(id: string, seats?: string[]) {
  const { booking } = await till.request(
    `query ($id: ID!, $seats: [String!]) {
      booking(id: $id) { refundIfCanceled(seats: $seats) { amount } }
    }`,
    { id, seats },
  );
  return booking.refundIfCanceled.amount;
}

test.each([
  ['startPayment', 'Payment', () => ({ returnUrl: usher.url })],
  ['confirmHold', 'Booking', () => ({ tenders })],
  ['reserveHold', 'Booking', () => ({ contact: { name: 'Ada', phone: '0113 496 0000' } })],
])('%s acts only on the total and the time that were shown', async (mutation, type, more) => {
  const startsAt = new Date(usher.clock.now().getTime() + 86_400_000);
  const { showId } = await createShow(usher, { startsAt });
  const { id: holdId } = await holdSeats(till, showId, ['A1', 'A2']);
  const send = (shown) =>
    run(till, mutation, { holdId, ...more(), ...shown }, `... on ${type} { id }`);

  expect(await send({ expectedTotal: 1000 })).toMatchObject(CHANGED);
  expect(await send({ expectedStartsAt: usher.clock.now() })).toMatchObject({ code: 'SHOW_MOVED' });
  expect(await send({ expectedTotal: 2000, expectedStartsAt: startsAt })).toHaveProperty('id');
  expect(await send({ expectedTotal: 1000 })).toHaveProperty('code');
});

test('a reservation is paid, and exchanged, only at the sum that was shown', async () => {
  const show = await createShow(usher);
  const { id: bookingId } = await reserve(till, show.showId, ['A1', 'A2']);
  const pay = (expectedTotal) => act(till, 'payBooking', { bookingId, tenders, expectedTotal });
  expect(await pay(3000)).toMatchObject(CHANGED);
  expect(await pay(2000)).toMatchObject({ amountDue: { amount: 0 } });

  const showId = await addShow(usher, show, 48, 800);
  const exchange = (expectedTotal) =>
    act(till, 'exchangeBooking', { bookingId, showId, seats: ['A1', 'A2'], expectedTotal });
  expect(await exchange(0)).toMatchObject(CHANGED);
  expect(await exchange(-400)).toMatchObject({ refundOwed: { amount: 400 } });
});

test('a booking is exchanged only into the time that was shown', async () => {
  const show = await createShow(usher);
  const { id: bookingId } = await sellSeats(till, show.showId, ['A1']);
  const showId = await addShow(usher, show, 48, 1000);
  const inHours = (hours) => new Date(usher.clock.now().getTime() + hours * 3_600_000);
  await mutate(usher.operator, 'updateShow', { showId, startsAt: inHours(50) });
  const exchange = (expectedStartsAt) =>
    act(till, 'exchangeBooking', { bookingId, showId, seats: ['A1'], expectedStartsAt });
  expect(await exchange(inHours(48))).toMatchObject({ code: 'SHOW_MOVED' });
  expect(await exchange(inHours(50))).toMatchObject({ status: 'CONFIRMED' });
});

test('a cancellation gives back what was quoted, and a refund is handed over once', async () => {
  const { showId } = await createShow(usher);
  const { id: bookingId } = await sellSeats(till, showId, ['A1', 'A2']);
  expect(await refundIfCanceled(bookingId, ['a 2'])).toBe(1000);

  const goodwill = { amount: 300, expectedTotal: 2000 };
  expect(await refundBooking(till, bookingId, goodwill)).toHaveProperty('id');
  expect(await refundBooking(till, bookingId, goodwill)).toMatchObject(CHANGED);

  const cancel = (expectedTotal) => act(till, 'cancelBooking', { bookingId, expectedTotal });
  expect(await cancel(2000)).toMatchObject(CHANGED);
  expect(await refundIfCanceled(bookingId)).toBe(1700);
  expect(await cancel(1700)).toMatchObject({ refundOwed: { amount: 2000 } });
  expect(await cancel(1700)).toMatchObject({ status: 'CANCELED' });

  const due = (await readBooking(till, bookingId)).ledger.find(({ kind }) => kind === 'REFUND_DUE');
  const handOver = (idempotencyKey) =>
    recordRefund(till, due.id, { expectedTotal: 300, idempotencyKey });
  expect(await handOver('first cashier')).toMatchObject({ id: due.id });
  expect(await handOver('first cashier')).toMatchObject({ id: due.id });
  expect(await handOver('second cashier')).toMatchObject(CHANGED);
});

test('the quote has the fee of an online sale, and nothing that was never paid', async () => {
  const { showId } = await createShow(usher, { cinema: { onlineFee: 50 } });
  const sales = [
    await buyOnline(usher, showId, ['A1']),
    await reserve(till, showId, ['B1']),
    await sellSeats(till, showId, ['C1'], 'COMPLIMENTARY'),
  ];
  expect(await Promise.all(sales.map(({ id }) => refundIfCanceled(id)))).toEqual([1050, 0, 0]);
});

test('a sale keeps its cancellation terms, through an exchange too, and gains from looser ones', async () => {
  const { showId, cinemaId } = await createShow(usher, {
    cinema: { cancellationCutoffMinutes: 60 },
  });
  const setTerms = (terms) => mutate(usher.operator, 'updateCinema', { cinemaId, ...terms });
  const early = await buyOnline(usher, showId, ['A1', 'A2']);
  const cancel = ({ guest }, bookingId, seats?) =>
    act(guest, 'cancelBooking', { bookingId, seats });

  await setTerms({ cancellationCutoffMinutes: 48 * 60 });
  const late = await buyOnline(usher, showId, ['B1']);
  expect(await cancel(late, late.id)).toMatchObject({ code: 'CANCELLATION_CLOSED' });
  expect(await cancel(early, early.id, ['A2'])).toMatchObject({ status: 'CONFIRMED' });

  await setTerms({ customersMayCancel: false });
  const moved = await act(till, 'exchangeBooking', { bookingId: early.id, seats: ['C1'] });
  expect(await cancel(early, moved.id)).toMatchObject({ status: 'CANCELED' });

  await setTerms({ customersMayCancel: true, cancellationCutoffMinutes: 0 });
  expect(await cancel(late, late.id)).toMatchObject({ status: 'CANCELED' });
});

test('a show at 00:15 is in the trading day before its date', async () => {
  const { showId, cinemaId } = await createShow(usher, { startsAt: '2099-06-06T00:15:00+01:00' });
  const list = async (filter) => {
    const query =
      'query ($filter: ShowFilter) { shows(filter: $filter) { nodes { id tradingDate } } }';
    return (await till.request(query, { filter })).shows.nodes;
  };
  const found = [{ id: showId, tradingDate: '2099-06-05' }];
  expect(await list({ tradingDate: '2099-06-05' })).toEqual(found);
  expect(await list({ cinemaId, tradingDate: '2099-06-06' })).toEqual([]);
  expect(await list({ cinemaId: 'nowhere', tradingDate: '2099-06-05' })).toEqual([]);
  expect(await list({ cinemaId, date: '2099-06-06' })).toEqual(found);
});
