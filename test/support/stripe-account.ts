import { randomBytes } from 'node:crypto';

const MINIMUM_AMOUNT = 30;
const CHARGED_BACK = ['needs_response', 'under_review', 'lost'];

export class StripeFailure extends Error {
  readonly details: object;

  constructor(
    readonly status: number,
    details = {},
  ) {
    super();
    this.details = { type: 'invalid_request_error', message: 'Stripe says no.', ...details };
  }
}

const newId = (prefix: string) => `${prefix}_${randomBytes(8).toString('hex')}`;

function metadataOf(form: URLSearchParams, prefix: string) {
  const fields = [...form].filter(([name]) => name.startsWith(`${prefix}[`));
  return Object.fromEntries(
    fields.map(([name, value]) => [name.slice(prefix.length + 1, -1), value]),
  );
}

/** Checkout Sessions, PaymentIntents, Refunds and Disputes, with the rules of Stripe's API reference. */
export class StripeAccount {
  private readonly objects = new Map();
  readonly forms = new Map<string, URLSearchParams>();
  readonly refunds = [];
  readonly disputes = [];
  /** What new refunds start as. They are 'pending' while, say, the account's balance is too low. */
  refundStatus = 'succeeded';
  /** Stripe's clock. A test that moves Usher's sets this to follow it. */
  now = () => new Date();

  constructor(private readonly isLive = false) {}

  handle(call: string, form: URLSearchParams) {
    const id = /\/((?:cs|pi)_\w+)/.exec(call)?.[1];
    const found = this.objects.get(id);
    if (id && !found) throw new StripeFailure(404, { code: 'resource_missing' });
    switch (id ? call.replace(id, ':id') : call) {
      case 'POST /v1/checkout/sessions':
        return this.createSession(form);
      case 'GET /v1/checkout/sessions/:id':
        return this.expand(found, [...form.values()]);
      case 'POST /v1/checkout/sessions/:id/expire':
        return this.expire(found);
      case 'GET /v1/payment_intents/:id':
        return found;
      case 'POST /v1/payment_intents/:id/capture':
        return this.capture(found);
      case 'POST /v1/payment_intents/:id/cancel':
        return this.cancel(found);
      case 'POST /v1/refunds': {
        const intent = this.objects.get(form.get('payment_intent'));
        return this.refund(intent, Number(form.get('amount')), metadataOf(form, 'metadata'));
      }
      case 'GET /v1/refunds': {
        const data = this.refundsOf(form.get('payment_intent')).toReversed();
        return { object: 'list', data, has_more: false };
      }
      case 'GET /v1/disputes': {
        const data = this.disputesOf(form.get('payment_intent')).toReversed();
        return { object: 'list', data, has_more: false };
      }
      default:
        throw new StripeFailure(404);
    }
  }

  /** The session behind a checkout URL, and its intent once a card has been tried. */
  at(checkoutUrl: string) {
    const session = this.objects.get(checkoutUrl.split('/').at(-1));
    return { session, intent: this.objects.get(session.payment_intent) };
  }

  /** The customer tries a card. A decline leaves the session open for another. */
  tryCard(checkoutUrl: string, isAccepted: boolean) {
    const { session } = this.at(checkoutUrl);
    if (session.status !== 'open') return;
    const form = this.forms.get(session.id);
    session.payment_intent ??= this.add({
      id: newId('pi'),
      object: 'payment_intent',
      status: 'requires_payment_method',
      amount: session.amount_total,
      amount_received: 0,
      currency: session.currency,
      metadata: metadataOf(form, 'payment_intent_data[metadata]'),
    }).id;
    const { intent } = this.at(checkoutUrl);
    intent.last_payment_error = isAccepted ? null : { type: 'card_error', code: 'card_declined' };
    if (!isAccepted) return;
    session.status = 'complete';
    intent.status = 'requires_capture';
    if (form.get('payment_intent_data[capture_method]') !== 'manual') this.capture(intent);
  }

  capture(intent, amount = intent.amount) {
    return this.settle(intent, { status: 'succeeded', amount_received: amount });
  }

  cancel(intent) {
    return this.settle(intent, { status: 'canceled' });
  }

