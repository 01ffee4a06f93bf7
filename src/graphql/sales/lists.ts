import { listBookings, listOwnBookings, listOwnHolds } from '../../features/sales/list-sales.ts';
import { builder } from '../builder.ts';
import { AFTER, connectionOf, FIRST } from '../paging.ts';
import { orError } from '../refusals.ts';
import { BookingStatusType, BookingType } from './booking.ts';
import { HoldType } from './hold.ts';

const SHOW_ID = { description: 'Only those of this show.' };

const BookingConnectionType = connectionOf(BookingType);

const BookingFilter = builder.inputType('BookingFilter', {
  description: 'A booking must meet all of these.',
  fields: (t) => ({
    cinemaId: t.id({ description: 'Only those of this cinema.' }),
    showId: t.id(SHOW_ID),
    status: t.field({ type: BookingStatusType, description: 'Only those that stand so.' }),
    search: t.string({
      description:
        "Its number, its `paymentReference`, a ticket's code, a seat's label, or part of a name, email or phone. Case, accents, the order of words and the way a phone number is written do not matter.",
    }),
    createdFrom: t.field({ type: 'DateTime', description: 'Confirmed at this time or later.' }),
    createdBefore: t.field({ type: 'DateTime', description: 'Confirmed before this time.' }),
  }),
});

builder.queryFields((t) => ({
  myHolds: t.field({
    type: connectionOf(HoldType),
    description: "The caller's own holds, newest first.",
    args: {
      showId: t.arg.id(SHOW_ID),
      activeOnly: t.arg.boolean({ description: 'Only those that are live now.' }),
      first: t.arg.int(FIRST),
      after: t.arg.string(AFTER),
    },
    resolve: async (_, args, { services, caller }) =>
      orError(await listOwnHolds(services, caller, args)),
  }),
  bookings: t.field({
    type: BookingConnectionType,
    description: "Everybody's bookings in the caller's cinemas, newest first. For staff.",
    args: {
      filter: t.arg({ type: BookingFilter, description: 'Which of them.' }),
      first: t.arg.int(FIRST),
      after: t.arg.string(AFTER),
    },
    resolve: async (_, args, { services, caller }) =>
      orError(await listBookings(services, caller, args)),
  }),
  myBookings: t.field({
    type: BookingConnectionType,
    description: "The caller's own bookings, newest first.",
    args: {
      showId: t.arg.id(SHOW_ID),
      paymentReference: t.arg.string({
        description: "Only those with this order id of a partner's.",
      }),
      customerReference: t.arg.string({
        description: "Only those of this customer of a partner's.",
      }),
      first: t.arg.int(FIRST),
      after: t.arg.string(AFTER),
    },
    resolve: async (_, args, { services, caller }) =>
      orError(await listOwnBookings(services, caller, args)),
  }),
}));
