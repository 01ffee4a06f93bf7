import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { atCheckout, CHARGED, stripeGateway } from '../payments/gateways.ts';
import { createShow } from '../support/fixtures.ts';
import { finishJobs } from '../support/jobs.ts';
import { expectBooksToBalance, linesOf, recordRefund } from '../support/payments.ts';
import { act, addShow, readBooking, sellSeats } from './support.ts';

let gateway, usher, stripe;
beforeAll(async () => {
  gateway = await stripeGateway();
  ({ usher, stripe } = gateway);
});
afterEach(() => expectBooksToBalance(usher));
afterAll(() => gateway.stop());

async function send(type: string, object: object) {
  await stripe.send(usher.url, type, object);
  await finishJobs(usher);
}

/** Paid through Stripe, 2000 for two seats, and exchanged for two at this price in another show. */
async function exchanged(price: number) {
  const sale = await atCheckout(usher);
  gateway.approve(sale.payment);
  const { session, intent } = gateway.at(sale.payment);
  await send('checkout.session.completed', session);
  const showId = await addShow(usher, sale, 30, price);
  const input = { bookingId: (await sale.read()).booking.id, showId, seats: ['B1', 'B2'] };
  const { id } = await act(usher.operator, 'exchangeBooking', input);
  await finishJobs(usher);
  return {
    ...sale,
    intent,
    id,
    ledger: async () => (await readBooking(usher.operator, id)).ledger,
  };
}

test('a dashboard refund after an exchange counts against the new booking', async () => {
  const sale = await exchanged(1000);
  await send('refund.created', stripe.account.refund(sale.intent, 500));
  expect(linesOf(await sale.ledger())).toContain('REFUND ONLINE 500');
  await act(sale.guest, 'cancelBooking', { bookingId: sale.id });
  await finishJobs(usher);
  expect(gateway.money(sale.payment)).toEqual({ ...CHARGED, refunded: 2000 });
});

test("the refund of an exchange's difference that fails later is owed on the new booking", async () => {
  const sale = await exchanged(700);
  const [refund] = stripe.account.refundsOf(sale.intent.id);
  await send('refund.failed', Object.assign(refund, { status: 'failed' }));
  const ledger = await sale.ledger();
  expect(linesOf(ledger).at(-1)).toBe('REFUND_FAILED ONLINE 600');
  await recordRefund(usher.operator, ledger[1].id, { method: 'CASH' });
  await finishJobs(usher);
  expect(await readBooking(usher.operator, sale.id)).toMatchObject({
    refunded: { amount: 600 },
    refundOwed: { amount: 0 },
  });
  expect(stripe.account.refundsOf(sale.intent.id)).toHaveLength(1);
});

test.each([
  ['CASH', 0, 400],
  ['CASH', 300, 100],
  ['CASH', 500, 0],
  ['COMPLIMENTARY', 0, 0],
])(
  'a quote for %s with %i refunded says that %i goes back, and it does',
  async (method, amount, back) => {
    const { operator } = usher;
    const show = await createShow(usher);
    const showId = await addShow(usher, show, 48, 600);
    const { id: bookingId } = await sellSeats(operator, show.showId, ['A1'], method);
    if (amount) await act(operator, 'refundBooking', { bookingId, amount, reason: 'Late' });
    const { exchangeQuote } = await operator.request(`{
    exchangeQuote(bookingId: "${bookingId}", showId: "${showId}", seats: ["A1"]) {
      ... on ExchangeQuote { refund { amount } }
    }
  }`);
    const made = await act(operator, 'exchangeBooking', { bookingId, showId, seats: ['A1'] });
    expect([exchangeQuote.refund.amount, made.refundOwed.amount]).toEqual([back, back]);
  },
);
