import { holdIdOf } from '../../domain/ids.ts';
import { liveTickets, type Booking } from '../../domain/sales/booking.ts';
import { TicketRefused, wasExchanged } from '../../domain/tickets/check-in.ts';
import { findShows } from '../../features/catalogue/find-shows.ts';
import { findBookingsOfHolds, findHolds } from '../../features/sales/find-sales.ts';
import { checkInParty } from '../../features/tickets/door.ts';
import { findParties } from '../../features/tickets/parties.ts';
import { builder } from '../builder.ts';
import { ShowType } from '../catalogue/show.ts';
import type { Context } from '../context.ts';
import { CINEMA_ID } from '../ids.ts';
import { IDEMPOTENCY_KEY, mutation } from '../mutation.ts';
import { orError } from '../refusals.ts';
import { DOOR_CINEMA, DOOR_SHOW, TicketType } from './door.ts';

const PartyType = builder.objectRef<Booking>('Party').implement({
  description: 'A booking as the door sees it: no money, and of the customer only a name.',
  fields: (t) => ({
    bookingNumber: t.exposeString('number', { description: "The booking's number." }),
    name: t.string({
      nullable: true,
      description: 'The name that it was booked under, if any.',
      resolve: async ({ holdId }, _, { get }) => (await get(findHolds, holdId)).contactName,
    }),
    show: t.field({
      type: ShowType,
      description: 'The show that it is for.',
      resolve: ({ showId }, _, { get }) => get(findShows, showId),
    }),
    tickets: t.field({
      type: [TicketType],
      description: 'Those that are not cancelled.',
      resolve: liveTickets,
    }),
  }),
});

builder.objectFields(TicketType, (t) => ({
  party: t.field({
    type: PartyType,
    description: 'Its booking, with the tickets of those who come along.',
    resolve: ({ bookingId }, _, { get }) => get(findBookingsOfHolds, holdIdOf(bookingId)),
  }),
  exchangedFor: t.field({
    type: PartyType,
    nullable: true,
    description:
      'If it was exchanged, the booking that stands in its place, after any more exchanges.',
    resolve: async (ticket, _, context) => {
      const booking = await context.get(findBookingsOfHolds, holdIdOf(ticket.bookingId));
      return wasExchanged(booking, ticket) ? afterExchanges(booking, context) : null;
    },
  }),
}));

async function afterExchanges(booking: Booking, context: Context): Promise<Booking> {
  if (!booking.exchangedForId) return booking;
  const next = await context.get(findBookingsOfHolds, holdIdOf(booking.exchangedForId));
  return afterExchanges(next, context);
}

builder.queryField('parties', (t) =>
  t.field({
    type: [PartyType],
    description:
      'Finds guests who have no ticket to hand, at shows that are on or start within 24 hours. ' +
      'At most 20, soonest first. For the door and other staff.',
    args: {
      cinemaId: t.arg.id(CINEMA_ID),
      search: t.arg.string({
        required: true,
        description: 'A booking number, or at least 2 characters of a name.',
      }),
    },
    resolve: async (_, query, { services, caller }) =>
      orError(await findParties(services, caller, query)),
  }),
);

mutation('checkInParty', {
  description: 'Admits several tickets of one booking, all or none. For the door and other staff.',
  input: {
    description: 'A party at the door.',
    fields: (t) => ({
      codes: t.stringList({ required: true, description: 'Of the tickets to admit, up to 1000.' }),
      cinemaId: t.id(DOOR_CINEMA),
      showId: t.id(DOOR_SHOW),
      idempotencyKey: t.string(IDEMPOTENCY_KEY),
    }),
  },
  result: PartyType,
  refusals: [TicketRefused],
  resolve: checkInParty,
});
