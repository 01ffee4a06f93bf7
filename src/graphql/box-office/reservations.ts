import { lapsedTickets } from '../../domain/box-office/reinstate.ts';
import { CompanionNeedsWheelchair, SingleGap } from '../../domain/sales/seat-refusals.ts';
import {
  payBooking,
  reinstateBooking,
  reserveHold,
} from '../../features/box-office/reservations.ts';
import { EXPECTED_HOLD_TOTAL, EXPECTED_STARTS_AT, expectedTotal } from '../as-shown.ts';
import { builder } from '../builder.ts';
import { GiftCardTenderInput } from '../gift-cards/spend.ts';
import { BOOKING_ID, HOLD_ID } from '../ids.ts';
import { IDEMPOTENCY_KEY, mutation } from '../mutation.ts';
import { TenderInput } from '../sales/booking-mutations.ts';
import { BookingType } from '../sales/booking.ts';
import { CONTACT } from '../sales/contact.ts';

builder.objectFields(BookingType, (t) => ({
  payBy: t.expose('payBy', {
    type: 'DateTime',
    nullable: true,
    description: 'When an unpaid reservation is cancelled. Until it is paid, its seats are HELD.',
  }),
  hasLapsed: t.boolean({
    description: 'Whether it is a reservation that was cancelled for not being paid in time.',
    resolve: (booking) => lapsedTickets(booking).length > 0,
  }),
  onInvoice: t.exposeBoolean('onInvoice', {
    description: 'Whether its seats are kept, and its tickets admit, before it is paid for.',
  }),
}));

mutation('reserveHold', {
  description: 'Books a hold with its price still due. A repeat changes nothing. For staff.',
  input: {
    description: 'A hold to book now and pay for later.',
    fields: (t) => ({
      holdId: t.id(HOLD_ID),
      contact: t.field({
        ...CONTACT,
        description: 'With what the hold has, it must give a name, and a phone number or an email.',
      }),
      onInvoice: t.boolean({ description: 'Keep the seats, and admit their tickets, unpaid.' }),
      expectedTotal: t.field(EXPECTED_HOLD_TOTAL),
      expectedStartsAt: t.field(EXPECTED_STARTS_AT),
    }),
  },
  result: BookingType,
  refusals: [SingleGap, CompanionNeedsWheelchair],
  resolve: reserveHold,
});

mutation('payBooking', {
  description: 'Takes all that is due on a booking. For staff.',
  input: {
    description: 'Money for a reservation or an invoice.',
    fields: (t) => ({
      bookingId: t.id(BOOKING_ID),
      tenders: t.field({
        type: [TenderInput],
        required: true,
        description: 'How it was paid, in parts that come to `amountDue` with any gift card.',
      }),
      giftCard: t.field({ type: GiftCardTenderInput, description: 'A card that pays first.' }),
      expectedTotal: t.field(expectedTotal("The booking's `amountDue`")),
      idempotencyKey: t.string(IDEMPOTENCY_KEY),
    }),
  },
  result: BookingType,
  resolve: payBooking,
});

mutation('reinstateBooking', {
  description:
    'Gives a lapsed reservation its seats back if they are free, with a new `payBy`. ' +
    'A repeat changes nothing. For staff.',
  input: {
    description: 'A booking that `hasLapsed`.',
    fields: (t) => ({ bookingId: t.id(BOOKING_ID) }),
  },
  result: BookingType,
  resolve: reinstateBooking,
});
