import { holdIdOf } from '../../domain/ids.ts';
import { totalOf } from '../../domain/prices.ts';
import { liveTickets, type Booking, type Ticket } from '../../domain/sales/booking.ts';
import { findShows } from '../../features/catalogue/find-shows.ts';
import { findBookingsOfHolds, findHolds, ifReachable } from '../../features/sales/find-sales.ts';
import { builder } from '../builder.ts';
import { ShowType } from '../catalogue/show.ts';
import { ChannelType } from '../channel.ts';
import type { Context } from '../context.ts';
import { BOOKING_ID } from '../ids.ts';
import { MoneyType } from '../money.ts';
import { NodeType } from '../node/node-type.ts';
import { HoldType } from './hold.ts';
import { inSale, PricedSeatType, type InSale } from './priced-seat.ts';

export const BookingStatusType = builder.enumType('BookingStatus', {
  description: 'Whether a booking still has seats.',
  values: {
    CONFIRMED: { description: 'It has at least one.' },
    CANCELED: { description: 'All of them are cancelled.' },
  },
});

export const BookedSeatType = builder.objectRef<InSale<Ticket>>('BookedSeat');

BookedSeatType.implement({
  description: 'A seat of a booking, as it was sold.',
  interfaces: [PricedSeatType],
  fields: (t) => ({
    channel: t.expose('channel', { type: ChannelType, description: 'Where it was sold.' }),
    canceledAt: t.expose('canceledAt', {
      type: 'DateTime',
      nullable: true,
      description: 'When it was cancelled, if it was.',
    }),
  }),
});

export const BookingType = builder.objectRef<Booking>('Booking');

BookingType.implement({
  description: 'Seats that are sold.',
  interfaces: [NodeType],
  fields: (t) => ({
    id: t.exposeID('id', { description: "The booking's id." }),
    number: t.exposeString('number', { description: 'Short, to be read aloud. It is no secret.' }),
    status: t.expose('status', { type: BookingStatusType, description: 'Where it stands.' }),
    show: t.field({
      type: ShowType,
      description: 'The show.',
      resolve: (booking, _, { get }) => get(findShows, booking.showId),
    }),
    hold: t.field({
      type: HoldType,
      description: 'The hold that it came from.',
      resolve: (booking, _, { get }) => get(findHolds, booking.holdId),
    }),
    channel: t.expose('channel', { type: ChannelType, description: 'Where it was sold.' }),
    seats: t.field({
      type: [BookedSeatType],
      description: 'The seats that it still has.',
      resolve: (booking) => inSale(booking, liveTickets(booking)),
    }),
    canceledSeats: t.field({
      type: [BookedSeatType],
      description: 'The seats that it had.',
      resolve: (booking) =>
        inSale(
          booking,
          booking.tickets.filter((ticket) => ticket.canceledAt),
        ),
    }),
    total: t.field({
      type: MoneyType,
      description: 'The sum of the prices of `seats`.',
      resolve: (booking) => ({ amount: totalOf(liveTickets(booking)), currency: booking.currency }),
    }),
    paymentReference: t.exposeString('paymentReference', {
      nullable: true,
      description: 'As given to `confirmHold`, when the money was taken elsewhere.',
    }),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When it was confirmed.' }),
  }),
});

builder.objectField(HoldType, 'booking', (t) =>
  t.field({
    type: BookingType,
    nullable: true,
    description: 'What it became, once it is confirmed.',
    resolve: (hold, _, { find }) =>
      hold.status === 'CONFIRMED' ? find(findBookingsOfHolds, hold.id) : null,
  }),
);

export async function readBooking(
  { find, services, caller }: Context,
  id: string,
): Promise<Booking | null> {
  const booking = await find(findBookingsOfHolds, holdIdOf(id));
  return booking?.id === id ? ifReachable(services, caller, booking) : null;
}

builder.queryField('booking', (t) =>
  t.field({
    type: BookingType,
    nullable: true,
    description: 'A booking by its id. Null for anyone but its owner and staff.',
    args: { id: t.arg.id(BOOKING_ID) },
    resolve: (_, { id }, context) => readBooking(context, id),
  }),
);
