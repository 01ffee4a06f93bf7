import Stripe from 'stripe';
import type { RefundStep } from '../../../domain/payments/next-step.ts';
import type { Answer, Report } from '../../../domain/payments/report.ts';
import type { Checkout } from '../../../domain/payments/start-payment.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { SetupError } from '../../../domain/setup-error.ts';
import type { Callback } from '../callbacks.ts';
import { DisputesUnreadable, type Order, type Provider } from '../provider.ts';
import { toStripeAmount } from './amounts.ts';
import { asSetupError, hasCode, isBadRequest, isRefusal } from './errors.ts';
import { stripeLocaleOf } from './locales.ts';
import { isLiveKey, type Pace } from './pace.ts';
import { reportedDispute, reportedRefund, reportOfIntent, reportOfSession } from './reports.ts';

interface StripeSettings {
  readonly secretKey: string;
  readonly webhookSecret: string;
  readonly apiUrl: string;
  readonly pace: Pick<Pace, 'turn'>;
}

/** Stripe's minimum is 30 minutes. The other five allow for clock skew and the call's wait. */
const SHORTEST_SESSION_MS = 35 * 60_000;
const OLDEST_EVENT_SECONDS = 5 * 60;
const EVERY_PAGE = { limit: 10_000 };

/** Stripe Checkout, with manual capture. */
export class StripeProvider implements Provider {
  readonly isLive: boolean;
  private readonly stripe: Stripe;
  private readonly webhookSecret: string;
  private readonly pace: StripeSettings['pace'];

  constructor({ secretKey, webhookSecret, apiUrl, pace }: StripeSettings) {
    const { hostname, port, protocol } = new URL(apiUrl);
    const isPlain = protocol === 'http:';
    this.isLive = isLiveKey(secretKey);
    this.webhookSecret = webhookSecret;
    this.pace = pace;
    this.stripe = new Stripe(secretKey, {
      host: hostname,
      port: port || (isPlain ? 80 : 443),
      protocol: isPlain ? 'http' : 'https',
      timeout: 10_000,
      maxNetworkRetries: 1,
      telemetry: false,
    });
  }

  async open(order: Order): Promise<Checkout | Refusal> {
    const { payment, email } = order;
    const amount = toStripeAmount(payment);
    if (amount === null) return new Refusal('AMOUNT_NOT_PAYABLE', { isTooSmall: false });
    await this.pace.turn('sessions.create', 'open');
    try {
      const { id, url } = await this.stripe.checkout.sessions.create(sessionFor(order, amount), {
        idempotencyKey: `open-${payment.id}${email ? '' : '-without-email'}`,
      });
      if (!url) throw new Error('Stripe gave a Checkout Session no URL');
      return { id, url };
    } catch (error) {
      // The minimum depends on the account's own currency, so only Stripe knows it.
      if (hasCode(error, 'amount_too_small', 'amount_too_large')) {
        return new Refusal('AMOUNT_NOT_PAYABLE', {
          isTooSmall: hasCode(error, 'amount_too_small'),
        });
      }
      // Try again without the address that Stripe rejects. Its page then asks the customer for one.
      if (email && hasCode(error, 'email_invalid')) return this.open({ ...order, email: null });
      throw asSetupError(error);
    }
  }

  async report(checkoutId: string, isUrgent = false): Promise<Answer> {
    await this.pace.turn('sessions.retrieve', isUrgent ? 'confirm' : 'background');
    try {
      const session = await this.stripe.checkout.sessions.retrieve(checkoutId, {
        expand: ['payment_intent', 'payment_intent.latest_charge'],
      });
      const intent = typeof session.payment_intent === 'string' ? null : session.payment_intent;
      const report = reportOfSession(session, intent);
      if (!intent || report.state !== 'CAPTURED') return report;
      return { ...report, ...(await this.moneyReturnedOf(intent)) };
    } catch (error) {
      if (!hasCode(error, 'resource_missing')) throw asSetupError(error);
      return { state: 'MISSING', wasTest: checkoutId.startsWith('cs_test_') };
    }
  }

  /**
   * An intent can be captured only once, so the SDK's new idempotency key for each call is safe. A
   * fixed key would make Stripe replay a stored failure for a whole day.
   */
  async capture({ reference }: { reference: string }): Promise<Report | 'refused' | null> {
    await this.pace.turn('intents.capture', 'capture');
    try {
      return reportOfIntent(await this.stripe.paymentIntents.capture(reference));
    } catch (error) {
      if (hasCode(error, 'payment_intent_unexpected_state', 'resource_missing')) return null;
      if (isRefusal(error)) return 'refused';
      throw asSetupError(error);
    }
  }

  /**
   * Cancels an authorised intent, or else expires the session, as its intent cannot be cancelled.
   */
  async close(checkoutId: string, last: Report): Promise<Report | null> {
    const isAuthorized = last.state === 'AUTHORIZED';
    await this.pace.turn(isAuthorized ? 'intents.cancel' : 'sessions.expire', 'background');
    try {
      if (isAuthorized) await this.stripe.paymentIntents.cancel(last.reference);
      else await this.stripe.checkout.sessions.expire(checkoutId);
      return { ...last, state: 'CLOSED' };
    } catch (error) {
      // Stripe gives no code for a session that the customer has just completed.
      if (isBadRequest(error) && (await this.report(checkoutId)).state !== last.state) return null;
      throw asSetupError(error);
    }
  }

