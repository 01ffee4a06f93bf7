import { liveTickets } from '../sales/booking.ts';
import type { LockedShow } from '../writer/locked-show.ts';
import { childrenOf, owedOf, owedRefunds, total, type Ledger, type LedgerEntry } from './ledger.ts';
import { partsOf } from './parts.ts';
import { entriesOf, type Payment } from './payment.ts';
import { owedStatusOf } from './refund-status.ts';

export interface RefundStep {
  readonly kind: 'refund';
  readonly due: LedgerEntry;
  readonly amount: number;
  /** The idempotency key: the same for each try, and new once anything else happens to `due`. */
  readonly key: string;
}

export type Step = { readonly kind: 'capture' | 'close' } | RefundStep;

/** What to ask of the provider next. It is derived from stored state, so a crash loses no step. */
export function nextStep(locked: LockedShow, payment: Payment, ledger: Ledger): Step | null {
  switch (payment.status) {
    case 'PENDING':
    case 'REFUNDED':
      return null;
    case 'AUTHORIZED': {
      // An exchange is made only once its payment is captured, so its hold is still live.
      if (locked.holds.get(payment.holdId)?.status === 'ACTIVE') return { kind: 'capture' };
      const booking = locked.bookings.get(payment.holdId);
      const live = partsOf(booking ? liveTickets(booking) : []);
      return { kind: live.amount + total(ledger, 'ADJUSTMENT').amount > 0 ? 'capture' : 'close' };
    }
    case 'FAILED':
    case 'VOIDED':
      return payment.settledAt ? null : { kind: 'close' };
    case 'CAPTURED':
      return refundsToSend(entriesOf(ledger, payment))[0] ?? null;
  }
}

export function refundsToSend(ledger: Ledger): RefundStep[] {
  return owedRefunds(ledger)
    .filter((due) => owedStatusOf(ledger, due) === 'SENDING')
    .map((due) => ({
      kind: 'refund',
      due,
      amount: owedOf(ledger, due).amount,
      key: (childrenOf(ledger, due).at(-1) ?? due).id,
    }));
}
