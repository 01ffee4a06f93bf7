import {
  CompanionNeedsWheelchair,
  GroupIncomplete,
  SingleGap,
} from '../../domain/sales/seat-refusals.ts';
import { cancelBooking, cancelShow, confirmHold } from '../../features/sales/bookings.ts';
import { builder } from '../builder.ts';
import { ShowType } from '../catalog/show.ts';
import { PaymentMethodType } from '../payments/ledger.ts';
import { resultOf } from '../refusals.ts';
import { BookingType } from './booking.ts';
import { HOLD_ID } from './hold-mutations.ts';

const REASON = { description: 'Kept in the history, which only staff see.' };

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

const ConfirmHoldInput = builder.inputType('ConfirmHoldInput', {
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
  }),
});

const CancelBookingInput = builder.inputType('CancelBookingInput', {
  description: 'A booking to cancel, whole or in part.',
  fields: (t) => ({
    bookingId: t.id({ required: true, description: "The booking's id." }),
    seats: t.stringList({ description: 'Labels of the seats to cancel. All of them by default.' }),
    reason: t.string(REASON),
    refund: t.boolean({ description: 'False keeps the money. For staff only, with a reason.' }),
  }),
});

const CancelShowInput = builder.inputType('CancelShowInput', {
  description: 'A show to cancel.',
  fields: (t) => ({
    showId: t.id({ required: true, description: "The show's id." }),
    reason: t.string(REASON),
  }),
});

builder.mutationFields((t) => ({
  confirmHold: t.field({
    type: resultOf('ConfirmHold', BookingType, [SingleGap, CompanionNeedsWheelchair]),
    description:
      'Books a hold that is free of charge or paid for. A repeat gives the same booking.',
    args: { input: t.arg({ type: ConfirmHoldInput, required: true, description: 'The hold.' }) },
    resolve: (_, { input }, { services, caller }) => confirmHold(services, caller, input),
  }),
  cancelBooking: t.field({
    type: resultOf('CancelBooking', BookingType, [GroupIncomplete, CompanionNeedsWheelchair]),
    description:
      "Frees and refunds a booking's seats. A repeat returns the booking as it is, and frees nothing.",
    args: { input: t.arg({ type: CancelBookingInput, required: true, description: 'The seats.' }) },
    resolve: (_, { input }, { services, caller }) => cancelBooking(services, caller, input),
  }),
  cancelShow: t.field({
    type: resultOf('CancelShow', ShowType),
    description: "Cancels a show for good, refunds its bookings, and frees its hall's time.",
    args: { input: t.arg({ type: CancelShowInput, required: true, description: 'The show.' }) },
    resolve: (_, { input }, { services, caller }) => cancelShow(services, caller, input),
  }),
}));
