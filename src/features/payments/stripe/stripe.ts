import Stripe from 'stripe';
import type { Report, ReportedRefund } from '../../../domain/payments/report.ts';
import type { Checkout } from '../../../domain/payments/start-payment.ts';
import { Refusal } from '../../../domain/refusal.ts';
import type { Order, Provider } from '../provider.ts';
import { fromStripeAmount, toStripeAmount } from './amounts.ts';

interface StripeSettings {
  readonly secretKey: string;
  readonly webhookSecret: string;
  readonly apiUrl: string;
}

interface Session {
  readonly session: Stripe.Checkout.Session;
  /** There is none until the customer first tries a card. */
  readonly intent: Stripe.PaymentIntent | null;
}

const AMOUNT_ERRORS = ['amount_too_small', 'amount_too_large'];

/** Stripe Checkout, with manual capture. */
export class StripeProvider implements Provider {
  private readonly stripe: Stripe;
  private readonly webhookSecret: string;

  constructor({ secretKey, webhookSecret, apiUrl }: StripeSettings) {
    const { hostname, port, protocol } = new URL(apiUrl);
    const isPlain = protocol === 'http:';
    this.webhookSecret = webhookSecret;
    this.stripe = new Stripe(secretKey, {
      host: hostname,
      port: port || (isPlain ? 80 : 443),
      protocol: isPlain ? 'http' : 'https',
      timeout: 10_000,
      maxNetworkRetries: 1,
      telemetry: false,
    });
  }

  async open({ payment, description, email, returnUrl }: Order): Promise<Checkout | Refusal> {
    const amount = toStripeAmount(payment);
    if (amount === null) return amountNotPayable();
    const metadata = { usher_payment: payment.id };
    const price = {
      currency: payment.currency.toLowerCase(),
      unit_amount: amount,
      product_data: { name: description },
    };
    try {
      const { id, url } = await this.stripe.checkout.sessions.create(
        {
          mode: 'payment',
          line_items: [{ price_data: price, quantity: 1 }],
          // Cards, and the wallets that hold them, can be authorised at once and captured later.
          allowed_payment_method_types: ['card'],
          payment_intent_data: { capture_method: 'manual', description, metadata },
          // Or the customer could pay in another currency than the hold's.
          adaptive_pricing: { enabled: false },
          customer_email: email ?? undefined,
          success_url: returnUrl,
          cancel_url: returnUrl,
          metadata,
        },
        { idempotencyKey: `open-${payment.id}` },
      );
      if (!url) throw new Error('Stripe gave a Checkout Session no URL');
      return { id, url };
    } catch (error) {
      // The minimum depends on the account's own currency, so only Stripe knows it.
      if (isRejection(error) && AMOUNT_ERRORS.includes(error.code ?? '')) return amountNotPayable();
      throw error;
    }
  }

  async report(checkoutId: string): Promise<Report> {
    const { session, intent } = await this.read(checkoutId);
    const state = stateOf({ session, intent });
    const currency = (intent?.currency ?? session.currency ?? '').toUpperCase();
    const amount = state === 'CAPTURED' ? intent?.amount_received : intent?.amount;
    return {
      state,
      amount: fromStripeAmount(amount ?? session.amount_total ?? 0, currency),
      currency,
      wasAuthorized: session.status === 'complete',
      wasDeclined: Boolean(intent?.last_payment_error),
      reference: intent?.id ?? session.id,
      refunds: intent && state === 'CAPTURED' ? await this.refundsOf(intent) : [],
    };
  }

  /**
   * An intent is captured once whatever the key, so the SDK's own, which is new for each call,
   * serves. A fixed key would replay a stored failure of Stripe's for a whole day.
   */
  async capture(checkoutId: string): Promise<'asked' | 'refused'> {
    const { intent } = await this.read(checkoutId);
    if (intent?.status !== 'requires_capture') return 'asked';
    return outcomeOf(this.stripe.paymentIntents.capture(intent.id));
  }

  /** A session would stay open for a day. Its intent can be cancelled only once it is authorised. */
  async close(checkoutId: string): Promise<void> {
    const { session, intent } = await this.read(checkoutId);
    if (intent?.status === 'requires_capture') await this.stripe.paymentIntents.cancel(intent.id);
    else if (session.status === 'open') await this.stripe.checkout.sessions.expire(checkoutId);
  }

  async refund(checkoutId: string, dueId: string, owed: number): Promise<'asked' | 'refused'> {
    const { intent } = await this.read(checkoutId);
    const currency = intent?.currency.toUpperCase();
    const amount = currency && toStripeAmount({ amount: owed, currency });
    if (!intent || !amount) return 'refused';
    return outcomeOf(
      this.stripe.refunds.create(
        { payment_intent: intent.id, amount, metadata: { usher_refund: dueId } },
        { idempotencyKey: `refund-${dueId}` },
      ),
    );
  }

  /** Null unless Stripe has signed just these bytes, and lately. */
  verify(body: Buffer, signature: string): Stripe.Event | null {
    try {
      return this.stripe.webhooks.constructEvent(body, signature, this.webhookSecret);
    } catch {
      return null;
    }
  }

  /** Null for the account's other business. Nothing else in an event is believed. */
  async paymentIdOf({ data }: Stripe.Event): Promise<string | null> {
    const subject: { metadata?: Stripe.Metadata | null; payment_intent?: unknown } = {
      ...(data.object as object),
    };
    const named = subject.metadata?.usher_payment;
    if (named || typeof subject.payment_intent !== 'string') return named ?? null;
    // A refund does not inherit its intent's metadata.
    const intent = await this.stripe.paymentIntents.retrieve(subject.payment_intent);
    return intent.metadata.usher_payment ?? null;
  }

  private async read(checkoutId: string): Promise<Session> {
    const expand = ['payment_intent'];
    const session = await this.stripe.checkout.sessions.retrieve(checkoutId, { expand });
    const intent = typeof session.payment_intent === 'string' ? null : session.payment_intent;
    return { session, intent };
  }

  private async refundsOf(intent: Stripe.PaymentIntent): Promise<ReportedRefund[]> {
    const newestFirst = await this.stripe.refunds
      .list({ payment_intent: intent.id, limit: 100 })
      .autoPagingToArray({ limit: 10_000 });
    return newestFirst.reverse().map(({ id, amount, currency, metadata, status }) => ({
      reference: id,
      dueId: metadata?.usher_refund ?? null,
      amount: fromStripeAmount(amount, currency.toUpperCase()),
      hasFailed: status === 'failed' || status === 'canceled',
    }));
  }
}

function stateOf({ session, intent }: Session): Report['state'] {
  if (intent?.status === 'succeeded') return 'CAPTURED';
  if (intent?.status === 'requires_capture') return 'AUTHORIZED';
  return intent?.status === 'canceled' || session.status === 'expired' ? 'CLOSED' : 'OPEN';
}

async function outcomeOf(request: Promise<unknown>): Promise<'asked' | 'refused'> {
  try {
    await request;
    return 'asked';
  } catch (error) {
    if (!isRejection(error)) throw error;
    // Somebody else got there first. The next report says what they did.
    return error.code === 'payment_intent_unexpected_state' ? 'asked' : 'refused';
  }
}

/** Stripe understood and said no. After any other error, the request may yet have been carried out. */
function isRejection(error: unknown): error is { readonly code?: string } {
  const { StripeCardError, StripeInvalidRequestError } = Stripe.errors;
  return error instanceof StripeCardError || error instanceof StripeInvalidRequestError;
}

function amountNotPayable(): Refusal {
  return new Refusal('AMOUNT_NOT_PAYABLE');
}