  refund(intent, amount: number, metadata = {}) {
    if (this.disputesOf(intent.id).some(({ status }) => CHARGED_BACK.includes(status))) {
      throw new StripeFailure(400, { code: 'charge_disputed' });
    }
    const isTooMuch = amount > intent.amount_received - this.refundedOf(intent.id);
    if (isTooMuch || !(amount > 0)) throw new StripeFailure(400, { param: 'amount' });
    const { id: payment_intent, currency } = intent;
    const refund = {
      id: newId('re'),
      object: 'refund',
      status: this.refundStatus,
      amount,
      currency,
    };
    this.refunds.push({ ...refund, payment_intent, metadata });
    return this.refunds.at(-1);
  }

  /** The customer complains to their bank. A chargeback fails any refund that is still pending. */
  dispute(intent, more = {}) {
    const { id: payment_intent, amount_received: amount, currency } = intent;
    const dispute = { id: newId('du'), object: 'dispute', payment_intent, amount, currency };
    this.disputes.push({ ...dispute, status: 'needs_response', balance_transactions: [], ...more });
    for (const refund of this.refundsOf(payment_intent)) {
      if (refund.status === 'pending') refund.status = 'failed';
    }
    return this.disputes.at(-1);
  }

  disputesOf(intentId: string) {
    return this.disputes.filter((dispute) => dispute.payment_intent === intentId);
  }

  refundsOf(intentId: string) {
    return this.refunds.filter((refund) => refund.payment_intent === intentId);
  }

  refundedOf(intentId: string) {
    const made = this.refundsOf(intentId).filter(({ status }) => status !== 'failed');
    return made.reduce((total, { amount }) => total + amount, 0);
  }

  private createSession(form: URLSearchParams) {
    const amount = Number(form.get('line_items[0][price_data][unit_amount]'));
    if (!Number.isInteger(amount))
      throw new StripeFailure(400, { code: 'parameter_invalid_integer' });
    if (amount < MINIMUM_AMOUNT) throw new StripeFailure(400, { code: 'amount_too_small' });
    // This account is one of those that have Managed Payments on by default.
    if (form.get('managed_payments[enabled]') !== 'false') {
      throw new StripeFailure(400, { message: 'Pass managed_payments[enabled]=false.' });
    }
    if (form.get('customer_email')?.endsWith('.invalid')) {
      throw new StripeFailure(400, { code: 'email_invalid', param: 'customer_email' });
    }
    const now = this.now().getTime() / 1000;
    const expires_at = Number(form.get('expires_at') ?? now + 86_400);
    if (expires_at < now + 1800 || expires_at > now + 86_400) {
      throw new StripeFailure(400, { param: 'expires_at' });
    }
    const id = newId(this.isLive ? 'cs_live' : 'cs_test');
    this.forms.set(id, form);
    return this.add({
      id,
      object: 'checkout.session',
      status: 'open',
      expires_at,
      url: `https://checkout.stripe.example/${id}`,
      amount_total: amount * Number(form.get('line_items[0][quantity]')),
      currency: form.get('line_items[0][price_data][currency]'),
      metadata: metadataOf(form, 'metadata'),
      payment_intent: null,
    });
  }

  private expand(session, paths: string[]) {
    const intent = this.objects.get(session.payment_intent);
    if (!intent || !paths.includes('payment_intent')) return session;
    const charge = { id: newId('ch'), disputed: this.disputesOf(intent.id).length > 0 };
    const latest_charge = paths.includes('payment_intent.latest_charge') ? charge : charge.id;
    return { ...session, payment_intent: { ...intent, latest_charge } };
  }

  private expire(session) {
    if (session.status !== 'open') throw new StripeFailure(400);
    const intent = this.objects.get(session.payment_intent);
    if (intent) intent.status = 'canceled';
    return Object.assign(session, { status: 'expired', url: null });
  }

  /** A Checkout Session's intent can be captured or cancelled only while it awaits capture. */
  private settle(intent, change: object) {
    if (intent.status === 'requires_capture') return Object.assign(intent, change);
    throw new StripeFailure(400, { code: 'payment_intent_unexpected_state' });
  }

  private add(object) {
    this.objects.set(object.id, object);
    return object;
  }
}
