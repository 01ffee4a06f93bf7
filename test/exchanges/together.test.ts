import { afterAll, afterEach, describe, expect, test } from 'vitest';
import { act, addShow, buyOnline } from '../box-office/support.ts';
import { balanceOf, issue, takingsOf } from '../gift-cards/support.ts';
import { moveShows, showAndHall } from '../moves/support.ts';
import { bookingById, bookingOfHold } from '../support/exchanges.ts';
import { confirmExchange, startExchange } from '../support/exchanges.ts';
import { create, createShow, grid } from '../support/fixtures.ts';
import { finishJobs } from '../support/jobs.ts';
import * as pay from '../support/payments.ts';
import { cancelBooking, labelsOf, takenSeats } from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';
import { join, readEntry } from '../support/waitlist.ts';

// Exchanges beside the other features.

const usher = await startTestUsher({ env: { USHER_PAYMENTS: 'sandbox' } });
const { operator } = usher;
afterEach(() => pay.expectBooksToBalance(usher));
afterAll(usher.stop);

async function buy(showId: string, seats: string[], more = {}) {
  const { id, guest } = await buyOnline(usher, showId, seats, more);
  const { token } = await bookingById(guest, id);
  return { id, guest, start: (wanted) => startExchange(guest, token, wanted) };
}

describe('a code that covers two of a customer’s tickets for a show', () => {
  /** One customer's two half-price bookings, and a third show to take them both to. */
  async function twoBookings(price = 1000) {
    const show = await createShow(usher);
    const { cinemaId } = show;
    await create(usher, 'Discount', { cinemaId, code: 'PAIR', percentOff: 50, ticketsPerShow: 2 });
    const more = { code: 'PAIR', contact: { email: 'ada@example.com' } };
    const first = await buy(show.showId, ['A1', 'A2'], more);
    const second = await buy(await addShow(usher, show, 30, 1000), ['A1', 'A2'], more);
    return { first, second, showId: await addShow(usher, show, 36, price) };
  }

  test('covers only what is left of that in the show that they move to', async () => {
    const { first, second, showId } = await twoBookings();
    await confirmExchange(first.guest, (await first.start({ showId, seats: ['A1'] })).id);
    const hold = await second.start({ showId, seats: ['B1', 'B2'] });
    expect(hold.amountToPay.amount).toBe(500);
  });

  test('covers no more when the till moves them, and its quote says so', async () => {
    const { first, second, showId } = await twoBookings();
    await pay.exchangeBooking(operator, first.id, ['A1'], { showId });
    const wanted = { bookingId: second.id, showId, seats: ['B1', 'B2'] };
    const { exchangeQuote } = await operator.request(
      `query ($bookingId: ID!, $showId: ID!, $seats: [String!]!) {
        exchangeQuote(bookingId: $bookingId, showId: $showId, seats: $seats) {
          ... on ExchangeQuote { difference { amount } }
        }
      }`,
      wanted,
    );
    expect(exchangeQuote.difference.amount).toBe(500);
    const paid = { tenders: [{ method: 'CASH' }], expectedTotal: 500 };
    const made = await act(operator, 'exchangeBooking', { ...wanted, ...paid });
    expect(made).toMatchObject({ total: { amount: 1500 } });
  });

  test('is not had twice by two exchanges that were begun side by side', async () => {
    const { first, second, showId } = await twoBookings();
    const one = await first.start({ showId, seats: ['A1', 'A2'] });
    const other = await second.start({ showId, seats: ['B1', 'B2'] });
    await confirmExchange(first.guest, one.id);
    expect((await confirmExchange(second.guest, other.id)).code).toBe('CODE_USED_UP');
  });

  test('nor by two that are paid for side by side', async () => {
    const { first, second, showId } = await twoBookings(1200);
    const urls = [];
    for (const [row, { guest, start }] of Object.entries({ A: first, B: second })) {
      const hold = await start({ showId, seats: [`${row}1`, `${row}2`] });
      urls.push((await pay.startPayment(guest, hold.id, usher.url)).checkoutUrl);
    }
    await Promise.all(urls.map((url) => pay.answerSandbox(url, 'approve')));
    await finishJobs(usher);
    expect(Object.values(await takenSeats(operator, showId))).toEqual(['BOOKED', 'BOOKED']);
  });
});

