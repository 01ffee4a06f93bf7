import { afterAll, afterEach, beforeAll, expect, onTestFinished, test } from 'vitest';
import { finishJobs, hurryJobs } from '../support/jobs.ts';
import * as pay from '../support/payments.ts';
import { cancelBooking, releaseHold } from '../support/sales.ts';
import { StripeFailure } from '../support/stripe-account.ts';
import { startStripe } from '../support/stripe.ts';
import { startTestUsher } from '../support/usher.ts';
import { atCheckout, CHARGED, stripeGateway } from './gateways.ts';

let gateway, usher;
beforeAll(async () => {
  gateway = await stripeGateway();
  usher = gateway.usher;
});
afterEach(() => (gateway.stripe.before = undefined));
afterAll(() => gateway.stop());

async function problemsOf({ operator }) {
  return (await operator.request('{ setupProblems { task cause } }')).setupProblems;
}

test('a key that may not capture is named in the log, a metric and to the manager, until it may', async () => {
  const message = "The provided key 'rk_test_***abcd' does not have the required permissions.";
  gateway.refuse('/capture', 403, { message });
  const sale = await gateway.paid();
  const problem = {
    task: 'CAPTURE_PAYMENT',
    cause: `Stripe answered 403: ${message.replace('rk_test_***abcd', 'STRIPE_SECRET_KEY')}`,
  };
  expect(await problemsOf(usher)).toEqual([problem]);
  expect(usher.logs).toContainEqual(expect.objectContaining({ level: 'error', ...problem }));
  const metrics = await usher.services.metrics.registry.metrics();
  expect(metrics).toMatch(/^usher_setup_errors_total\{task="CAPTURE_PAYMENT"\} [1-9]/m);
  expect(metrics).toContain('usher_setup_errors_total{task="REFUND_PAYMENT"} 0');

  gateway.stripe.before = undefined;
  await usher.services.db.$executeRaw`UPDATE pgboss.job SET start_after = now() + interval '1 day'`;
  await pay.checkPayment(usher.operator, sale.payment.id);
  await finishJobs(usher);
  expect(gateway.money(sale.payment)).toEqual(CHARGED);
  expect(await problemsOf(usher)).toEqual([]);
});

test.each([400, 401, 403])(
  'a %i stops nothing for good, whichever call it meets',
  async (status) => {
    const steps = [
      ['/sessions', 'OPEN_PAYMENT', () => atCheckout(usher), () => atCheckout(usher)],
      ['/capture', 'CAPTURE_PAYMENT', () => gateway.paid()],
      [
        '/expire',
        'VOID_PAYMENT',
        () => atCheckout(usher).then((s) => releaseHold(s.guest, s.holdId)),
      ],
      [
        '/refunds',
        'REFUND_PAYMENT',
        () => gateway.paid().then((s) => cancelBooking(s.guest, s.bookingId)),
      ],
    ];
    for (const [ending, task, provoke, retry = () => hurryJobs(usher)] of steps) {
      gateway.refuse(ending, status);
      await provoke();
      await finishJobs(usher);
      expect(await problemsOf(usher)).toMatchObject([{ task }]);
      gateway.stripe.before = undefined;
      await retry();
      expect(await problemsOf(usher)).toEqual([]);
    }
  },
);

test.each(['needs_response', 'warning_needs_response'])(
  'a key that may not read a dispute (%s) stays on the list while other sales work',
  async (status) => {
    const dispute = gateway.stripe.account.dispute((await gateway.paid()).intent, { status });
    gateway.stripe.before = (call) => {
      if (call === 'GET /v1/disputes') throw new StripeFailure(403);
    };
    expect(await gateway.tell('charge.dispute.created', dispute)).toBeGreaterThanOrEqual(500);
    await gateway.paid();
    expect(await problemsOf(usher)).toMatchObject([{ task: 'READ_DISPUTES' }]);

    gateway.stripe.before = undefined;
    expect(await gateway.tell('charge.dispute.created', dispute)).toBe(200);
    expect(await problemsOf(usher)).toEqual([]);
  },
);

test("an event from Stripe's other mode books nothing, and names the secret at fault", async () => {
  const sale = await atCheckout(usher);
  gateway.approve(sale.payment);
  const tell = (livemode) =>
    gateway.tell('checkout.session.completed', gateway.at(sale.payment).session, { livemode });
  expect(await tell(true)).toBe(503);
  expect((await problemsOf(usher))[0].cause).toMatch(/WEBHOOK_SECRET is for live mode/);
  expect((await sale.read()).booking).toBeNull();
  expect(await tell(false)).toBe(200);
  expect(await problemsOf(usher)).toEqual([]);
});

/** Leaves one sale open, one uncaptured and one paid, then restarts with the other mode's key. */
async function changeKeys({ wasLive }) {
  const old = await stripeGateway({}, { isLive: wasLive });
  const paid = await old.paid();
  const open = await atCheckout(old.usher);
  old.refuse('/capture', 429);
  const uncaptured = await old.paid();
  await old.stop();

  const stripe = await startStripe({ isLive: !wasLive });
  const { databaseUrl, clock } = old.usher;
  const node = await startTestUsher({ env: stripe.env, databaseUrl, clock });
  onTestFinished(() => node.stop().then(stripe.stop));
  await cancelBooking(node.operator, paid.bookingId);
  await hurryJobs(node);
  async function statuses() {
    const sales = await Promise.all([open, uncaptured, paid].map((sale) => sale.read(node)));
    return sales.map(({ payments: [{ status, settledAt }] }) => `${status} ${Boolean(settledAt)}`);
  }
  return { node, statuses, unsettled: () => pay.readUnsettled(node.operator, paid.cinemaId) };
}

test('after going live, test payments end, and nobody is owed their pretend money', async () => {
  const { node, statuses, unsettled } = await changeKeys({ wasLive: false });
  expect(await statuses()).toEqual(['FAILED true', 'FAILED true', 'REFUNDED true']);
  expect((await unsettled()).refunds).toEqual([]);
  expect(await problemsOf(node)).toEqual([]);
  await pay.expectBooksToBalance(node);
});

test('live payments wait a week for their key, and are then left to staff', async () => {
  const { node, statuses, unsettled } = await changeKeys({ wasLive: true });
  expect(await statuses()).toEqual(['PENDING false', 'AUTHORIZED false', 'CAPTURED true']);
  expect(await problemsOf(node)).toMatchObject([{ cause: expect.stringContaining('live key') }]);
  expect((await unsettled()).refunds).toMatchObject([{ awaitsStaff: false }]);

  node.clock.advance({ days: 7 });
  await hurryJobs(node);
  await hurryJobs(node);
  expect(await statuses()).toEqual(['VOIDED true', 'AUTHORIZED false', 'CAPTURED true']);
  expect((await unsettled()).refunds).toMatchObject([{ awaitsStaff: true }]);
  await pay.expectBooksToBalance(node);
});
