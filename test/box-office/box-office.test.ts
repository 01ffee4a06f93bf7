import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { createShow, mutate } from '../support/fixtures.ts';
import { finishJobs } from '../support/jobs.ts';
import { keyHolder } from '../support/keys.ts';
import { startMailbox } from '../support/mailbox.ts';
import {
  cancelShow,
  checkPayment,
  expectBooksToBalance,
  linesOf,
  refundBooking,
} from '../support/payments.ts';
import { holdSeats, takenSeats } from '../support/sales.ts';
import { startTestUsher, type TestUsher } from '../support/usher.ts';
import { act, addShow, buyOnline, readBooking, reserve, scan, sellSeats } from './support.ts';

const cinema = { onlineFee: 50, taxRateBasisPoints: 2000 };
let usher: TestUsher;
let mailbox;
let till;
beforeAll(async () => {
  mailbox = await startMailbox();
  usher = await startTestUsher({ env: { USHER_PAYMENTS: 'sandbox', SMTP_URL: mailbox.url } });
  till = await keyHolder(usher, 'BOX_OFFICE');
});
afterEach(() => expectBooksToBalance(usher));
afterAll(async () => {
  await usher.stop();
  await mailbox.close();
});

describe('a reservation', () => {
  test('is refused at the door until it is paid, once, for the seats that it still has', async () => {
    const { showId } = await createShow(usher, { cinema });
    const { id: bookingId, seats, amountDue } = await reserve(till, showId, ['A1', 'A2', 'A3']);
    expect(amountDue.amount).toBe(3000);
    expect(await scan(till, seats[0].code, showId)).toMatchObject({ code: 'TICKET_UNPAID' });
    await act(till, 'cancelBooking', { bookingId, seats: ['A3'] });

    const pay = (amount, idempotencyKey) =>
      act(till, 'payBooking', { bookingId, tenders: [{ method: 'CASH', amount }], idempotencyKey });
    expect(await pay(3000, 'a')).toMatchObject({ code: 'TENDERS_DO_NOT_ADD_UP' });
    const [paid, again] = await Promise.all([pay(2000, 'b'), pay(2000, 'b')]);
    expect(again).toEqual(paid);
    expect(linesOf(paid.ledger)).toEqual([
      'AMOUNT_DUE 3000',
      'AMOUNT_DUE -1000',
      'PAYMENT CASH 2000',
      'AMOUNT_DUE -2000',
    ]);
    expect(await pay(2000, 'c')).toMatchObject({ code: 'NOTHING_TO_PAY' });
    expect(await scan(till, seats[0].code, showId)).toEqual({ label: 'A1' });
    usher.clock.advance({ days: 1 });
    expect(await takenSeats(till, showId)).toEqual({ A1: 'BOOKED', A2: 'BOOKED' });
  });

  test('is freed half an hour before its show, unless it is on invoice', async () => {
    const { showId } = await createShow(usher);
    const unpaid = await reserve(till, showId, ['A1', 'A2']);
    const school = await reserve(till, showId, ['B1'], { onInvoice: true });
    usher.clock.advance({ hours: 23, minutes: 30, ms: -1 });
    expect(await holdSeats(till, showId, ['A1'])).toMatchObject({ code: 'SEATS_UNAVAILABLE' });

    usher.clock.advance({ ms: 1 });
    await sellSeats(till, showId, ['A1']);
    const late = await act(till, 'payBooking', {
      bookingId: unpaid.id,
      tenders: [{ method: 'CASH' }],
    });
    expect(late.code).toBe('BOOKING_CANCELED');
    expect(await takenSeats(till, showId)).toEqual({ A1: 'BOOKED', B1: 'BOOKED' });
    expect(await scan(till, school.seats[0].code, showId)).toEqual({ label: 'B1' });
    expect(await reserve(till, showId, ['C1'])).toMatchObject({ code: 'RESERVATIONS_CLOSED' });
  });

  test('keeps its distance from a show that moves, and is then ended by the sweep', async () => {
    const { showId } = await createShow(usher);
    const { id, payBy } = await reserve(till, showId, ['A1']);
    const startsAt = new Date(Date.parse(payBy) + 5.5 * 3_600_000);
    await mutate(usher.operator, 'updateShow', { showId, startsAt });
    usher.clock.advance({ hours: 28 });
    expect(await takenSeats(till, showId)).toEqual({ A1: 'HELD' });
    usher.clock.advance({ minutes: 30 });
    expect(await takenSeats(till, showId)).toEqual({});
    const ended = { status: 'CANCELED', amountDue: { amount: 0 } };
    await vi.waitFor(async () => expect(await readBooking(till, id)).toMatchObject(ended), 10_000);
  });

  test.each([
    [10, 15],
    [20, 20],
    [31, 31],
    [45, 15],
  ])('of a show brought forward to %i minutes from now is kept for %i', async (start, kept) => {
    const { showId } = await createShow(usher);
    const { id } = await reserve(till, showId, ['A1']);
    const inMinutes = (minutes: number) => new Date(+usher.clock.now() + minutes * 60_000);
    await mutate(usher.operator, 'updateShow', { showId, startsAt: inMinutes(start) });
    const { status, payBy } = await readBooking(till, id);
    expect([status, new Date(payBy)]).toEqual(['CONFIRMED', inMinutes(kept)]);
    usher.clock.advance({ minutes: kept, ms: -1 });
    expect(await holdSeats(till, showId, ['A1'])).toMatchObject({ code: 'SEATS_UNAVAILABLE' });
  });

  test('needs a name and staff', async () => {
    const { showId } = await createShow(usher);
    expect((await reserve(till, showId, ['A1'], { contact: null })).message).toContain('a name');
    await expect(reserve(await usher.guest(), showId, ['B1'])).rejects.toMatchObject({
      code: 'FORBIDDEN',
    });
  });
});

