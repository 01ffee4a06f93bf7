import { refundIfCanceled } from '../../domain/sales/cancel.ts';
import { customerCancelsUntil, customerLosesFee } from '../../domain/sales/cancellation-terms.ts';
import { NO_LOCKS } from '../../domain/writer/locks.ts';
import { findLedgers, findPayments } from '../../features/payments/find-payments.ts';
import { findShowStates } from '../../features/sales/availability.ts';
import { findHolds } from '../../features/sales/find-sales.ts';
import { builder } from '../builder.ts';
import { MoneyType } from '../money.ts';
import { BookingType } from './booking.ts';
import { HoldType } from './hold.ts';

const CANCELABLE_UNTIL = {
  type: 'DateTime',
  nullable: true,
  description:
    'Until when the customer may cancel the booking. Null if they may not. Terms that the ' +
    'cinema has tightened since the hold was made do not apply.',
} as const;

builder.objectField(HoldType, 'cancelableUntil', (t) =>
  t.field({
    ...CANCELABLE_UNTIL,
    resolve: async (hold, _, { get }) =>
      customerCancelsUntil((await get(findShowStates, hold.showId)).show, hold),
  }),
);

builder.objectField(HoldType, 'keepsFeeOnCancellation', (t) =>
  t.boolean({
    description: 'Whether its customer, on cancelling, would be refunded all but the booking fee.',
    resolve: async (hold, _, { get }) =>
      customerLosesFee((await get(findShowStates, hold.showId)).show.cinema, hold),
  }),
);

builder.objectField(BookingType, 'cancelableUntil', (t) =>
  t.field({
    ...CANCELABLE_UNTIL,
    resolve: async ({ showId, holdId }, _, { get }) =>
      customerCancelsUntil((await get(findShowStates, showId)).show, await get(findHolds, holdId)),
  }),
);

builder.objectField(BookingType, 'refundIfCanceled', (t) =>
  t.field({
    type: MoneyType,
    description: 'The money that cancelling would give back. It does not say who may cancel.',
    args: {
      seats: t.arg.stringList({ description: 'Labels of the seats. All of them by default.' }),
      keepFee: t.arg.boolean({ description: 'For staff, as in `cancelBooking`.' }),
    },
    resolve: async (booking, request, { get, find, services, caller }) => {
      const { showId, holdId, currency } = booking;
      const [state, hold, payments, ledger] = await Promise.all([
        get(findShowStates, showId),
        get(findHolds, holdId),
        find(findPayments, holdId),
        find(findLedgers, holdId),
      ]);
      const sale = {
        ...state,
        now: services.clock.now(),
        holds: new Map([[holdId, hold]]),
        bookings: new Map([[holdId, booking]]),
        payments: new Map([[holdId, payments ?? []]]),
        ledgers: new Map([[holdId, ledger ?? []]]),
        waitlist: new Map(),
        locks: NO_LOCKS,
      };
      return { amount: refundIfCanceled(sale, caller, booking, request), currency };
    },
  }),
);
