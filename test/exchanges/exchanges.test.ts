import { afterAll, afterEach, describe, expect, test, vi } from 'vitest';
import { addShow, buyOnline, reserve, scan, sellSeats } from '../box-office/support.ts';
import { applyCode, usesOf } from '../codes/support.ts';
import * as cards from '../gift-cards/support.ts';
import { NOT_CHARGED, sandboxGateway } from '../payments/gateways.ts';
import { auditFaults } from '../support/audit.ts';
import { bookingById, bookingOfHold } from '../support/exchanges.ts';
import { confirmExchange, startExchange } from '../support/exchanges.ts';
import { create, createShow, mutate } from '../support/fixtures.ts';
import { finishJobs } from '../support/jobs.ts';
import * as pay from '../support/payments.ts';
import * as sales from '../support/sales.ts';

const gateway = await sandboxGateway();
const { usher } = gateway;
const { operator } = usher;
afterEach(async () => {
  vi.restoreAllMocks();
  await pay.expectBooksToBalance(usher);
});
afterAll(() => gateway.stop());

const taken = (showId) => sales.takenSeats(operator, showId);
const AS_IT_WAS = { A1: 'BOOKED', A2: 'BOOKED' };

/** A1 and A2, bought online for 1000 each, whose link is then opened on another device. */
async function booked(options = {}, more = {}) {
  const show = await createShow(usher, options);
  const { id, guest: owner, paymentId } = await buyOnline(usher, show.showId, ['A1', 'A2'], more);
  const { token, seats } = await bookingById(operator, id);
  const guest = await usher.guest();
  const start = (wanted) => startExchange(guest, token, wanted);
  return { ...show, id, token, seats, owner, guest, paymentId, start };
}

/** At the provider's page, to pay 600 more for B1 and B2 of a later show. */
async function payingMore() {
  const sale = await booked();
  const laterId = await addShow(usher, sale, 30, 1300);
  const hold = await sale.start({ showId: laterId, seats: ['B1', 'B2'] });
  const payment = await pay.startPayment(sale.guest, hold.id, usher.url);
  async function answer(outcome = 'approve') {
    await pay.answerSandbox(payment.checkoutUrl, outcome);
    await pay.checkPayment(sale.guest, payment.id);
    await finishJobs(usher);
  }
  return { ...sale, laterId, hold, payment, answer };
}

