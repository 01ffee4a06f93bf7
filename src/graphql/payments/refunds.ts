import {
  listOwnRefundsOwed,
  listUnsettled,
  type Unsettled,
} from '../../features/payments/find-payments.ts';
import { recordRefund, refundBooking } from '../../features/payments/refunds.ts';
import { expectedTotal } from '../as-shown.ts';
import { builder } from '../builder.ts';
import { GiftCardDisputeType } from '../gift-cards/gift-card.ts';
import { BOOKING_ID, CINEMA_ID } from '../ids.ts';
import { IDEMPOTENCY_KEY, mutation } from '../mutation.ts';
import { orError } from '../refusals.ts';
import { BookingType } from '../sales/booking.ts';
import { LedgerEntryType, PaymentMethodType } from './ledger.ts';
import { PaymentType } from './payment.ts';

const UnsettledType = builder.objectRef<Unsettled>('Unsettled').implement({
  description: 'Money that is not yet where it belongs, oldest first.',
  fields: (t) => ({
    payments: t.expose('payments', {
      type: [PaymentType],
      description: 'Those that the provider has still to capture or void. Usher keeps trying.',
    }),
    refunds: t.expose('refunds', {
      type: [LedgerEntryType],
      description: 'Each REFUND_DUE of which the cinema still owes something.',
    }),
    partnerRefunds: t.expose('partnerRefunds', {
      type: [LedgerEntryType],
      description: 'Each REFUND_DUE that the partner which took the money has still to record.',
    }),
    disputes: t.expose('disputes', {
      type: [PaymentType],
      description: "The payments with an open dispute, to be answered in the provider's dashboard.",
    }),
    giftCardDisputes: t.expose('giftCardDisputes', {
      type: [GiftCardDisputeType],
      description: 'The same for gift cards that were bought online.',
    }),
  }),
});

builder.queryField('unsettled', (t) =>
  t.field({
    type: UnsettledType,
    description: "A cinema's payments and refunds that have not settled. For staff.",
    args: {
      cinemaId: t.arg.id(CINEMA_ID),
      first: t.arg.int({ description: 'The most in each list, from 1 to 1000. 100 if left out.' }),
    },
    resolve: async (_, query, { services, caller }) =>
      orError(await listUnsettled(services, caller, query)),
  }),
);

builder.queryField('myRefundsOwed', (t) =>
  t.field({
    type: [LedgerEntryType],
    description:
      'Each REFUND_DUE of money that the caller took, oldest first, until `recordRefund`. For partners.',
    args: { first: t.arg.int({ description: 'The most, from 1 to 1000. 100 if left out.' }) },
    resolve: async (_, query, { services, caller }) =>
      orError(await listOwnRefundsOwed(services, caller, query)),
  }),
);

mutation('refundBooking', {
  description: 'Refunds without cancelling any seat. For staff.',
  input: {
    description: 'Money to give back for a booking.',
    fields: (t) => ({
      bookingId: t.id(BOOKING_ID),
      amount: t.field({
        type: 'SafeInt',
        description: 'In minor units. All that is left by default.',
      }),
      reason: t.string({
        required: true,
        description: 'Kept in the ledger, which only staff see.',
      }),
      expectedTotal: t.field(expectedTotal("The booking's `refundable`")),
      idempotencyKey: t.string(IDEMPOTENCY_KEY),
    }),
  },
  result: BookingType,
  resolve: refundBooking,
});

mutation('recordRefund', {
  description:
    'Says that a refund which was owed is paid. A repeat changes nothing. For staff, and for the partner that took the money.',
  input: {
    description: 'A refund that has been handed over.',
    fields: (t) => ({
      entryId: t.id({ required: true, description: 'The id of its REFUND_DUE.' }),
      method: t.field({
        type: PaymentMethodType,
        description:
          'CASH, CARD or EXTERNAL. By default the way it was paid, or EXTERNAL if online.',
      }),
      reference: t.string({ description: 'Such as the number on the receipt.' }),
      expectedTotal: t.field(expectedTotal("The entry's `owed`")),
      idempotencyKey: t.string(IDEMPOTENCY_KEY),
    }),
  },
  result: LedgerEntryType,
  resolve: recordRefund,
});
