import { listOwnBookings, listOwnHolds } from '../../features/sales/list-own.ts';
import { builder } from '../builder.ts';
import { AFTER, connectionOf, FIRST, orError } from '../catalog/paging.ts';
import { BookingType } from './booking.ts';
import { HoldType } from './hold.ts';

const SHOW_ID = { description: 'Only those of this show.' };

export const BookingConnectionType = connectionOf(BookingType);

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
  myBookings: t.field({
    type: BookingConnectionType,
    description: "The caller's own bookings, newest first.",
    args: { showId: t.arg.id(SHOW_ID), first: t.arg.int(FIRST), after: t.arg.string(AFTER) },
    resolve: async (_, args, { services, caller }) =>
      orError(await listOwnBookings(services, caller, args)),
  }),
}));