describe('a customer with a booking’s link', () => {
  test('keeps the old seats until the difference is paid, and can get all of it back', async () => {
    const sale = await payingMore();
    expect(sale.hold.amountToPay.amount).toBe(600);
    expect(await confirmExchange(sale.guest, sale.hold.id)).toMatchObject({
      code: 'PAYMENT_REQUIRED',
    });
    expect(await taken(sale.showId)).toEqual(AS_IT_WAS);
    expect(await taken(sale.laterId)).toEqual({ B1: 'HELD', B2: 'HELD' });

    await sale.answer();
    expect(await taken(sale.showId)).toEqual({});
    expect(await taken(sale.laterId)).toEqual({ B1: 'BOOKED', B2: 'BOOKED' });
    expect(await gateway.money(sale.payment)).toMatchObject({ taken: 600 });

    // The new booking is its first owner's, and the device that made it can still see it.
    const { id } = await bookingOfHold(sale.guest, sale.hold.id);
    await sales.cancelBooking(sale.owner, id);
    await finishJobs(usher);
    expect((await bookingById(sale.owner, id)).refunded.amount).toBe(2600);
    expect(await gateway.money(sale.payment)).toMatchObject({ refunded: 600 });
  });

  test('gets a cheaper show’s difference back on the card that paid, once', async () => {
    const sale = await booked();
    const showId = await addShow(usher, sale, 30, 700);
    const hold = await sale.start({ showId, seats: ['A1', 'A2'] });
    expect(hold).toMatchObject({
      amountToPay: { amount: 0 },
      exchange: { credit: { amount: 2000 }, refund: { amount: 600 } },
    });
    const confirm = () => confirmExchange(sale.guest, hold.id, { expectedTotal: 0 });
    const [first, second] = await Promise.all([confirm(), confirm()]);
    expect(second.id).toBe(first.id);
    await finishJobs(usher);
    const { booking } = await pay.readSale(operator, first.hold.id);
    expect(pay.linesOf(booking.ledger)).toEqual([
      'TRANSFER_IN ONLINE 2000',
      'REFUND_DUE ONLINE 600',
      'REFUND ONLINE 600',
    ]);
  });

  test('shifts along by one seat at the cap, and may think again', async () => {
    const sale = await booked({ rules: { maxSeatsPerCustomer: 2, allowSingleGaps: true } });
    expect((await sale.start({ seats: ['A1', 'A2', 'A3'] })).code).toBe('TOO_MANY_SEATS');
    expect((await sale.start({ seats: ['A2', 'A1'] })).code).toBe('INVALID_INPUT');
    const first = await sale.start({ seats: ['A3', 'A4'] });
    const hold = await startExchange(await usher.guest(), sale.token, { seats: ['A3', 'A2'] });
    expect(hold).toMatchObject({
      seats: [{ label: 'A3' }],
      exchange: { stayingSeats: [{ label: 'A2' }] },
    });
    expect((await confirmExchange(sale.guest, first.id)).code).toBe('HOLD_RELEASED');
    expect(await taken(sale.showId)).toEqual({ ...AS_IT_WAS, A3: 'HELD' });
    await confirmExchange(operator, hold.id);
    expect(await taken(sale.showId)).toEqual({ A2: 'BOOKED', A3: 'BOOKED' });
  });

  test('is held to the seat rules, as if the old seats were free', async () => {
    const sale = await booked();
    await sellSeats(operator, sale.showId, ['C1']);
    expect((await sale.start({ seats: ['A2', 'A3'] })).code).toBe('SINGLE_GAP');
    expect((await sale.start({ seats: ['C1', 'C2'] })).code).toBe('SEATS_UNAVAILABLE');
    const { showId } = await createShow(usher);
    expect((await sale.start({ showId, seats: ['A1', 'A2'] })).code).toBe('INVALID_INPUT');
    expect((await sale.start({})).code).toBe('INVALID_INPUT');
    expect((await startExchange(sale.guest, 'wrong', { seats: ['B1'] })).code).toBe('NOT_FOUND');
  });

  test('moves to an unreserved show, and adds a place there', async () => {
    const sale = await booked();
    const showId = await addShow(usher, sale, 30, 1000);
    await mutate(operator, 'updateShow', { showId, seating: 'UNRESERVED' });
    const hold = await sale.start({ showId, best: { count: 2 } });
    const { token, seats } = await confirmExchange(sale.guest, hold.id);
    expect(sales.labelsOf(seats)).toEqual(['Unreserved 1', 'Unreserved 2']);
    const more = await startExchange(sale.guest, token, { best: { count: 3 } });
    expect([more.seats.length, more.amountToPay.amount]).toEqual([1, 1000]);
  });

  test('carries a code that is used up, whose use counts once', async () => {
    const show = await createShow(usher);
    const { cinemaId } = show;
    await create(usher, 'Discount', { cinemaId, code: 'HALF', percentOff: 50, maxOrders: 1 });
    const { id, guest } = await buyOnline(usher, show.showId, ['A1', 'A2'], { code: 'HALF' });
    const showId = await addShow(usher, show, 30, 1000);
    const { token } = await bookingById(guest, id);
    const hold = await startExchange(guest, token, { showId, seats: ['B1', 'B2'] });
    expect(hold).toMatchObject({ discountCode: 'HALF', amountToPay: { amount: 0 } });
    expect(await usesOf(usher, cinemaId)).toEqual([1, 2]);
    await pay.expectBooksToBalance(usher);
    expect((await confirmExchange(guest, hold.id)).total.amount).toBe(1000);
    expect(await usesOf(usher, cinemaId)).toEqual([1, 2]);
  });

  test('pays part of the difference with a gift card', async () => {
    const sale = await payingMore();
    const { secret } = await cards.issue(operator, sale.cinemaId, 500);
    expect((await cards.apply(sale.guest, sale.hold.id, secret)).amountToPay.amount).toBe(100);
    const payment = await pay.startPayment(sale.guest, sale.hold.id, usher.url);
    await pay.answerSandbox(payment.checkoutUrl, 'approve');
    await finishJobs(usher);
    expect(await gateway.money(payment)).toMatchObject({ taken: 100 });
    expect(await cards.balanceOf(operator, secret)).toBe(0);
    await sales.cancelBooking(sale.owner, (await bookingOfHold(sale.guest, sale.hold.id)).id);
    expect(await cards.balanceOf(operator, secret)).toBe(500);
  });

  test('cannot change the hold, nor have it reserved', async () => {
    const { guest, hold, cinemaId } = await payingMore();
    await create(usher, 'Discount', { cinemaId, code: 'HALF', percentOff: 50 });
    const answers = [
      await sales.changeHold(guest, hold.id, { add: ['B3'] }),
      await applyCode(guest, hold.id, 'HALF'),
      await pay.reserveHold(operator, hold.id),
    ];
    expect(answers.map(({ code }) => code)).toEqual(Array(3).fill('HOLD_IS_EXCHANGE'));
    expect(answers[1].message).toMatch(/no new discount code/);
  });
});

describe('the terms', () => {
  const seats = ['B1', 'B2'];

  test('are those of the sale, and pass to the new booking', async () => {
    const sale = await booked();
    await mutate(operator, 'updateCinema', { cinemaId: sale.cinemaId, customersMayCancel: false });
    const booking = await confirmExchange(sale.guest, (await sale.start({ seats })).id);
    expect(booking.exchangeableUntil).not.toBeNull();
  });

  test.each([
    [{ customersMayCancel: false }, seats, /does not exchange/],
    [{ cancellationCutoffMinutes: 2000 }, seats, /too late/],
    [{ keepsFeeOnCancellation: true }, ['B1'], /at least as many/],
  ])('%o refuse %o', async (cinema, seats, message) => {
    const sale = await booked({ cinema });
    expect((await sale.start({ seats })).message).toMatch(message);
  });

  test('let a sale at the till through, but not one that is unpaid', async () => {
    const { showId } = await createShow(usher);
    const guest = await usher.guest();
    const unpaid = await bookingById(operator, (await reserve(operator, showId, ['C1'])).id);
    expect(unpaid.exchangeableUntil).toBeNull();
    expect((await startExchange(guest, unpaid.token, { seats })).message).toMatch(/not been paid/);
    const sold = await bookingById(operator, (await sellSeats(operator, showId, ['D1', 'D2'])).id);
    const hold = await startExchange(guest, sold.token, { seats });
    expect((await confirmExchange(guest, hold.id)).status).toBe('CONFIRMED');
  });
});

