import fc from 'fast-check';
import { afterAll, expect, it } from 'vitest';
import { create, createShow, mutate } from '../support/fixtures.ts';
import * as payments from '../support/payments.ts';
import { cancelBooking, holdSeats } from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';

const usher = await startTestUsher({ env: { USHER_PAYMENTS: 'sandbox' } });
afterAll(() => usher.stop());
const { operator } = usher;

const FEE = 95;
const CINEMA = { onlineFee: FEE, taxRateBasisPoints: 2000 };
const adult = (amount) => [{ category: 'Standard', amount }];

async function buy(showId, seats) {
  const guest = await usher.guest();
  const hold = await holdSeats(guest, showId, seats, { contact: { email: 'ada@example.com' } });
  const payment = await payments.startPayment(guest, hold.id, usher.url);
  await payments.answerSandbox(payment.checkoutUrl, 'approve');
  await payments.checkPayment(guest, payment.id);
  const read = () => payments.readSale(operator, hold.id);
  await expect.poll(async () => (await read()).payments[0].status).toBe('CAPTURED');
  return { guest, read, bookingId: (await read()).booking.id };
}

const step = fc.record({
  action: fc.constantFrom('buy', 'cancel', 'cancel', 'cancel', 'setTerms', 'reprice'),
  back: fc.nat(2),
  byStaff: fc.boolean(),
  flag: fc.boolean(),
  amount: fc.integer({ min: 500, max: 1999 }),
});

it('refunds what a model says, whatever becomes of the prices and the terms', async () => {
  const agrees = fc.asyncProperty(
    fc.array(step, { minLength: 12, maxLength: 16 }),
    async (steps) => {
      const model = { price: 1000, keepsFee: true, sales: [] };
      const { cinemaId, showId } = await createShow(usher, {
        cinema: { ...CINEMA, keepsFeeOnCancellation: true },
        rules: { allowSingleGaps: true },
      });
      const priceListId = await create(usher, 'PriceList', {
        cinemaId,
        name: 'A',
        prices: adult(1),
      });

      for (const { action, back, byStaff, flag, amount } of [{ action: 'buy' }, ...steps]) {
        const sale = model.sales.at(-1 - (back % model.sales.length));
        if (action === 'buy' && model.sales.length < 5) {
          const seats = [1, 2, 3].map((number) => `${'ABCDE'[model.sales.length]}${number}`);
          const { price, keepsFee } = model;
          model.sales.push({ ...(await buy(showId, seats)), seats, price, keepsFee, refunds: [] });
        } else if (action === 'setTerms') {
          await mutate(operator, 'updateCinema', { cinemaId, keepsFeeOnCancellation: flag });
          model.keepsFee = flag;
        } else if (action === 'reprice') {
          await mutate(operator, 'updatePriceList', { priceListId, prices: adult(amount) });
          await operator.request(
            `mutation { repriceShows(input: { priceListId: "${priceListId}", shows: [{ showId: "${showId}" }] }) { __typename } }`,
          );
          model.price = amount;
        } else if (action === 'cancel' && sale.seats.length > 0) {
          const fee = (byStaff ? flag : sale.keepsFee && model.keepsFee) ? 0 : FEE;
          const request = { seats: [sale.seats.pop()], keepFee: byStaff && flag };
          const client = byStaff ? operator : sale.guest;
          const { booking } = await client.request(
            `query ($seats: [String!], $keepFee: Boolean) {
            booking(id: "${sale.bookingId}") { refundIfCanceled(seats: $seats, keepFee: $keepFee) { amount } }
          }`,
            request,
          );
          const expectedTotal = sale.price + fee;
          expect(booking.refundIfCanceled.amount).toBe(expectedTotal);
          await cancelBooking(client, sale.bookingId, { ...request, expectedTotal });
          sale.refunds.push([expectedTotal, fee]);
        }
      }
      for (const { read, refunds } of model.sales) {
        const due = (await read()).booking.ledger.filter(({ kind }) => kind === 'REFUND_DUE');
        expect(due.map(({ total, fee }) => [total.amount, fee.amount])).toEqual(refunds);
      }
    },
  );
  await fc.assert(agrees, { seed: 1, numRuns: 5 });
  await payments.expectBooksToBalance(usher);
});

it('gives the fee back when the cinema cancels the show', async () => {
  const { showId } = await createShow(usher, {
    cinema: { ...CINEMA, keepsFeeOnCancellation: true },
  });
  const { read } = await buy(showId, ['A1', 'A2']);
  await payments.cancelShow(operator, showId);
  expect(payments.linesOf((await read()).booking.ledger)).toContain('REFUND_DUE ONLINE 2190');
});