  /**
   * The idempotency key is kept even after a 500, which Stripe then replays for a day. Stripe may
   * still make that refund, so a new key could pay it twice.
   */
  async refund(_: string, last: Report, step: RefundStep): Promise<Report | 'refused'> {
    const amount = toStripeAmount({ amount: step.amount, currency: last.currency });
    if (!amount) return 'refused';
    await this.pace.turn('refunds.create', 'background');
    try {
      const refund = await this.stripe.refunds.create(
        { payment_intent: last.reference, amount, metadata: { usher_refund: step.due.id } },
        { idempotencyKey: `refund-${step.key}` },
      );
      return { ...last, refunds: [...last.refunds, reportedRefund(refund)] };
    } catch (error) {
      if (isRefusal(error)) return 'refused';
      throw asSetupError(error);
    }
  }

  /** The event in a callback's body, or null unless Stripe's signature is valid and recent. */
  verify(body: Buffer, signature: string, now: Date): Stripe.Event | null {
    try {
      return this.stripe.webhooks.constructEvent(
        body,
        signature,
        this.webhookSecret,
        OLDEST_EVENT_SECONDS,
        undefined,
        now.getTime(),
      );
    } catch {
      return null;
    }
  }

  /** What an event is about, or null if it concerns other business of the Stripe account. */
  async callbackOf({ type, livemode, data }: Stripe.Event): Promise<Callback | null> {
    if (livemode === !this.isLive) {
      const [secret, key] = livemode ? ['live', 'test'] : ['test', 'live'];
      throw new SetupError(
        `STRIPE_WEBHOOK_SECRET is for ${secret} mode, but STRIPE_SECRET_KEY is a ${key} key.`,
      );
    }
    const subject: { metadata?: Stripe.Metadata | null; payment_intent?: unknown } = {
      ...(data.object as object),
    };
    if (subject.metadata?.usher_refund) {
      return { about: 'ownRefund', refund: reportedRefund(data.object as Stripe.Refund) };
    }
    const about = type.startsWith('checkout.session.') ? 'checkout' : 'money';
    let paymentId = subject.metadata?.usher_payment;
    // Refunds and disputes do not inherit their intent's metadata.
    if (!paymentId && about === 'money' && typeof subject.payment_intent === 'string') {
      paymentId = await this.paymentIdOf(subject.payment_intent);
    }
    return paymentId ? { about, paymentId } : null;
  }

  private async paymentIdOf(intentId: string): Promise<string | undefined> {
    await this.pace.turn('intents.retrieve', 'background');
    try {
      return (await this.stripe.paymentIntents.retrieve(intentId)).metadata.usher_payment;
    } catch (error) {
      if (!hasCode(error, 'resource_missing')) throw asSetupError(error);
      throw new SetupError(
        'STRIPE_WEBHOOK_SECRET and STRIPE_SECRET_KEY are for different accounts.',
      );
    }
  }

  /** An intent's refunds and disputes, oldest first. */
  private async moneyReturnedOf({
    id,
    latest_charge: charge,
  }: Stripe.PaymentIntent): Promise<Pick<Report, 'refunds' | 'disputes'>> {
    const query = { payment_intent: id, limit: 100 };
    await this.pace.turn('refunds.list', 'background');
    const newestFirst = await this.stripe.refunds.list(query).autoPagingToArray(EVERY_PAGE);
    const refunds = newestFirst.reverse().map(reportedRefund);
    if (typeof charge === 'string' || !charge?.disputed) return { refunds, disputes: [] };
    await this.pace.turn('disputes.list', 'background');
    try {
      const disputes = await this.stripe.disputes.list(query).autoPagingToArray(EVERY_PAGE);
      return { refunds, disputes: disputes.reverse().map(reportedDispute) };
    } catch (error) {
      const cause = asSetupError(error);
      throw cause instanceof SetupError ? new DisputesUnreadable(cause.message) : cause;
    }
  }
}

function sessionFor(order: Order, amount: number): Stripe.Checkout.SessionCreateParams {
  const { payment, description, email, language, returnUrl, payableUntil } = order;
  const metadata = { usher_payment: payment.id };
  const price = {
    currency: payment.currency.toLowerCase(),
    unit_amount: amount,
    product_data: { name: description },
  };
  const endMs = Math.max(payableUntil.getTime(), payment.createdAt.getTime() + SHORTEST_SESSION_MS);
  return {
    mode: 'payment',
    line_items: [{ price_data: price, quantity: 1 }],
    // Cards, and the wallets that hold them, can be authorised at once and captured later.
    allowed_payment_method_types: ['card'],
    payment_intent_data: { capture_method: 'manual', description, metadata },
    // Adaptive pricing would let the customer pay in another currency than the hold's.
    adaptive_pricing: { enabled: false },
    // Managed Payments makes Stripe the seller. Some accounts have it on unless a session says no.
    managed_payments: { enabled: false },
    customer_email: email ?? undefined,
    locale: stripeLocaleOf(language),
    expires_at: Math.ceil(endMs / 1000),
    success_url: returnUrl,
    cancel_url: returnUrl,
    metadata,
  };
}
