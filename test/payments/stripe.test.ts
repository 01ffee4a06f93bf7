import { afterAll, afterEach, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { createShow } from '../support/fixtures.ts';
import { finishJobs, hurryJobs } from '../support/jobs.ts';
import * as pay from '../support/payments.ts';
import { cancelBooking, holdSeats, releaseHold } from '../support/sales.ts';
import { StripeFailure } from '../support/stripe-account.ts';
import { startTestUsher } from '../support/usher.ts';
import { atCheckout, CHARGED, NOT_CHARGED, stripeGateway } from './gateways.ts';

let gateway, usher, stripe, send, paid, refuse;
beforeAll(async () => {
  gateway = await stripeGateway();
  ({ usher, stripe, tell: send, paid, refuse } = gateway);
});
afterEach(async () => {
  stripe.before = stripe.after = undefined;
  await finishJobs(usher);
  await pay.expectBooksToBalance(usher);
});
afterAll(() => gateway.stop());

const ledgerOf = async (sale) => pay.linesOf((await sale.read()).booking.ledger);

test('a node does not start with Stripe named and a key missing', async () => {
  const env = { ...stripe.env, STRIPE_WEBHOOK_SECRET: '' };
  await expect(startTestUsher({ env })).rejects.toThrow('STRIPE_WEBHOOK_SECRET');
});

test('an event that is forged, edited, old or too large is refused, and books nothing', async () => {
  const sale = await atCheckout(usher);
  gateway.approve(sale.payment);
  const post = (forgery) =>
    send('checkout.session.completed', gateway.at(sale.payment).session, forgery);
  expect(await post({ secret: 'whsec_another' })).toBe(400);
  expect(await post({ edit: (body) => JSON.stringify(JSON.parse(body)) })).toBe(400);
  expect(await post({ ageSeconds: 600 })).toBe(400);
  expect(await post({ edit: (body) => body.padEnd(600_000) })).toBe(413);
  expect((await fetch(`${usher.url}/payments/stripe`, { method: 'POST' })).status).toBe(400);
  expect((await sale.read()).booking).toBeNull();
});

test.each([2, -2])(
  "a machine that is out by %i days judges an event's age rightly",
  async (days) => {
    const now = Date.now() + days * 86_400_000;
    vi.useFakeTimers({ toFake: ['Date'], now, shouldAdvanceTime: true });
    onTestFinished(() => void vi.useRealTimers());
    const post = (ageSeconds) => send('checkout.session.completed', {}, { ageSeconds });
    expect([await post(300), await post(301)]).toEqual([200, 400]);
  },
);

test("an event for an unknown payment, or the account's other business, is accepted", async () => {
  for (const metadata of [{ usher_payment: 'no-such-payment' }, { usher_payment: '\0' }, {}]) {
    expect(await send('checkout.session.completed', { id: 'cs_other', metadata })).toBe(200);
  }
});

test('what an event claims counts for nothing, so neither does its order', async () => {
  const unpaid = await atCheckout(usher);
  const { session } = gateway.at(unpaid.payment);
  await send('checkout.session.completed', { ...session, status: 'complete' });
  expect(await unpaid.read()).toMatchObject({ booking: null, payments: [{ status: 'PENDING' }] });

  const sale = await paid();
  await send('payment_intent.amount_capturable_updated', sale.intent);
  await send('payment_intent.canceled', { ...sale.intent, status: 'canceled' });
  await send('checkout.session.completed', { ...sale.session, amount_total: 1, currency: 'eur' });
  expect((await sale.read()).payments).toMatchObject([{ status: 'CAPTURED' }]);
  expect(await ledgerOf(sale)).toEqual(['PAYMENT ONLINE 2000']);
});

test("a customer who is declined can use another card on Stripe's page", async () => {
  const sale = await atCheckout(usher);
  for (const tryCard of [gateway.decline, gateway.approve]) {
    tryCard(sale.payment);
    await hurryJobs(usher);
  }
  expect(await ledgerOf(sale)).toEqual(['PAYMENT ONLINE 2000']);
});

test('a customer who pays just as the session is being expired is not charged', async () => {
  const sale = await atCheckout(usher);
  stripe.before = (call) => call.endsWith('/expire') && gateway.approve(sale.payment);
  await releaseHold(sale.guest, sale.holdId);
  await hurryJobs(usher);
  expect(gateway.at(sale.payment).intent.status).toBe('canceled');
  expect((await sale.read()).payments[0].settledAt).not.toBeNull();
});

test.each([
  ['JPY', 500, 1000],
  ['ISK', 500, 100_000],
  ['UGX', 500, 100_000],
  ['HUF', 150_000, 300_000],
  ['MGA', 50_000, 1000],
  ['KWD', 1250, 2500],
])('two tickets in %s at %i are %i to Stripe', async (currency, amount, atStripe) => {
  const sale = await paid({ cinema: { currency }, prices: [{ category: 'Standard', amount }] });
  await cancelBooking(sale.guest, sale.bookingId, { seats: ['A2'] });
  await finishJobs(usher);
  expect(gateway.money(sale.payment)).toMatchObject({ taken: atStripe, refunded: atStripe / 2 });
  expect((await sale.read()).booking.refunded.amount).toBe(amount);
});

test.each([
  ['GBP', 10],
  ['KWD', 1251],
  ['MGA', 50_010],
])('a total that Stripe cannot take (%s, two at %i) is refused', async (currency, amount) => {
  const prices = [{ category: 'Standard', amount }];
  const { payment } = await atCheckout(usher, { cinema: { currency }, prices });
  expect(payment.code).toBe('AMOUNT_NOT_PAYABLE');
  expect(payment.message.includes('too small')).toBe(currency === 'GBP');
});

test('an answer lost on the way back opens one session, and captures and refunds once', async () => {
  const lost = new Set();
  stripe.after = (call) =>
    call.startsWith('POST') && !lost.has(call) && lost.add(call) && 'hang up';
  const firstCall = stripe.calls.length;
  const sale = await paid();
  await cancelBooking(sale.guest, sale.bookingId, { seats: ['A2'] });
  await finishJobs(usher);
  expect(gateway.money(sale.payment)).toEqual({ ...CHARGED, refunded: 1000 });
  const posts = stripe.calls.slice(firstCall).filter(({ call }) => lost.has(call));
  expect([posts.length, new Set(posts.map(({ key }) => key)).size]).toEqual([6, 3]);
});

test('a capture that the bank declines is voided, and one that meets a rate limit is retried', async () => {
  refuse('/capture', 402, { type: 'card_error', code: 'card_declined' });
  const declined = await paid();
  expect(gateway.money(declined.payment)).toEqual(NOT_CHARGED);
  expect((await declined.read()).booking.status).toBe('CANCELED');

  refuse('/capture', 429, { code: 'rate_limit' });
  const delayed = await paid();
  stripe.before = undefined;
  await hurryJobs(usher);
  expect(gateway.money(delayed.payment)).toEqual(CHARGED);
});

test('a refund made in the dashboard is recorded once, and counts when seats are cancelled', async () => {
  const sale = await paid();
  const refund = stripe.account.refund(sale.intent, 500);
  await Promise.all([send('refund.created', refund), send('refund.updated', refund)]);
  expect((await ledgerOf(sale)).slice(1)).toEqual([
    'REFUND_DUE ONLINE 500',
    'REFUND ONLINE 500',
    'ADJUSTMENT -500',
  ]);
  await cancelBooking(sale.guest, sale.bookingId);
  await finishJobs(usher);
  expect(gateway.money(sale.payment)).toEqual({ ...CHARGED, refunded: 2000 });
});

test("a dashboard refund that Usher has not heard of yet pays off a cancellation's", async () => {
  const sale = await paid();
  stripe.account.refund(sale.intent, 1500);
  await cancelBooking(sale.guest, sale.bookingId);
  await finishJobs(usher);
  expect((await ledgerOf(sale)).slice(2)).toEqual(['REFUND ONLINE 1500', 'REFUND ONLINE 500']);
});

test('money captured in the dashboard for a hold that has ended is refunded', async () => {
  const sale = await atCheckout(usher);
  gateway.approve(sale.payment);
  stripe.account.capture(gateway.at(sale.payment).intent);
  await releaseHold(sale.guest, sale.holdId);
  await finishJobs(usher);
  expect(gateway.money(sale.payment)).toEqual({ ...CHARGED, refunded: 2000 });
  expect(await sale.read()).toMatchObject({ booking: null, payments: [{ status: 'REFUNDED' }] });
});

test.each(['refuses', 'later fails'])('a refund that Stripe %s is left to staff', async (how) => {
  const sale = await paid();
  if (how === 'refuses') refuse('/refunds', 400, { code: 'charge_not_refundable' });
  await cancelBooking(sale.guest, sale.bookingId);
  await finishJobs(usher);
  for (const refund of stripe.account.refundsOf(sale.intent.id)) {
    await send('refund.failed', Object.assign(refund, { status: 'failed' }));
    await send('refund.updated', refund);
  }
  const { refunds } = await pay.readUnsettled(usher.operator, sale.cinemaId);
  expect(refunds).toMatchObject([{ total: { amount: 2000 }, awaitsStaff: true }]);
  expect((await sale.read()).payments).toMatchObject([{ status: 'CAPTURED' }]);

  await pay.recordRefund(usher.operator, refunds[0].id, { method: 'CASH' });
  await finishJobs(usher);
  expect(await sale.read()).toMatchObject({
    payments: [{ status: 'REFUNDED' }],
    booking: { refunded: { amount: 2000 }, refundOwed: { amount: 0 } },
  });
  expect(gateway.money(sale.payment)).toEqual(CHARGED);
});

test('staff cannot hand over a refund that Stripe is still to make', async () => {
  const sale = await paid();
  refuse('/refunds', 429, { code: 'rate_limit' });
  await cancelBooking(sale.guest, sale.bookingId);
  const [due] = (await pay.readUnsettled(usher.operator, sale.cinemaId)).refunds;
  expect(due.awaitsStaff).toBe(false);
  expect((await pay.recordRefund(usher.operator, due.id)).code).toBe('PAYMENT_IN_PROGRESS');
});

const callsSince = (first: number) =>
  stripe.calls.slice(first).map(({ call }) => call.replace(/(cs|pi)_\w+/, ':id'));

test('a sale is three calls, a refund three more, and their callbacks add none', async () => {
  // Earlier tests have left retries and open checkouts, whose calls are not this sale's.
  await hurryJobs(usher);
  await usher.services.db.$executeRaw`DELETE FROM pgboss.job WHERE state < 'active'`;
  const first = stripe.calls.length;
  const sale = await paid();
  await send('checkout.session.completed', sale.session);
  await pay.checkPayment(sale.guest, sale.payment.id);
  await cancelBooking(sale.guest, sale.bookingId);
  await finishJobs(usher);
  await send('refund.created', stripe.account.refundsOf(sale.intent.id)[0]);
  expect(callsSince(first)).toEqual([
    'POST /v1/checkout/sessions',
    'GET /v1/checkout/sessions/:id',
    'POST /v1/payment_intents/:id/capture',
    'GET /v1/checkout/sessions/:id',
    'GET /v1/refunds',
    'POST /v1/refunds',
  ]);
});

test.each([
  [60, 35],
  [3600, 120],
])(
  'with holds of %i seconds, a session ends by itself after %i minutes',
  async (holdSeconds, minutes) => {
    const { payment } = await atCheckout(usher, { rules: { holdSeconds } });
    const seconds = gateway.at(payment).session.expires_at - usher.clock.now().getTime() / 1000;
    expect(Math.floor(seconds)).toBe(minutes * 60);
  },
);

test('a customer whose address Stripe will not take can still pay', async () => {
  const sale = await atCheckout(usher);
  const contact = { email: 'ada@nowhere.invalid' };
  const { id } = await holdSeats(await usher.guest(), sale.showId, ['B1', 'B2'], { contact });
  expect((await pay.startPayment(usher.operator, id, usher.url)).status).toBe('PENDING');
});

test('after a 500, a capture takes a new key, but a refund waits until Stripe forgets its key', async () => {
  const failOnce = (ending: string) => {
    stripe.during = (call) => {
      if (!call.startsWith('POST') || !call.endsWith(ending)) return;
      stripe.during = undefined;
      throw new StripeFailure(500, { type: 'api_error' });
    };
  };
  failOnce('/capture');
  const sale = await paid();
  await hurryJobs(usher);
  expect(gateway.money(sale.payment)).toEqual(CHARGED);

  failOnce('/refunds');
  await cancelBooking(sale.guest, sale.bookingId, { seats: ['A2'] });
  await hurryJobs(usher);
  expect(gateway.money(sale.payment)).toEqual(CHARGED);
  expect((await sale.read()).booking.ledger.at(-1)).toMatchObject({ awaitsStaff: false });
  stripe.forgetKeys();
  await hurryJobs(usher);
  expect(gateway.money(sale.payment)).toEqual({ ...CHARGED, refunded: 1000 });
});

test('a capture passes more stuck refunds than can run at once', async () => {
  const sales = await Promise.all(Array.from({ length: 9 }, () => paid()));
  let unstick;
  const stuck = new Promise((resolve) => (unstick = resolve));
  stripe.before = (call) => call === 'POST /v1/refunds' && stuck;
  await Promise.all(sales.map((sale) => cancelBooking(sale.guest, sale.bookingId)));
  const { payment } = await atCheckout(usher);
  gateway.approve(payment);
  await gateway.callBack(payment);
  await expect.poll(() => gateway.money(payment), { timeout: 8000 }).toEqual(CHARGED);
  unstick();
});

test.each([
  ['de-AT', 'de'],
  ['fr-CA', 'fr-CA'],
  ['cy', null],
  [null, null],
])("Stripe's page for a hold in %s is asked for in %s", async (language, locale) => {
  const { showId } = await createShow(usher);
  const guest = await usher.guest();
  const hold = await holdSeats(guest, showId, ['A1'], { contact: { language } });
  const { session } = gateway.at(await pay.startPayment(guest, hold.id, usher.url));
  expect(stripe.account.forms.get(session.id).get('locale')).toBe(locale);
});
