import { listUnsettled, type Unsettled } from '../../features/payments/find-payments.ts';
import { recordRefund, refundBooking } from '../../features/payments/refunds.ts';
import { builder } from '../builder.ts';
import { orError } from '../paging.ts';
import { IDEMPOTENCY_KEY, resultOf } from '../refusals.ts';
import { BookingType } from '../sales/booking.ts';
import { LedgerEntryType, PaymentMethodType } from './ledger.ts';
import { PaymentType } from './payment.ts';

const UnsettledType = builder.objectRef<Unsettled>('Unsettled').implement({
  description: 'Money that is not yet where it belongs, oldest first.',
  fields: (t) => ({
    payments: t.field({
      type: [PaymentType],
      description: 'Those that the provider has still to capture or void. Usher keeps trying.',
      resolve: ({ payments }) => payments,
    }),
    refunds: t.field({
      type: [LedgerEntryType],
      description: 'Each REFUND_DUE of which something is still owed.',
      resolve: ({ refunds }) => refunds,
    }),
  }),
});

builder.queryField('unsettled', (t) =>
  t.field({
    type: UnsettledType,
    description: "For staff: a cinema's payments and refunds that have not settled.",
    args: {
      cinemaId: t.arg.id({ required: true, description: "The cinema's id." }),
      first: t.arg.int({ description: 'The most in each list, from 1 to 1000. 100 if left out.' }),
    },
    resolve: async (_, query, { services, caller }) =>
      orError(await listUnsettled(services, caller, query)),
  }),
);

const RefundBookingInput = builder.inputType('RefundBookingInput', {
  description: 'Money to give back for a booking.',
  fields: (t) => ({
    bookingId: t.id({ required: true, description: "The booking's id." }),
    amount: t.field({
      type: 'SafeInt',
      description: 'In minor units. All that is left by default.',
    }),
    reason: t.string({ required: true, description: 'Kept in the ledger, which only staff see.' }),
    idempotencyKey: t.string(IDEMPOTENCY_KEY),
  }),
});

const RecordRefundInput = builder.inputType('RecordRefundInput', {
  description: 'A refund that has been handed over.',
  fields: (t) => ({
    entryId: t.id({ required: true, description: 'The id of its REFUND_DUE.' }),
    method: t.field({
      type: PaymentMethodType,
      description: 'CASH, CARD or EXTERNAL. By default the way it was paid, or EXTERNAL if online.',
    }),
    reference: t.string({ description: 'Such as the number on the receipt.' }),
  }),
});

builder.mutationFields((t) => ({
  refundBooking: t.field({
    type: resultOf('RefundBooking', BookingType),
    description: 'For staff: refunds without cancelling any seat.',
    args: { input: t.arg({ type: RefundBookingInput, required: true, description: 'How much.' }) },
    resolve: (_, { input }, { services, caller }) => refundBooking(services, caller, input),
  }),
  recordRefund: t.field({
    type: resultOf('RecordRefund', LedgerEntryType),
    description: 'For staff: says that a refund which was owed is paid. A repeat changes nothing.',
    args: { input: t.arg({ type: RecordRefundInput, required: true, description: 'The refund.' }) },
    resolve: (_, { input }, { services, caller }) => recordRefund(services, caller, input),
  }),
}));
