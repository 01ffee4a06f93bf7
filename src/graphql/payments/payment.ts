import type { Payment } from '../../domain/payments/payment.ts';
import { CompanionNeedsWheelchair, SingleGap } from '../../domain/sales/seat-refusals.ts';
import { checkPayment, startPayment } from '../../features/payments/checkout.ts';
import { findPayments } from '../../features/payments/find-payments.ts';
import { providerNameFor } from '../../features/payments/provider.ts';
import { findHolds } from '../../features/sales/find-sales.ts';
import { EXPECTED_AMOUNT_TO_PAY, EXPECTED_HOLD_TOTAL, EXPECTED_STARTS_AT } from '../as-shown.ts';
import { builder } from '../builder.ts';
import { CinemaType } from '../catalogue/cinema.ts';
import { HOLD_ID } from '../ids.ts';
import { MoneyType } from '../money.ts';
import { mutation } from '../mutation.ts';
import { HoldType } from '../sales/hold.ts';

const PaymentProviderType = builder.enumType('PaymentProvider', {
  description: 'Who takes online payments.',
  values: {
    SANDBOX: { description: 'A page with two buttons, which takes no money.' },
    STRIPE: { description: 'Stripe Checkout.' },
  },
});

const PaymentStatusType = builder.enumType('PaymentStatus', {
  description: 'Money is authorised, then the hold is confirmed, and only then is it captured.',
  values: {
    PENDING: { description: 'The customer can pay at `checkoutUrl`.' },
    AUTHORIZED: { description: 'The seats are booked, and the money is about to be taken.' },
    CAPTURED: { description: 'The money is taken.' },
    FAILED: { description: 'It went wrong, and nothing is charged. See `endReason`.' },
    VOIDED: { description: 'It is no longer wanted, and nothing is charged. See `endReason`.' },
    REFUNDED: { description: 'The money was taken, and all of it has gone back.' },
  },
});

const PaymentEndReasonType = builder.enumType('PaymentEndReason', {
  description: 'Why a payment bought nothing.',
  values: {
    DECLINED: { description: 'The card was turned down. The hold lives on for another try.' },
    ABANDONED: { description: 'The provider closed its page.' },
    HOLD_EXPIRED: { description: 'It was not made before the hold ran out.' },
    HOLD_RELEASED: { description: 'The hold was given up, or its show was cancelled.' },
    HOLD_CHANGED: { description: "The hold's seats or total changed. Start another." },
    ALREADY_PAID: { description: 'The hold was booked by another payment, or at the till.' },
    BOOKING_CANCELED: { description: 'The booking was cancelled before the money was taken.' },
    WRONG_AMOUNT: { description: 'The provider authorised another amount or currency.' },
    CAPTURE_FAILED: { description: 'The money could not be taken, so the booking is cancelled.' },
    PROVIDER_ERROR: { description: 'The provider did not open its page.' },
  },
});

export const PaymentType = builder.objectRef<Payment>('Payment');

PaymentType.implement({
  description: 'One attempt to pay for a hold online.',
  fields: (t) => ({
    id: t.exposeID('id', { description: "The payment's id." }),
    status: t.expose('status', { type: PaymentStatusType, description: 'Where it stands.' }),
    endReason: t.expose('endReason', {
      type: PaymentEndReasonType,
      nullable: true,
      description: 'Why it is FAILED or VOIDED.',
    }),
    wasAuthorized: t.exposeBoolean('wasAuthorized', {
      description: "Whether the customer's bank set the money aside, even if it was never taken.",
    }),
    provider: t.expose('provider', { type: PaymentProviderType, description: 'Who takes it.' }),
    checkoutUrl: t.string({
      nullable: true,
      description: 'Where to send the customer. Null unless it is PENDING.',
      resolve: ({ status, checkoutUrl }) => (status === 'PENDING' ? checkoutUrl : null),
    }),
    total: t.field({
      type: MoneyType,
      description: "The hold's total when it was started.",
      resolve: (payment) => payment,
    }),
    hold: t.field({
      type: HoldType,
      description: 'What it is for.',
      resolve: (payment, _, { get }) => get(findHolds, payment.holdId),
    }),
    showStartsAt: t.expose('showStartsAt', {
      type: 'DateTime',
      nullable: true,
      description: "The show's start when it was started. If the show's differs, tell the payer.",
    }),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When it was started.' }),
    settledAt: t.expose('settledAt', {
      type: 'DateTime',
      nullable: true,
      description: 'When the provider confirmed that the money is taken, or never can be.',
    }),
  }),
});

builder.objectField(HoldType, 'payments', (t) =>
  t.field({
    type: [PaymentType],
    description: 'The attempts to pay for it online, oldest first.',
    resolve: async (hold, _, { find }) => (await find(findPayments, hold.id)) ?? [],
  }),
);

builder.objectField(CinemaType, 'paymentProvider', (t) =>
  t.field({
    type: PaymentProviderType,
    nullable: true,
    description: 'Who takes its online payments. Null if customers cannot pay online.',
    resolve: (cinema, _, { services }) => providerNameFor(services.payments, cinema),
  }),
);

mutation('startPayment', {
  description: "Opens the provider's page and renews the hold. Paying there books the seats.",
  input: {
    description: 'A hold to pay for online.',
    fields: (t) => ({
      holdId: t.id(HOLD_ID),
      returnUrl: t.string({
        required: true,
        description: 'Where the customer comes back to, paid or not. Its origin must be allowed.',
      }),
      expectedTotal: t.field(EXPECTED_HOLD_TOTAL),
      expectedAmountToPay: t.field(EXPECTED_AMOUNT_TO_PAY),
      expectedStartsAt: t.field(EXPECTED_STARTS_AT),
    }),
  },
  result: PaymentType,
  refusals: [SingleGap, CompanionNeedsWheelchair],
  resolve: startPayment,
});

mutation('checkPayment', {
  description:
    'Call it when the customer comes back. It asks the provider, and books the seats if they ' +
    'have paid. A payment that is still PENDING has not been paid.',
  input: {
    description: 'A payment to ask the provider about.',
    fields: (t) => ({ paymentId: t.id({ required: true, description: "The payment's id." }) }),
  },
  result: PaymentType,
  resolve: checkPayment,
});