describe('the booking stays as it was', () => {
  test('when the card is declined, or the capture fails', async () => {
    const sale = await payingMore();
    await sale.answer('decline');
    const payment = await pay.startPayment(sale.guest, sale.hold.id, usher.url);
    vi.spyOn(gateway.provider, 'capture').mockResolvedValue('refused');
    await pay.answerSandbox(payment.checkoutUrl, 'approve');
    await finishJobs(usher);
    const { status, payments } = await pay.readSale(operator, sale.hold.id);
    expect(status).toBe('ACTIVE');
    expect(payments.map(({ endReason }) => endReason).sort()).toEqual([
      'CAPTURE_FAILED',
      'DECLINED',
    ]);
    expect(await gateway.money(payment)).toEqual(NOT_CHARGED);
    expect(await taken(sale.showId)).toEqual(AS_IT_WAS);
  });

  test('when the payment comes after the hold has run out', async () => {
    const sale = await payingMore();
    usher.clock.advance({ hours: 1 });
    await sale.answer();
    expect(await gateway.money(sale.payment)).toEqual(NOT_CHARGED);
    expect([await taken(sale.showId), await taken(sale.laterId)]).toEqual([AS_IT_WAS, {}]);
  });
});

describe('if the booking meanwhile', () => {
  const MEANWHILE = [
    ['is cancelled', 'BOOKING_CANCELED', ({ owner, id }) => sales.cancelBooking(owner, id)],
    [
      'loses a seat',
      'BOOKING_CHANGED',
      ({ owner, id }) => sales.cancelBooking(owner, id, { seats: ['A2'] }),
    ],
    ['is used', 'TICKET_USED', ({ seats, showId }) => scan(operator, seats[0].code, showId)],
    [
      'is exchanged in another tab',
      'BOOKING_CANCELED',
      async ({ owner, token }) =>
        confirmExchange(owner, (await startExchange(owner, token, { seats: ['C1', 'C2'] })).id),
    ],
  ];

  test.each(MEANWHILE)('%s, nothing is charged', async (_, code, change) => {
    const sale = await payingMore();
    await change(sale);
    expect((await pay.startPayment(sale.guest, sale.hold.id, usher.url)).code).toBe(code);
    await sale.answer();
    expect(await gateway.money(sale.payment)).toEqual(NOT_CHARGED);
    expect(await taken(sale.laterId)).toEqual({});
  });

  test('is cancelled during the capture, the difference goes back', async () => {
    const sale = await payingMore();
    const capture = gateway.provider.capture.bind(gateway.provider);
    let again;
    vi.spyOn(gateway.provider, 'capture').mockImplementationOnce(async (checkout) => {
      again = await pay.startPayment(sale.guest, sale.hold.id, usher.url);
      await sales.cancelBooking(sale.owner, sale.id);
      return capture(checkout);
    });
    await sale.answer();
    expect(again.code).toBe('PAYMENT_IN_PROGRESS');
    expect(await gateway.money(sale.payment)).toMatchObject({ taken: 600, refunded: 600 });
    expect(await taken(sale.laterId)).toEqual({});
  });
});

test('the audit finds a booking that was made at an exchange’s price and replaces nothing', async () => {
  const sale = await booked();
  const { id } = await confirmExchange(sale.guest, (await sale.start({ seats: ['B1', 'B2'] })).id);
  const { booking } = usher.services.db;
  await booking.updateMany({ where: { id }, data: { exchangedFromId: id } });
  const faults = String(await auditFaults(operator));
  await booking.updateMany({ where: { id }, data: { exchangedFromId: sale.id } });
  expect(faults).toMatch(/replaces no such booking/);
  expect(faults).toMatch(/was not given up for it/);
});

test('the till is quoted only seats that are free, or the booking’s own', async () => {
  const { showId } = await createShow(usher);
  const { id } = await sellSeats(operator, showId, ['A1']);
  await sellSeats(operator, showId, ['A2']);
  const quote = (seat) => `exchangeQuote(bookingId: "${id}", seats: ["A1", "${seat}"]) {
    ... on ExchangeQuote { difference { amount } } ... on Refusal { code } }`;
  expect(await operator.request(`{ sold: ${quote('A2')} free: ${quote('A3')} }`)).toEqual({
    sold: { code: 'SEATS_UNAVAILABLE' },
    free: { difference: { amount: 1000 } },
  });
});
