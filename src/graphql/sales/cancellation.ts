import { refundIfCanceled } from '../../domain/sales/cancel.ts';
import { findLedgers, findPayments } from '../../features/payments/find-payments.ts';
import { findShowStates } from '../../features/sales/availability.ts';
import { findHolds } from '../../features/sales/find-sales.ts';
import { builder } from '../builder.ts';
import { MoneyType } from '../money.ts';
import { BookingType } from './booking.ts';

builder.objectField(BookingType, 'refundIfCanceled', (t) =>
  t.field({
    type: MoneyType,
    description: 'The money that cancelling would give back. It does not say who may cancel.',
    args: {
      seats: t.arg.stringList({ description: 'Labels of the seats. All of them by default.' }),
    },
    resolve: async (booking, { seats }, { get, find, services }) => {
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
      };
      return { amount: refundIfCanceled(sale, booking, seats), currency };
    },
  }),
);
