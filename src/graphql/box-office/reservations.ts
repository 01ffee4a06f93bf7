import { CompanionNeedsWheelchair, SingleGap } from '../../domain/sales/seat-refusals.ts';
import { payBooking, reserveHold } from '../../features/box-office/reservations.ts';
import { builder } from '../builder.ts';
import { IDEMPOTENCY_KEY, resultOf } from '../refusals.ts';
import { TenderInput } from '../sales/booking-mutations.ts';
import { BookingType } from '../sales/booking.ts';
import { HOLD_ID } from '../sales/hold-mutations.ts';
import { CONTACT } from '../tickets/contact.ts';

builder.objectFields(BookingType, (t) => ({
  payBy: t.expose('payBy', {
    type: 'DateTime',
    nullable: true,
    description: 'When an unpaid reservation is cancelled. Until it is paid, its seats are HELD.',
  }),
  onInvoice: t.exposeBoolean('onInvoice', {
    description: 'Whether its seats are kept, and its tickets admit, before it is paid for.',
  }),
}));

const ReserveHoldInput = builder.inputType('ReserveHoldInput', {
  description: 'A hold to book now and pay for later.',
  fields: (t) => ({
    holdId: t.id(HOLD_ID),
    contact: t.field({
      ...CONTACT,
      description: 'With what the hold has, it must give a name, and a phone number or an email.',
    }),
    onInvoice: t.boolean({ description: 'Keep the seats, and admit their tickets, unpaid.' }),
  }),
});

const PayBookingInput = builder.inputType('PayBookingInput', {
  description: 'Money for a reservation or an invoice.',
  fields: (t) => ({
    bookingId: t.id({ required: true, description: "The booking's id." }),
    tenders: t.field({
      type: [TenderInput],
      required: true,
      description: 'How it was paid, in parts that come to `amountDue`.',
    }),
    idempotencyKey: t.string(IDEMPOTENCY_KEY),
  }),
});

builder.mutationFields((t) => ({
  reserveHold: t.field({
    type: resultOf('ReserveHold', BookingType, [SingleGap, CompanionNeedsWheelchair]),
    description: 'For staff: books a hold with its price still due. A repeat changes nothing.',
    args: { input: t.arg({ type: ReserveHoldInput, required: true, description: 'The hold.' }) },
    resolve: (_, { input }, { services, caller }) => reserveHold(services, caller, input),
  }),
  payBooking: t.field({
    type: resultOf('PayBooking', BookingType),
    description: 'For staff: takes all that is due on a booking.',
    args: { input: t.arg({ type: PayBookingInput, required: true, description: 'The money.' }) },
    resolve: (_, { input }, { services, caller }) => payBooking(services, caller, input),
  }),
}));
