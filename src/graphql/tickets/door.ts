import { holdIdOf } from '../../domain/ids.ts';
import type { Ticket } from '../../domain/sales/booking.ts';
import { TicketRefused } from '../../domain/tickets/check-in.ts';
import { findShows } from '../../features/catalogue/find-shows.ts';
import { findBookingsOfHolds } from '../../features/sales/find-sales.ts';
import { scanTicket, type Scan } from '../../features/tickets/door.ts';
import { qrDataUrl } from '../../features/tickets/qr.ts';
import { builder } from '../builder.ts';
import { TicketTypeType } from '../catalogue/seat-price.ts';
import { SeatAccessType } from '../catalogue/seat.ts';
import { ShowType } from '../catalogue/show.ts';
import { IDEMPOTENCY_KEY, mutation } from '../mutation.ts';
import { RefusalType } from '../refusals.ts';
import { BookedSeatType } from '../sales/booking.ts';

const CODE = { description: 'What the door scans or types. Whoever has it can use the ticket.' };
const CHECKED_IN_AT = {
  type: 'DateTime',
  nullable: true,
  description: 'When it was used at the door, if it was.',
} as const;

builder.objectFields(BookedSeatType, (t) => ({
  code: t.exposeString('code', CODE),
  qrImage: t.string({
    description: '`code` as a QR image, in a data URL for an `<img>` of any size.',
    resolve: (ticket) => qrDataUrl(ticket.code),
  }),
  checkedInAt: t.expose('checkedInAt', CHECKED_IN_AT),
}));

export const TicketType = builder.objectRef<Ticket>('Ticket').implement({
  description: 'A booked seat as the door sees it: nothing about money.',
  fields: (t) => ({
    code: t.exposeString('code', CODE),
    label: t.exposeString('label', { description: "The seat's label." }),
    category: t.exposeString('category', { description: "The seat's category." }),
    access: t.expose('access', { type: SeatAccessType, description: 'Whom the seat is for.' }),
    ticketType: t.field({
      type: TicketTypeType,
      description: 'The kind of ticket.',
      resolve: (ticket) => ticket,
    }),
    doorNote: t.exposeString('doorNote', { nullable: true, description: 'What to ask for.' }),
    show: t.field({
      type: ShowType,
      description: 'The show that it is for.',
      resolve: (ticket, _, { get }) => get(findShows, ticket.showId),
    }),
    bookingNumber: t.string({
      description: 'By which the box office can find its booking.',
      resolve: async ({ bookingId }, _, { get }) =>
        (await get(findBookingsOfHolds, holdIdOf(bookingId))).number,
    }),
    checkedInAt: t.expose('checkedInAt', CHECKED_IN_AT),
    canceledAt: t.expose('canceledAt', {
      type: 'DateTime',
      nullable: true,
      description: 'When it was cancelled, if it was.',
    }),
  }),
});

builder.objectType(TicketRefused, {
  name: 'TicketRefused',
  description:
    'A real ticket, but not here or now: ' +
    'ALREADY_CHECKED_IN, WRONG_CINEMA, WRONG_SHOW, TICKET_CANCELED or TICKET_UNPAID.',
  interfaces: [RefusalType],
  fields: (t) => ({
    ticket: t.expose('ticket', { type: TicketType, description: 'It says when, or which show.' }),
  }),
});

const SCANNED = {
  required: true,
  description: 'In any case, with or without hyphens, or as a scanner typed it on another layout.',
} as const;
export const DOOR_CINEMA = {
  description: "The cinema of this door. Another's tickets get WRONG_CINEMA, whatever the key.",
};
export const DOOR_SHOW = {
  description: 'The show at this door. By default, any that is on or starts within two hours.',
};

mutation('checkIn', {
  description: 'Admits a ticket, once. For the door and other staff.',
  input: {
    description: 'A ticket at the door.',
    fields: (t) => ({
      code: t.string(SCANNED),
      cinemaId: t.id(DOOR_CINEMA),
      showId: t.id(DOOR_SHOW),
      idempotencyKey: t.string(IDEMPOTENCY_KEY),
    }),
  },
  result: TicketType,
  refusals: [TicketRefused],
  resolve: (services, caller, input: Scan) => scanTicket(services, caller, 'checkIn', input),
});

mutation('undoCheckIn', {
  description: 'Makes a ticket unused again. An unused one is returned as it is.',
  input: {
    description: 'A ticket that was checked in by mistake.',
    fields: (t) => ({ code: t.string(SCANNED), idempotencyKey: t.string(IDEMPOTENCY_KEY) }),
  },
  result: TicketType,
  resolve: (services, caller, input: Scan) => scanTicket(services, caller, 'undoCheckIn', input),
});
