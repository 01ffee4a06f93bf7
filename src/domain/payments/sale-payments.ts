import type { WriterEvent } from '../writer/events.ts';
import type { LockedShow } from '../writer/locked-show.ts';
import { type EndReason, type Payment, ended } from './payment.ts';

export function paymentsOf(locked: LockedShow, holdId: string): readonly Payment[] {
  return locked.payments.get(holdId) ?? [];
}

export function stored(payment: Payment): WriterEvent {
  return { showId: payment.showId, kind: 'payment', payment };
}

/** Ends a hold's open attempts, so that money which still arrives for them is given back. */
export function retirePayments(
  locked: LockedShow,
  holdId: string,
  reason: EndReason,
  exceptId?: string,
): WriterEvent[] {
  return paymentsOf(locked, holdId)
    .filter(({ status, id }) => status === 'PENDING' && id !== exceptId)
    .map((payment) => stored(ended(payment, reason, locked.now)));
}
