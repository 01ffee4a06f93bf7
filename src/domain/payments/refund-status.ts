import { sum } from '../money.ts';
import {
  childrenOf,
  isAutomatic,
  moneyOnly,
  ofKind,
  owedOf,
  refunded,
  total,
  type Ledger,
  type LedgerEntry,
} from './ledger.ts';

/** Why money that is owed has not reached the customer yet. */
type OwedStatus = 'SENDING' | 'PENDING' | 'FAILED' | 'TO_COLLECT';

export interface RefundPart {
  readonly status: OwedStatus | 'PAID' | 'DISPUTED';
  readonly amount: number;
}

/** Whether the provider has accepted a refund for this REFUND_DUE, and not yet paid or failed it. */
function isPending(ledger: Ledger, due: LedgerEntry): boolean {
  const ends = [...ofKind(ledger, 'REFUND'), ...ofKind(ledger, 'REFUND_FAILED')];
  return ofKind(childrenOf(ledger, due), 'REFUND_PENDING').some(
    (pending) => !ends.some(({ reference }) => reference === pending.reference),
  );
}

export function owedStatusOf(ledger: Ledger, due: LedgerEntry): OwedStatus {
  if (isPending(ledger, due)) return 'PENDING';
  if (isAutomatic(ledger, due)) return 'SENDING';
  return due.paymentId ? 'FAILED' : 'TO_COLLECT';
}

/** Whether a REFUND_DUE is of money that a partner took, and that the cinema therefore never had. */
export function isPartnersToRefund({ channel, method }: LedgerEntry): boolean {
  return channel === 'PARTNER' && method === 'EXTERNAL';
}

/** Whether staff must hand over what is owed of a REFUND_DUE, since nobody else will. */
export function awaitsStaff(ledger: Ledger, due: LedgerEntry): boolean {
  return isOwedByHand(ledger, due) && !isPartnersToRefund(due);
}

/** Whether something is owed of a REFUND_DUE that the provider will not send. */
export function isOwedByHand(ledger: Ledger, due: LedgerEntry): boolean {
  return owedOf(ledger, due).amount > 0 && !isAutomatic(ledger, due) && !isPending(ledger, due);
}

/** All the money that became due back, by where it stands. A status with nothing is left out. */
export function refundParts(ledger: Ledger): RefundPart[] {
  const dues = ofKind(ledger, 'REFUND_DUE');
  const owed = (status: OwedStatus): RefundPart => ({
    status,
    amount: sum(dues, (due) =>
      owedStatusOf(ledger, due) === status ? owedOf(ledger, due).amount : 0,
    ),
  });
  const parts: RefundPart[] = [
    { status: 'PAID', amount: refunded(moneyOnly(ledger)).amount },
    ...(['SENDING', 'PENDING', 'FAILED', 'TO_COLLECT'] as const).map(owed),
    { status: 'DISPUTED', amount: total(ledger, 'REFUND_WITHHELD').amount },
  ];
  return parts.filter(({ amount }) => amount > 0);
}
