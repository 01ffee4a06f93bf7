import { CompanionNeedsWheelchair, GroupIncomplete } from '../../domain/sales/seat-refusals.ts';
import {
  bookingUrl,
  cancelBookingByLink,
  findBookingByLink,
} from '../../features/tickets/links.ts';
import { builder } from '../builder.ts';
import { resultOf } from '../refusals.ts';
import { BookingType } from '../sales/booking.ts';

const TOKEN = { required: true, description: 'The last part of `Booking.url`.' } as const;

const CancelBookingByLinkInput = builder.inputType('CancelBookingByLinkInput', {
  description: 'A booking to cancel, whole or in part, by its secret link.',
  fields: (t) => ({
    token: t.string(TOKEN),
    seats: t.stringList({ description: 'Labels of the seats to cancel. All of them by default.' }),
  }),
});

builder.objectField(BookingType, 'url', (t) =>
  t.string({
    description: 'The secret link. Whoever has it can see the tickets, and cancel as a customer.',
    resolve: (booking, _, { services }) => bookingUrl(services, booking),
  }),
);

builder.queryField('bookingByLink', (t) =>
  t.field({
    type: BookingType,
    nullable: true,
    description: 'The booking behind a secret link. It needs no credentials.',
    args: { token: t.arg.string(TOKEN) },
    resolve: (_, { token }, { services }) => findBookingByLink(services, token),
  }),
);

builder.mutationField('cancelBookingByLink', (t) =>
  t.field({
    type: resultOf('CancelBookingByLink', BookingType, [GroupIncomplete, CompanionNeedsWheelchair]),
    description: "As `cancelBooking`, without credentials and always on a customer's terms.",
    args: {
      input: t.arg({ type: CancelBookingByLinkInput, required: true, description: 'The seats.' }),
    },
    resolve: (_, { input }, { services }) => cancelBookingByLink(services, input),
  }),
);