test('a refund of goodwill leaves no fee or tax behind in a booking that is exchanged twice', async () => {
  const cinema = { onlineFee: 95, taxRateBasisPoints: 2000 };
  const show = await createShow(usher, { cinema });
  const sale = await buy(show.showId, ['A1', 'A2']);
  await pay.refundBooking(operator, sale.id, { amount: 101 });
  const showId = await addShow(usher, show, 30, 1333);
  const once = await confirmExchange(sale.guest, (await sale.start({ showId, seats: ['A1'] })).id);
  const again = await startExchange(sale.guest, once.token, { seats: ['B1'] });
  await cancelBooking(sale.guest, (await confirmExchange(sale.guest, again.id)).id);
  await finishJobs(usher);
  const { cashUp } = await operator.request(
    `{ cashUp(cinemaId: "${show.cinemaId}") { total { balance fees tax } } }`,
  );
  expect(cashUp.total).toEqual({ balance: 0, fees: 0, tax: 0 });
});

test('a gift card pays the difference at the till, once and no more than that', async () => {
  const show = await createShow(usher);
  const card = await issue(operator, show.cinemaId, 1500);
  const { id: bookingId } = await buy(show.showId, ['A1']);
  const exchange = (amount: number, method?: string) =>
    act(operator, 'exchangeBooking', {
      bookingId,
      seats: ['B1', 'B2'],
      giftCard: { code: card.secret, amount },
      tenders: method && [{ method }],
      idempotencyKey: bookingId,
    });
  expect((await exchange(1501)).code).toBe('TOTAL_CHANGED');
  expect((await exchange(1001)).code).toBe('TENDERS_DO_NOT_ADD_UP');
  expect((await exchange(600)).code).toBe('PAYMENT_REQUIRED');
  const made = await exchange(600, 'CASH');
  expect(await exchange(600, 'CASH')).toEqual(made);
  expect(pay.linesOf(made.ledger)).toEqual([
    'TRANSFER_IN ONLINE 1000',
    'PAYMENT GIFT_CARD 600',
    'PAYMENT CASH 400',
  ]);
  expect(await balanceOf(operator, card.secret)).toBe(900);
  await cancelBooking(operator, made.id);
  await finishJobs(usher);
  expect(await balanceOf(operator, card.secret)).toBe(1500);
});

test('the seats that are given up go to the waitlist, but only once the difference is paid', async () => {
  const show = await createShow(usher, { seats: grid(1, 2) });
  const sale = await buy(show.showId, ['A1', 'A2']);
  const entry = await join(await usher.guest(), show.showId, 2);
  const showId = await addShow(usher, show, 30, 1300);
  const hold = await sale.start({ showId, seats: ['A1', 'A2'] });
  const { checkoutUrl } = await pay.startPayment(sale.guest, hold.id, usher.url);
  expect((await readEntry(operator, entry.id)).hold).toBeNull();
  await pay.answerSandbox(checkoutUrl, 'approve');
  await finishJobs(usher);
  expect(labelsOf((await readEntry(operator, entry.id)).hold.seats)).toEqual(['A1', 'A2']);
});

test('nothing is charged if a move reseats the booking while the customer pays', async () => {
  const show = await showAndHall(usher);
  const sale = await buy(show.showId, ['A1', 'A2']);
  const hold = await sale.start({ seats: ['A1', 'A2', 'A3'] });
  const { checkoutUrl } = await pay.startPayment(sale.guest, hold.id, usher.url);
  await moveShows(operator, [{ showId: show.showId, hallId: show.otherId }]);
  await pay.answerSandbox(checkoutUrl, 'approve');
  await finishJobs(usher);
  expect(await bookingOfHold(sale.guest, hold.id)).toBeNull();
  expect(await takenSeats(operator, show.showId)).toEqual({ A9: 'BOOKED', A10: 'BOOKED' });
  expect((await takingsOf(operator, show.cinemaId)).total.balance).toBe(2000);
});
