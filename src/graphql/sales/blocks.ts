import type { BlockReport, OccupiedSeat } from '../../domain/sales/block-seats.ts';
import { findShows } from '../../features/catalogue/find-shows.ts';
import { blockSeats, unblockSeats } from '../../features/sales/blocks.ts';
import { findBookingsOfHolds, findHolds } from '../../features/sales/find-sales.ts';
import { builder } from '../builder.ts';
import { ShowType } from '../catalogue/show.ts';
import { mutation } from '../mutation.ts';
import { BookingType } from './booking.ts';
import { HoldType } from './hold.ts';

const OccupiedSeatType = builder.objectRef<OccupiedSeat>('OccupiedSeat').implement({
  description: 'A seat that somebody has, and keeps. It is blocked if they give it up.',
  fields: (t) => ({
    label: t.exposeString('label', { description: "The seat's label." }),
    show: t.field({
      type: ShowType,
      description: 'The show in which they have it.',
      resolve: (seat, _, { get }) => get(findShows, seat.showId),
    }),
    hold: t.field({
      type: HoldType,
      description: 'The hold that took it.',
      resolve: (seat, _, { get }) => get(findHolds, seat.holdId),
    }),
    booking: t.field({
      type: BookingType,
      nullable: true,
      description: 'Its booking. Null while it is only held.',
      resolve: (seat, _, { find }) => find(findBookingsOfHolds, seat.holdId),
    }),
  }),
});

const BlockReportType = builder.objectRef<BlockReport>('BlockReport').implement({
  description: 'What blocking or unblocking seats did.',
  fields: (t) => ({
    labels: t.exposeStringList('labels', {
      description: 'The seats concerned, with the rest of their groups.',
    }),
    showCount: t.exposeInt('showCount', { description: 'How many shows it reached.' }),
    occupied: t.expose('occupied', {
      type: [OccupiedSeatType],
      description: 'The seats that could not be blocked yet, since they are held or booked.',
    }),
  }),
});

const SHOW_ID = { description: 'For this show alone.' };
const HALL_ID = { description: 'For every show of this hall that is not over, and for new ones.' };
const SEATS = { required: true, description: 'Labels. A group goes whole.' } as const;

mutation('blockSeats', {
  description: 'Takes seats off sale. It never takes one from a customer. For staff.',
  input: {
    description: 'Seats to take off sale, in a show or in a hall.',
    fields: (t) => ({
      showId: t.id(SHOW_ID),
      hallId: t.id(HALL_ID),
      seats: t.stringList(SEATS),
      reason: t.string({ required: true, description: 'Only staff see it.' }),
    }),
  },
  result: BlockReportType,
  resolve: blockSeats,
});

mutation('unblockSeats', {
  description: 'Puts blocked seats back on sale. For staff.',
  input: {
    description: 'Seats to put back on sale, in a show or in a hall.',
    fields: (t) => ({ showId: t.id(SHOW_ID), hallId: t.id(HALL_ID), seats: t.stringList(SEATS) }),
  },
  result: BlockReportType,
  resolve: unblockSeats,
});
