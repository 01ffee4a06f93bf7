import type { Channel } from '../caller.ts';
import type { Reason } from '../reason.ts';
import { added, less, type Parts } from './parts.ts';

/**
 * Money comes in with PAYMENT, goes out with REFUND and DISPUTE_OPENED, and comes back with
 * REFUND_FAILED and DISPUTE_WON. The others explain it:
 * for every booking, what is `kept` plus AMOUNT_DUE equals its live tickets plus ADJUSTMENT.
 */
export type LedgerKind =
  | 'PAYMENT'
  | 'REFUND_DUE'
  | 'REFUND'
  | 'REFUND_FAILED'
  | 'ADJUSTMENT'
  | 'AMOUNT_DUE'
  | 'TRANSFER_OUT'
  | 'TRANSFER_IN'
  | 'REFUND_PENDING'
  | 'REFUND_WITHHELD'
  | 'DISPUTE_OPENED'
  | 'DISPUTE_WON'
  | 'DISPUTE_LOST';

export type PaymentMethod =
  'ONLINE' | 'CASH' | 'CARD' | 'COMPLIMENTARY' | 'EXTERNAL' | 'IMPORTED' | 'GIFT_CARD';

/** Whose money a ledger counts. Every entry carries these fields. */
export interface LedgerOwner {
  readonly showId: string;
  readonly holdId: string;
  readonly cinemaId: string;
  readonly currency: string;
  /**
   * The channel of the owner's sale. An entry for money that moved on another channel names that.
   */
  readonly channel: Channel;
}

/** Never changed once it is written. Only ADJUSTMENT, AMOUNT_DUE and REFUND_WITHHELD can be negative. */
export interface LedgerEntry extends LedgerOwner, Parts {
  readonly position: number;
  readonly id: string;
  readonly kind: LedgerKind;
  /**
   * The receipt of a REFUND_DUE or a TRANSFER_OUT, the TRANSFER_OUT of a TRANSFER_IN, the
   * REFUND_DUE of every other kind of refund entry, and the DISPUTE_OPENED of a dispute's outcome.
   */
  readonly parentId: string | null;
  /** The online payment that it comes from. */
  readonly paymentId: string | null;
  /** The gift card that it comes from. */
  readonly giftCardId: string | null;
  /** Null for an ADJUSTMENT or an AMOUNT_DUE. */
  readonly method: PaymentMethod | null;
  /** The id that a provider, a card terminal or a partner gave the transaction. */
  readonly reference: string | null;
  readonly reason: Reason | null;
  readonly at: Date;
  readonly actorId: string | null;
  readonly actorName: string | null;
}

/** The entries of one owner, or some of them, oldest first. */
export type Ledger = readonly LedgerEntry[];

export function ofKind(ledger: Ledger, kind: LedgerKind): LedgerEntry[] {
  return ledger.filter((entry) => entry.kind === kind);
}

export function childrenOf(ledger: Ledger, parent: LedgerEntry): LedgerEntry[] {
  return ledger.filter((entry) => entry.parentId === parent.id);
}

/** Ledger entries, or their sums by kind. */
type Amounts = readonly (Parts & { readonly kind: LedgerKind })[];

export function total(amounts: Amounts, kind: LedgerKind): Parts {
  return added(amounts.filter((amount) => amount.kind === kind));
}

/** What was paid for this booking, or for one that it replaces. Refunds are drawn from these. */
export function receiptsOf(ledger: Ledger): LedgerEntry[] {
  return ledger.filter(({ kind }) => kind === 'PAYMENT' || kind === 'TRANSFER_IN');
}

/** What was received, and is neither due back nor passed on in an exchange. */
export function kept(ledger: Ledger): Parts {
  const gone = [total(ledger, 'REFUND_DUE'), total(ledger, 'TRANSFER_OUT')];
  return less(added(receiptsOf(ledger)), ...gone);
}

export function refunded(amounts: Amounts): Parts {
  return less(total(amounts, 'REFUND'), total(amounts, 'REFUND_FAILED'));
}

/** What customers' banks have taken back, in disputes that are open or lost. */
export function disputed(amounts: Amounts): Parts {
  return less(total(amounts, 'DISPUTE_OPENED'), total(amounts, 'DISPUTE_WON'));
}

/** The part of one REFUND_DUE that no refund has paid yet. */
export function unpaidOf(ledger: Ledger, due: LedgerEntry): Parts {
  return less(due, refunded(childrenOf(ledger, due)));
}

/** The part of one REFUND_DUE that has not reached the customer, by a refund or a dispute. */
export function owedOf(ledger: Ledger, due: LedgerEntry): Parts {
  return less(unpaidOf(ledger, due), total(childrenOf(ledger, due), 'REFUND_WITHHELD'));
}

export function owedRefunds(ledger: Ledger): LedgerEntry[] {
  return ofKind(ledger, 'REFUND_DUE').filter((due) => owedOf(ledger, due).amount > 0);
}

/** Whether the provider is to send this refund. After one failure there, it is left to staff. */
export function isAutomatic(ledger: Ledger, due: LedgerEntry): boolean {
  return due.paymentId !== null && ofKind(childrenOf(ledger, due), 'REFUND_FAILED').length === 0;
}

export function moneyOnly(ledger: Ledger): LedgerEntry[] {
  return ledger.filter(({ method }) => method !== 'COMPLIMENTARY');
}

export function returnedToGiftCards(ledger: Ledger): number {
  return refunded(ledger.filter(({ method }) => method === 'GIFT_CARD')).amount;
}

/** The money that could still be given back. */
export function refundable(ledger: Ledger): number {
  return kept(moneyOnly(ledger)).amount;
}