describe('an exchange', () => {
  test('may keep some of the seats, stops the old tickets, and happens once for a key', async () => {
    const { showId } = await createShow(usher, { cinema });
    const old = await sellSeats(till, showId, ['A1', 'A2']);
    const input = { bookingId: old.id, seats: ['A2', 'A3'], idempotencyKey: 'once' };
    const [moved, again] = await Promise.all([1, 2].map(() => act(till, 'exchangeBooking', input)));
    expect(again.id).toBe(moved.id);
    expect(linesOf(moved.ledger)).toEqual(['TRANSFER_IN CASH 2000']);
    expect(await takenSeats(till, showId)).toEqual({ A2: 'BOOKED', A3: 'BOOKED' });
    expect(await scan(till, old.seats[1].code, showId)).toMatchObject({ code: 'TICKET_CANCELED' });
    expect(await scan(till, moved.seats[0].code, showId)).toEqual({ label: 'A2' });
    const second = await act(till, 'exchangeBooking', { bookingId: old.id, seats: ['C1', 'C2'] });
    expect(second.code).toBe('BOOKING_CANCELED');
  });

  test('within a show lets nobody in twice, and to another show admits afresh', async () => {
    const first = await createShow(usher);
    const { showId } = first;
    const old = await sellSeats(till, showId, ['A1', 'A2', 'A3']);
    for (const i of [0, 2]) await scan(till, old.seats[i].code, showId);
    const moved = await act(till, 'exchangeBooking', {
      bookingId: old.id,
      seats: ['A2', 'A3', 'A4'],
    });
    const used = { code: 'ALREADY_CHECKED_IN' };
    const scans = await Promise.all(moved.seats.map(({ code }) => scan(till, code, showId)));
    expect(scans).toMatchObject([{ label: 'A2' }, used, used]);

    const laterId = await addShow(usher, first, 30, 1000);
    const later = await act(till, 'exchangeBooking', {
      bookingId: moved.id,
      showId: laterId,
      seats: ['A2'],
    });
    expect(await scan(till, later.seats[0].code, laterId)).toEqual({ label: 'A2' });
  });

  test('that is refused leaves the old seats', async () => {
    const first = await createShow(usher);
    const showId = await addShow(usher, first, 30, 1200);
    const old = await sellSeats(till, first.showId, ['A1']);
    await sellSeats(till, showId, ['B1']);
    const codeOf = async (input) =>
      (await act(till, 'exchangeBooking', { bookingId: old.id, showId, seats: ['C1'], ...input }))
        .code;
    expect(await codeOf({ seats: ['B1'], tenders: [{ method: 'CASH' }] })).toBe(
      'SEATS_UNAVAILABLE',
    );
    expect(await codeOf({})).toBe('PAYMENT_REQUIRED');
    expect(await codeOf({ showId: (await createShow(usher)).showId })).toBe('INVALID_INPUT');
    expect(await codeOf({ showId: 'nothing' })).toBe('NOT_FOUND');
    expect(await readBooking(till, old.id)).toEqual(old);
    expect(await takenSeats(till, showId)).toEqual({ B1: 'BOOKED' });
  });

  test('keeps online money refundable through two more shows, with one mail each time', async () => {
    const first = await createShow(usher, { cinema });
    const [cheaper, dearer] = [
      await addShow(usher, first, 30, 700),
      await addShow(usher, first, 40, 1200),
    ];
    const email = 'ada@example.com';
    const bought = await buyOnline(usher, first.showId, ['A1', 'A2'], { contact: { email } });
    const seats = ['B1', 'B2'];
    const second = await act(till, 'exchangeBooking', {
      bookingId: bought.id,
      showId: cheaper,
      seats,
    });
    await finishJobs(usher);
    expect((await readBooking(bought.guest, second.id)).refunded.amount).toBe(600);
    const [, mail, ...others] = mailbox.all(email);
    expect([mail.subject, others]).toEqual([expect.stringMatching(/^Your new tickets/), []]);
    expect(mail.text).toContain('refunding £6.00');

    const tenders = [{ method: 'CARD', amount: 1000 }];
    const third = await act(till, 'exchangeBooking', {
      bookingId: second.id,
      showId: dearer,
      seats,
      tenders,
    });
    await cancelShow(usher.operator, dearer);
    await finishJobs(usher);
    expect(linesOf((await readBooking(till, third.id)).ledger)).toEqual([
      'TRANSFER_IN ONLINE 1500',
      'PAYMENT CARD 1000',
      'REFUND_DUE ONLINE 1500',
      'REFUND_DUE CARD 1000',
      'REFUND ONLINE 1500',
    ]);
    const [online, card, ...dues] = (await readBooking(till, third.id)).ledger;
    expect([online, card, ...dues.slice(0, 2)].map(({ fee }) => fee.amount)).toEqual([
      100, 0, 100, 0,
    ]);
    expect((await checkPayment(till, bought.paymentId)).status).toBe('REFUNDED');
  });

  test('neither asks again for a goodwill refund nor turns a free ticket into money', async () => {
    const { showId } = await createShow(usher, { cinema });
    const paid = await sellSeats(till, showId, ['A1', 'A2']);
    await refundBooking(till, paid.id, { amount: 500 });
    const moved = await act(till, 'exchangeBooking', { bookingId: paid.id, seats: ['B1', 'B2'] });
    expect((await act(till, 'cancelBooking', { bookingId: moved.id })).refundOwed.amount).toBe(
      1500,
    );

    const free = await sellSeats(till, showId, ['C1', 'C2'], 'COMPLIMENTARY');
    const fewer = await act(till, 'exchangeBooking', { bookingId: free.id, seats: ['D1'] });
    expect([fewer.refundOwed.amount, fewer.refunded.amount]).toEqual([0, 0]);
  });

  test('of a reservation leaves the new price due, by the new deadline', async () => {
    const first = await createShow(usher);
    const showId = await addShow(usher, first, 30, 1200);
    const old = await reserve(till, first.showId, ['A1']);
    const moved = await act(till, 'exchangeBooking', { bookingId: old.id, showId, seats: ['A1'] });
    expect(moved.amountDue.amount).toBe(1200);
    expect(Date.parse(moved.payBy) - Date.parse(old.payBy)).toBe(6 * 3_600_000);
  });
});
