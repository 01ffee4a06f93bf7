import { createShow } from '../support/fixtures.ts';
import { finishJobs } from '../support/jobs.ts';
import { answerSandbox, readSale, startPayment } from '../support/payments.ts';
import { holdSeats } from '../support/sales.ts';
import { StripeFailure } from '../support/stripe-account.ts';
import { startStripe } from '../support/stripe.ts';
import { startTestUsher } from '../support/usher.ts';

// A node, and the provider's side of each of its payments. Nothing here calls back unless asked.

export async function sandboxGateway(env = {}) {
  const usher = await startTestUsher({ env: { USHER_PAYMENTS: 'sandbox', ...env } });
  const { db, payments } = usher.services;
  const provider = payments.providers.SANDBOX;
  const idOf = (payment) => payment.checkoutUrl.split('/').at(-1);
  return {
    usher,
    provider,
    approve: (payment) => provider.answer(idOf(payment), 'approve'),
    decline: (payment) => provider.answer(idOf(payment), 'decline'),
    // Only a page's first answer counts, so after one this is the callback alone.
    callBack: (payment) => answerSandbox(payment.checkoutUrl, 'decline'),
    alter: (payment, data) => db.sandboxCheckout.update({ where: { id: idOf(payment) }, data }),
    async money(payment) {
      const { state, amount, refunds } = await provider.report(idOf(payment));
      return {
        isLive: state === 'OPEN' || state === 'AUTHORIZED',
        taken: state === 'CAPTURED' ? amount : 0,
        refunded: refunds.reduce((total, refund) => total + refund.amount, 0),
      };
    },
    stop: usher.stop,
  };
}

export async function stripeGateway(env = {}, account = {}) {
  const stripe = await startStripe(account);
  const usher = await startTestUsher({ env: { ...stripe.env, ...env } });
  return {
    ...stripeSide(usher, stripe),
    async stop() {
      await usher.stop();
      await stripe.stop();
    },
  };
}

export function stripeSide(usher, stripe) {
  stripe.account.now = () => usher.clock.now();
  const at = (payment) => stripe.account.at(payment.checkoutUrl);
  return {
    usher,
    stripe,
    at,
    provider: usher.services.payments.providers.STRIPE,
    approve: (payment) => stripe.account.tryCard(payment.checkoutUrl, true),
    decline: (payment) => stripe.account.tryCard(payment.checkoutUrl, false),
    callBack: (payment) =>
      stripe.send(usher.url, 'checkout.session.completed', at(payment).session),
    alter: (payment, data) => Object.assign(at(payment).intent, data),
    money: (payment) => moneyAtStripe(stripe, payment),
    /** Sends an event, and lets the jobs that it leads to finish. */
    async tell(type: string, object: object, forgery?: object) {
      const { status } = await stripe.send(usher.url, type, object, forgery);
      await finishJobs(usher);
      return status;
    },
    async paid(options = {}) {
      const sale = await atCheckout(usher, options);
      stripe.account.tryCard(sale.payment.checkoutUrl, true);
      const { session, intent } = at(sale.payment);
      await stripe.send(usher.url, 'checkout.session.completed', session);
      await finishJobs(usher);
      return { ...sale, session, intent, bookingId: (await sale.read()).booking.id };
    },
    /** Until `stripe.before` is reset, each POST whose path ends so is answered with this error. */
    refuse(ending: string, status: number, details = {}) {
      stripe.before = (call) => {
        if (call.startsWith('POST') && call.endsWith(ending))
          throw new StripeFailure(status, details);
      };
    },
  };
}

export function moneyAtStripe({ account }, payment) {
  const { session, intent } = account.at(payment.checkoutUrl);
  return {
    isLive: session.status === 'open' || intent?.status === 'requires_capture',
    taken: intent?.amount_received ?? 0,
    refunded: account.refundedOf(intent?.id),
  };
}

export const NOT_CHARGED = { isLive: false, taken: 0, refunded: 0 };
export const CHARGED = { isLive: false, taken: 2000, refunded: 0 };

/** A guest who holds A1 and A2 of a new show, for 2000, and has started to pay. */
export async function atCheckout(usher, options = {}) {
  const show = await createShow(usher, options);
  const guest = await usher.guest();
  const email = `${show.showId}@example.com`;
  const { id: holdId } = await holdSeats(guest, show.showId, ['A1', 'A2'], { contact: { email } });
  const start = () => startPayment(guest, holdId, `${usher.url}/back`);
  const read = (node = usher) => readSale(node.operator, holdId);
  return { ...show, guest, email, holdId, start, read, payment: await start() };
}
