import type { Actor } from '../caller.ts';
import { newChildId } from '../ids.ts';
import type { Reason } from '../reason.ts';
import { Refusal } from '../refusal.ts';
import type { WriterEvent } from '../writer/events.ts';
import {
  childrenOf,
  kept,
  ofKind,
  receiptsOf,
  total,
  type Ledger,
  type LedgerEntry,
  type LedgerKind,
  type LedgerOwner,
} from './ledger.ts';
import { isNothing, less, share, split, type Parts } from './parts.ts';

type Details = Partial<
  Pick<
    LedgerEntry,
    | 'parentId'
    | 'paymentId'
    | 'giftCardId'
    | 'method'
    | 'channel'
    | 'reference'
    | 'reason'
    | 'actorId'
    | 'actorName'
  >
>;

export function stillBeingTaken(): Refusal {
  return new Refusal('PAYMENT_IN_PROGRESS', { step: 'capture' });
}

/** One decision's working copy of a ledger. The entries that it adds are in `events`. */
export class OpenLedger {
  readonly entries: LedgerEntry[];
  readonly events: WriterEvent[] = [];

  constructor(
    readonly owner: LedgerOwner,
    stored: Ledger,
    private readonly now: Date,
    private readonly actor: Actor | null,
  ) {
    this.entries = [...stored];
  }

  record(kind: LedgerKind, { amount, fee, tax }: Parts, details: Details): LedgerEntry {
    const { owner, actor } = this;
    const entry: LedgerEntry = {
      ...owner,
      position: this.entries.length,
      id: newChildId(owner.holdId),
      kind,
      amount,
      fee,
      tax,
      parentId: null,
      paymentId: null,
      giftCardId: null,
      method: null,
      reference: null,
      reason: null,
      at: this.now,
      actorId: actor?.id ?? null,
      actorName: actor?.name ?? null,
      ...details,
    };
    this.entries.push(entry);
    this.events.push({ showId: entry.showId, kind: 'ledger', entry });
    return entry;
  }

  /** Records an entry that follows from `parent`, with the parent's method, channel and reason. */
  recordUnder(parent: LedgerEntry, kind: LedgerKind, parts: Parts, details: Details): LedgerEntry {
    const { id: parentId, paymentId, giftCardId, method, channel, reason } = parent;
    const inherited = { parentId, paymentId, giftCardId, method, channel, reason };
    return this.record(kind, parts, { ...inherited, ...details });
  }

  /** How much of a receipt is neither due back nor passed on. */
  leftOf(receipt: LedgerEntry): Parts {
    return kept([receipt, ...childrenOf(this.entries, receipt)]);
  }

  /** Receipts in the order to refund them: complimentary, then gift cards, so neither becomes cash. */
  get receipts(): LedgerEntry[] {
    const rank = ({ method }: LedgerEntry): number =>
      method === 'COMPLIMENTARY' ? 0 : method === 'GIFT_CARD' ? 1 : 2;
    return receiptsOf(this.entries).sort((a, b) => rank(a) - rank(b));
  }

  /** Takes `parts` from each of these receipts in turn, until it is covered. */
  draw(parts: Parts, receipts: readonly LedgerEntry[]): (Parts & { receipt: LedgerEntry })[] {
    let wanted = parts.amount;
    const draws = receipts.flatMap((receipt) => {
      const amount = Math.min(wanted, this.leftOf(receipt).amount);
      wanted -= amount;
      return amount > 0 ? { receipt, amount } : [];
    });
    if (wanted > 0)
      throw new Error(`Hold ${this.owner.holdId} would give up more than it received`);
    draws.sort((a, b) => a.receipt.position - b.receipt.position);
    // Receipts that are emptied give up exactly their own fee and tax. Shares could round, and
    // leave a penny of tax against a method that has no money left.
    const whole = draws.map(({ receipt }) => ({ receipt, ...this.leftOf(receipt) }));
    return isNothing(less(parts, ...whole)) ? whole : split(parts, draws);
  }

  oweRefund(parts: Parts, receipts: readonly LedgerEntry[], reason: Reason | null): LedgerEntry[] {
    return this.draw(parts, receipts).map(({ receipt, ...draw }) => {
      const due = this.recordUnder(receipt, 'REFUND_DUE', draw, { reason });
      // Nobody has to hand anything over for a complimentary ticket or a gift card.
      if (due.method === 'COMPLIMENTARY' || due.giftCardId)
        this.recordUnder(due, 'REFUND', due, {});
      return due;
    });
  }

  adjust(parts: Parts, reason: Reason | null): void {
    if (!isNothing(parts)) this.record('ADJUSTMENT', parts, { reason });
  }

  get amountDue(): Parts {
    return total(this.entries, 'AMOUNT_DUE');
  }

  /** Records the change that makes `parts` what the customer has still to pay. */
  setAmountDue(parts: Parts, reason: Reason | null): void {
    const change = less(parts, this.amountDue);
    if (change.amount !== 0) this.record('AMOUNT_DUE', change, { reason });
  }

  /**
   * Refunds whatever was paid beyond the worth of the live tickets, other than what staff chose to
   * keep. An earlier refund without a cancellation counts towards it, so nothing goes back twice.
   */
  balance(live: Parts, reason: Reason | null): void {
    const adjusted = total(this.entries, 'ADJUSTMENT');
    const paid = kept(this.entries);
    const excess = less(paid, live, adjusted);
    const amount = excess.amount + Math.min(adjusted.amount, 0);
    if (amount > 0) {
      // Money that was kept leaves the excess exact. A refund without a cancellation does not.
      const isExact = ofKind(this.entries, 'ADJUSTMENT').every((entry) => entry.amount > 0);
      this.oweRefund(isExact ? excess : share(paid, amount), this.receipts, reason);
    }
    this.adjust(less(kept(this.entries), live, adjusted), reason);
  }
}
