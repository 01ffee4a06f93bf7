import type { Exchange } from '../../domain/exchanges/exchange.ts';
import { whyNotExchangeable } from '../../domain/exchanges/exchange-terms.ts';
import { holdIdOf } from '../../domain/ids.ts';
import { total } from '../../domain/payments/ledger.ts';
import { customerCancelsUntil } from '../../domain/sales/cancellation-terms.ts';
import type { Hold } from '../../domain/sales/hold.ts';
import { startExchange } from '../../features/exchanges/start-exchange.ts';
import { findLedgers } from '../../features/payments/find-payments.ts';
import { findShowStates } from '../../features/sales/availability.ts';
import { findBookingsOfHolds, findHolds } from '../../features/sales/find-sales.ts';
import { builder } from '../builder.ts';
import { MoneyType } from '../money.ts';
import { IDEMPOTENCY_KEY, mutation } from '../mutation.ts';
import { SeatWishInput } from '../sales/best-seats.ts';
import { BookingType } from '../sales/booking.ts';
import { TicketChoiceInput } from '../sales/hold-mutations.ts';
import { HeldSeatType, HoldType } from '../sales/hold.ts';
import { inSale } from '../sales/priced-seat.ts';
import { SEAT_REFUSALS } from '../sales/seat-refusals.ts';

const ExchangeType = builder.objectRef<Exchange & { hold: Hold }>('Exchange').implement({
  description: 'What a hold is to replace. The difference to pay is `Hold.amountToPay`.',
  fields: (t) => ({
    booking: t.field({
      type: BookingType,
      description: 'It stands until the hold is paid for or confirmed.',
      resolve: ({ bookingId }, _, { get }) => get(findBookingsOfHolds, holdIdOf(bookingId)),
    }),
    stayingSeats: t.field({
      type: [HeldSeatType],
      description: "The booking's seats that the customer keeps, beside the hold's.",
      resolve: ({ hold, staying }) => inSale(hold, staying),
    }),
    credit: t.field({
      type: MoneyType,
      description: "The booking's total, which counts towards the held and the staying seats.",
      resolve: ({ worth, hold }) => ({ amount: worth, currency: hold.currency }),
    }),
    refund: t.field({
      type: MoneyType,
      description: 'The money that will go back, the way that it came.',
      resolve: ({ refund, hold }) => ({ amount: refund, currency: hold.currency }),
    }),
  }),
});

builder.objectField(HoldType, 'exchange', (t) =>
  t.field({
    type: ExchangeType,
    nullable: true,
    description: 'Set if `startExchange` made it, until it is confirmed.',
    resolve: (hold) =>
      hold.exchange && hold.status !== 'CONFIRMED' ? { ...hold.exchange, hold } : null,
  }),
);

builder.objectField(BookingType, 'exchangeableUntil', (t) =>
  t.field({
    type: 'DateTime',
    nullable: true,
    description: 'Until when its customer may start an exchange. Null if they may not now.',
    resolve: async (booking, _, { get, find, services }) => {
      const [{ show }, hold, ledger] = await Promise.all([
        get(findShowStates, booking.showId),
        get(findHolds, booking.holdId),
        find(findLedgers, booking.holdId),
      ]);
      const sale = { booking, hold, amountDue: total(ledger ?? [], 'AMOUNT_DUE').amount };
      const refusal = whyNotExchangeable(show, services.clock.now(), sale);
      return refusal ? null : customerCancelsUntil(show, hold);
    },
  }),
);

mutation('startExchange', {
  description:
    'Holds seats to replace a booking, which stands until the hold is paid for or confirmed. ' +
    'For any customer or guest who has its secret link. Calling it again releases the earlier hold.',
  input: {
    description: 'A booking, and the seats that its customer would rather have.',
    fields: (t) => ({
      token: t.string({ required: true, description: '`Booking.token`.' }),
      showId: t.id({ description: "A show of the same cinema. The booking's own by default." }),
      seats: t.stringList({ description: 'All the seats that it is to have, with any that stay.' }),
      best: t.field({ type: SeatWishInput, description: 'The best seats, in place of `seats`.' }),
      ticketTypes: t.field({
        type: [TicketChoiceInput],
        description: 'Seats not named here take over the old types, in order.',
      }),
      idempotencyKey: t.string(IDEMPOTENCY_KEY),
    }),
  },
  result: HoldType,
  refusals: SEAT_REFUSALS,
  resolve: startExchange,
});
