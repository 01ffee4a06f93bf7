import { liveTickets } from '../sales/booking.ts';
import type { LockedShow } from '../writer/locked-show.ts';
import {
  isAutomatic,
  owedOf,
  owedRefunds,
  total,
  type Ledger,
  type LedgerEntry,
} from './ledger.ts';
import { partsOf } from './parts.ts';
import type { Payment } from './payment.ts';
import { entriesOf } from './provider-refunds.ts';

export type Step =
  | { readonly kind: 'capture' | 'close' }
  | { readonly kind: 'refund'; readonly due: LedgerEntry; readonly amount: number };

/** What the provider must be asked to do next. It follows from what is stored, so none is lost. */
export function nextStep(locked: LockedShow, payment: Payment, ledger: Ledger): Step | null {
  switch (payment.status) {
    case 'PENDING':
    case 'REFUNDED':
      return null;
    case 'AUTHORIZED': {
      const booking = locked.bookings.get(payment.holdId);
      const live = partsOf(booking ? liveTickets(booking) : []);
      return { kind: live.amount + total(ledger, 'ADJUSTMENT').amount > 0 ? 'capture' : 'close' };
    }
    case 'FAILED':
    case 'VOIDED':
      return payment.settledAt ? null : { kind: 'close' };
    case 'CAPTURED': {
      const due = owedRefunds(entriesOf(ledger, payment)).find((owed) => isAutomatic(ledger, owed));
      return due ? { kind: 'refund', due, amount: owedOf(ledger, due).amount } : null;
    }
  }
}
