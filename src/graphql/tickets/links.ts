import { findCinemas } from '../../features/catalogue/cinemas.ts';
import { bookingUrl } from '../../features/catalogue/own-pages.ts';
import { findShows } from '../../features/catalogue/find-shows.ts';
import { CompanionNeedsWheelchair, GroupIncomplete } from '../../domain/sales/seat-refusals.ts';
import {
  cancelBookingByLink,
  findBookingByLink,
  type LinkCancellation,
} from '../../features/tickets/links.ts';
import { EXPECTED_REFUND } from '../as-shown.ts';
import { builder } from '../builder.ts';
import { mutation } from '../mutation.ts';
import { BookingType } from '../sales/booking.ts';

const TOKEN = { required: true, description: '`Booking.token`.' } as const;

builder.objectField(BookingType, 'url', (t) =>
  t.string({
    description: 'The secret link. Whoever has it can see the tickets, and cancel as a customer.',
    resolve: async ({ showId, linkToken }, _, { services, get }) => {
      const { cinemaId } = await get(findShows, showId);
      return bookingUrl(services, await get(findCinemas, cinemaId), linkToken);
    },
  }),
);

builder.objectField(BookingType, 'token', (t) =>
  t.string({
    description: 'The secret within `url`, which `bookingByLink` takes.',
    resolve: ({ linkToken }) => linkToken,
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

mutation('cancelBookingByLink', {
  description: "As `cancelBooking`, without credentials and always on a customer's terms.",
  input: {
    description: 'A booking to cancel, whole or in part, by its secret link.',
    fields: (t) => ({
      token: t.string(TOKEN),
      seats: t.stringList({
        description: 'Labels of the seats to cancel. All of them by default.',
      }),
      expectedTotal: t.field(EXPECTED_REFUND),
    }),
  },
  result: BookingType,
  refusals: [GroupIncomplete, CompanionNeedsWheelchair],
  resolve: (services, _, input: LinkCancellation) => cancelBookingByLink(services, input),
});
