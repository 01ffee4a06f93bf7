import { sum } from '../../domain/money.ts';
import type { Reseated } from '../../domain/moves/move-show.ts';
import { findShows } from '../../features/catalogue/find-shows.ts';
import { MAX_MOVES, moveShows, type MovedShow } from '../../features/moves/move-shows.ts';
import type { BorrowedPrices } from '../../features/moves/plan-move.ts';
import { findBookingsOfHolds } from '../../features/sales/find-sales.ts';
import { builder } from '../builder.ts';
import { EXPECTED_REVISION } from '../catalogue/revision.ts';
import { ShowType } from '../catalogue/show.ts';
import { SHOW_ID } from '../ids.ts';
import { mutation } from '../mutation.ts';
import { BookingType } from '../sales/booking.ts';
import { HoldType } from '../sales/hold.ts';

const ShowMoveInput = builder.inputType('ShowMoveInput', {
  description: 'Where one show is to go.',
  fields: (t) => ({
    showId: t.id(SHOW_ID),
    hallId: t.id({
      required: true,
      description: "A hall of the same cinema. Its own hall gives it that hall's present seats.",
    }),
    startsAt: t.field({ type: 'DateTime', description: 'A new start.' }),
    priceListId: t.id({
      description:
        "Prices for the categories that the show has none for. By default, its own list's.",
    }),
    expectedRevision: t.int(EXPECTED_REVISION),
  }),
});

const ReseatedBookingType = builder.objectRef<Reseated>('ReseatedBooking').implement({
  description: 'A booking that gets other seats, or seats in another hall.',
  fields: (t) => ({
    booking: t.field({
      type: BookingType,
      description: 'The booking. In a dry run it still has its old seats.',
      resolve: ({ party }, _, { get }) => get(findBookingsOfHolds, party.hold.id),
    }),
    from: t.exposeStringList('from', { description: 'The labels of its old seats.' }),
    to: t.exposeStringList('to', { description: 'The new label for each of those.' }),
  }),
});

const BorrowedPricesType = builder.objectRef<BorrowedPrices>('BorrowedPrices').implement({
  description: 'A category of the new hall that neither the show nor a price list had a price for.',
  fields: (t) => ({
    category: t.exposeString('category', { description: 'The category.' }),
    from: t.exposeString('from', { description: 'The category whose prices it takes.' }),
  }),
});

const MovedShowType = builder.objectRef<MovedShow>('MovedShow').implement({
  description: 'What a move means for one show, apart from its customers.',
  fields: (t) => ({
    show: t.field({
      type: ShowType,
      description: 'The show. In a dry run it has not moved.',
      resolve: ({ showId }, _, { get }) => get(findShows, showId),
    }),
    borrowedPrices: t.expose('borrowed', {
      type: [BorrowedPricesType],
      description: "The categories that will sell at another's prices.",
    }),
    lostSetAsideCount: t.int({
      description: 'How many of the seats that are set aside, and unsold, find no room.',
      resolve: ({ setAsides }) => sum(setAsides, ({ lostCount }) => lostCount),
    }),
    unblocked: t.exposeStringList('unblocked', {
      description: 'The blocked seats that it leaves behind. No seat is blocked in their place.',
    }),
  }),
});

const ShowMovesType = builder.objectRef<MovedShow[]>('ShowMoves').implement({
  description: 'What moving shows did, or in a dry run would do.',
  fields: (t) => ({
    shows: t.field({
      type: [MovedShowType],
      description: 'In the order of `moves`.',
      resolve: (shows) => shows,
    }),
    reseated: t.field({
      type: [ReseatedBookingType],
      description: 'The bookings that get other seats. Live holds get others too.',
      resolve: (shows) => shows.flatMap((show) => show.reseated.filter((it) => it.party.booking)),
    }),
    unseated: t.field({
      type: [BookingType],
      description: 'In a dry run, the bookings that do not fit. Exchange or cancel them.',
      resolve: (shows) => shows.flatMap((show) => show.unseated.flatMap((it) => it.booking ?? [])),
    }),
    unseatedHolds: t.field({
      type: [HoldType],
      description: 'In a dry run, the live holds that do not fit. Release them, or let them end.',
      resolve: (shows) =>
        shows.flatMap((show) => show.unseated.flatMap((it) => (it.booking ? [] : it.hold))),
    }),
  }),
});

mutation('moveShows', {
  description:
    'Moves or swaps shows with their customers: all of the shows, or none. For managers. Bookings ' +
    'keep their id, number, link, ticket codes and prices. HALL_BUSY, SHOW_CANCELED, or ' +
    'DOES_NOT_FIT if somebody cannot be seated.',
  input: {
    description: 'Shows to move.',
    fields: (t) => ({
      moves: t.field({
        type: [ShowMoveInput],
        required: true,
        description: `From 1 to ${MAX_MOVES} moves.`,
      }),
      dryRun: t.boolean({ description: 'True gives the plan, and changes nothing.' }),
      allowSplit: t.boolean({ description: 'Split a party if it fits in no other way.' }),
    }),
  },
  result: ShowMovesType,
  resolve: moveShows,
});
