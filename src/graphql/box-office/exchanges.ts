import { may } from '../../domain/caller.ts';
import { holdIdOf } from '../../domain/ids.ts';
import { ofKind, type LedgerEntry } from '../../domain/payments/ledger.ts';
import { awaitsStaff } from '../../domain/payments/refund-status.ts';
import { totalOf, type PricedSeat } from '../../domain/prices.ts';
import type { Booking } from '../../domain/sales/booking.ts';
import { mayReach } from '../../domain/sales/reach.ts';
import {
  exchangeBooking,
  quoteExchange,
  type ExchangeQuote,
} from '../../features/box-office/exchanges.ts';
import { findShows } from '../../features/catalogue/find-shows.ts';
import { findLedgers } from '../../features/payments/find-payments.ts';
import { findBookingsOfHolds } from '../../features/sales/find-sales.ts';
import { EXPECTED_STARTS_AT, expectedTotal } from '../as-shown.ts';
import { builder } from '../builder.ts';
import type { Context } from '../context.ts';
import { GiftCardTenderInput } from '../gift-cards/spend.ts';
import { BOOKING_ID } from '../ids.ts';
import { MoneyType } from '../money.ts';
import { IDEMPOTENCY_KEY, mutation } from '../mutation.ts';
import { LedgerEntryType } from '../payments/ledger.ts';
import { resultOf } from '../refusals.ts';
import { TenderInput } from '../sales/booking-mutations.ts';
import { BookingType } from '../sales/booking.ts';
import { TicketChoiceInput } from '../sales/hold-mutations.ts';
import { inSale, PricedSeatType, type InSale } from '../sales/priced-seat.ts';
import { SEAT_REFUSALS } from '../sales/seat-refusals.ts';

/** The other booking of an exchange, if the caller may reach it. An old secret link may not. */
async function linked(id: string | null, { get, caller }: Context): Promise<Booking | null> {
  if (!id) return null;
  const booking = await get(findBookingsOfHolds, holdIdOf(id));
  const { cinemaId } = await get(findShows, booking.showId);
  return mayReach(caller, booking, cinemaId) ? booking : null;
}

/** An exchange leaves a refund that was owed in the old booking's ledger. */
async function refundsToHandOver(booking: Booking, context: Context): Promise<LedgerEntry[]> {
  const replaced = await linked(booking.exchangedFromId, context);
  const ledger = (await context.find(findLedgers, booking.holdId)) ?? [];
  const own = ofKind(ledger, 'REFUND_DUE').filter((due) => awaitsStaff(ledger, due));
  return replaced ? [...(await refundsToHandOver(replaced, context)), ...own] : own;
}

builder.objectFields(BookingType, (t) => ({
  refundsToHandOver: t.field({
    type: [LedgerEntryType],
    nullable: true,
    description:
      'Each entry that `awaitsStaff`, here or in the bookings that it replaced. Null for anyone but staff.',
    resolve: async (booking, _, context) => {
      const { cinemaId } = await context.get(findShows, booking.showId);
      return may(context.caller, 'sell', cinemaId) ? refundsToHandOver(booking, context) : null;
    },
  }),
  wasExchanged: t.boolean({
    description: 'Whether another booking replaced it, which its secret link may also learn.',
    resolve: ({ exchangedForId }) => exchangedForId !== null,
  }),
  exchangedFor: t.field({
    type: BookingType,
    nullable: true,
    description: 'The booking that replaced it. Null for anyone but its owner and staff.',
    resolve: ({ exchangedForId }, _, context) => linked(exchangedForId, context),
  }),
  exchangedFrom: t.field({
    type: BookingType,
    nullable: true,
    description: 'The booking that it replaced. Null for anyone but its owner and staff.',
    resolve: ({ exchangedFromId }, _, context) => linked(exchangedFromId, context),
  }),
}));

const QuotedSeatType = builder.objectRef<InSale<PricedSeat>>('QuotedSeat').implement({
  description: 'A seat at the price that an exchange would give it.',
  interfaces: [PricedSeatType],
});

const ExchangeQuoteType = builder.objectRef<ExchangeQuote>('ExchangeQuote');

ExchangeQuoteType.implement({
  description: 'What an exchange would cost now.',
  fields: (t) => ({
    seats: t.field({
      type: [QuotedSeatType],
      description: 'The new seats.',
      resolve: (quote) => inSale(quote, quote.seats),
    }),
    total: t.field({
      type: MoneyType,
      description: 'The sum of their prices.',
      resolve: ({ seats, currency }) => ({ amount: totalOf(seats), currency }),
    }),
    difference: t.field({
      type: MoneyType,
      description: "`total` less the booking's. Negative when the new seats cost less.",
      resolve: ({ difference, currency }) => ({ amount: difference, currency }),
    }),
    refund: t.field({
      type: MoneyType,
      description: 'The money that would go back. An earlier refund, or a free ticket, lowers it.',
      resolve: ({ refund, currency }) => ({ amount: refund, currency }),
    }),
  }),
});

const SHOW_ID = { description: "A show of the same cinema. The booking's own by default." };
const SEATS = { required: true, description: 'All the seats that it is to have.' } as const;
const TICKET_TYPES = { description: 'Seats not named here take over the old types, in order.' };

builder.queryField('exchangeQuote', (t) =>
  t.field({
    type: resultOf('ExchangeQuote', ExchangeQuoteType),
    description:
      'Prices an exchange for seats that are available now. It holds nothing. For staff.',
    args: {
      bookingId: t.arg.id(BOOKING_ID),
      showId: t.arg.id(SHOW_ID),
      seats: t.arg.stringList(SEATS),
      ticketTypes: t.arg({ type: [TicketChoiceInput], ...TICKET_TYPES }),
    },
    resolve: (_, args, { services, caller }) => quoteExchange(services, caller, args),
  }),
);

mutation('exchangeBooking', {
  description:
    'Cancels a booking and makes a new one in its place, or does neither. ' +
    'A lower price is refunded. For staff.',
  input: {
    description: 'A booking, and the seats to give it instead.',
    fields: (t) => ({
      bookingId: t.id(BOOKING_ID),
      showId: t.id(SHOW_ID),
      seats: t.stringList(SEATS),
      ticketTypes: t.field({ type: [TicketChoiceInput], ...TICKET_TYPES }),
      tenders: t.field({
        type: [TenderInput],
        description: 'How the difference was paid, if it is more. An unpaid booking stays unpaid.',
      }),
      giftCard: t.field({ type: GiftCardTenderInput, description: 'A card that pays first.' }),
      expectedTotal: t.field(expectedTotal("The quote's `difference`")),
      expectedStartsAt: t.field(EXPECTED_STARTS_AT),
      idempotencyKey: t.string(IDEMPOTENCY_KEY),
    }),
  },
  result: BookingType,
  refusals: SEAT_REFUSALS,
  resolve: exchangeBooking,
});
