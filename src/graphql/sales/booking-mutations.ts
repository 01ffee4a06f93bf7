import {
  CompanionNeedsWheelchair,
  GroupIncomplete,
  SingleGap,
} from '../../domain/sales/seat-refusals.ts';
import { cancelBooking, confirmHold } from '../../features/sales/bookings.ts';
import {
  EXPECTED_AMOUNT_TO_PAY,
  EXPECTED_HOLD_TOTAL,
  EXPECTED_REFUND,
  EXPECTED_STARTS_AT,
} from '../as-shown.ts';
import { builder } from '../builder.ts';
import { BOOKING_ID, HOLD_ID } from '../ids.ts';
import { mutation } from '../mutation.ts';
import { PaymentMethodType } from '../payments/ledger.ts';
import { BookingType } from './booking.ts';

export const TenderInput = builder.inputType('TenderInput', {
  description: 'One part of what the till has taken.',
  fields: (t) => ({
    method: t.field({ type: PaymentMethodType, required: true, description: 'Any but ONLINE.' }),
    amount: t.field({
      type: 'SafeInt',
      description: 'In minor units. One part may leave it out, and is then the rest of the total.',
    }),
    reference: t.string({ description: "Such as the number on the card terminal's receipt." }),
  }),
});

mutation('confirmHold', {
  description: 'Books a hold that is free of charge or paid for. A repeat gives the same booking.',
  input: {
    description: 'A hold to turn into a booking.',
    fields: (t) => ({
      holdId: t.id(HOLD_ID),
      paymentReference: t.string({
        description: 'Says that the money was taken elsewhere. For staff and partners only.',
      }),
      tenders: t.field({
        type: [TenderInput],
        description: "How it was paid, in parts that come to the hold's total. For staff only.",
      }),
      expectedTotal: t.field(EXPECTED_HOLD_TOTAL),
      expectedAmountToPay: t.field(EXPECTED_AMOUNT_TO_PAY),
      expectedStartsAt: t.field(EXPECTED_STARTS_AT),
    }),
  },
  result: BookingType,
  refusals: [SingleGap, CompanionNeedsWheelchair],
  resolve: confirmHold,
});

mutation('cancelBooking', {
  description:
    "Frees and refunds a booking's seats. A repeat returns the booking as it is, and frees nothing.",
  input: {
    description: 'A booking to cancel, whole or in part.',
    fields: (t) => ({
      bookingId: t.id(BOOKING_ID),
      seats: t.stringList({
        description: 'Labels of the seats to cancel. All of them by default.',
      }),
      reason: t.string({ description: 'Kept in the history, which only staff see.' }),
      refund: t.boolean({ description: 'False keeps the money. For staff only, with a reason.' }),
      keepFee: t.boolean({ description: 'True refunds all but the booking fee. For staff only.' }),
      expectedTotal: t.field(EXPECTED_REFUND),
    }),
  },
  result: BookingType,
  refusals: [GroupIncomplete, CompanionNeedsWheelchair],
  resolve: cancelBooking,
});
