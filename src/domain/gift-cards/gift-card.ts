import { customAlphabet } from 'nanoid';
import { codeKey } from '../codes/discount.ts';
import { READABLE_ALPHABET } from '../ids.ts';
import type { LedgerEntry, PaymentMethod } from '../payments/ledger.ts';
import type { Contact } from '../sales/contact.ts';

/** Whom a card is for, and the giver's words to them. */
export interface Recipient extends Contact {
  readonly message: string | null;
}

export interface GiftCard extends Recipient {
  readonly id: string;
  readonly cinemaId: string;
  readonly currency: string;
  /** Whoever knows it can spend the card, so it is in no hold, job, list or log. */
  readonly code: string;
  readonly createdAt: Date;
  readonly stoppedAt: Date | null;
}

/** One line of a card's ledger. It never changes. */
export interface GiftCardEntry {
  readonly id: string;
  readonly giftCardId: string;
  readonly cinemaId: string;
  readonly kind: 'ISSUED' | 'SPENT' | 'RETURNED' | 'REFUNDED' | 'STOPPED' | 'REPLACED';
  /** The change in the card's balance. */
  readonly amount: number;
  readonly currency: string;
  /** How the money came or went. Null if none did. */
  readonly method: PaymentMethod | null;
  readonly reference: string | null;
  /** The sale that it was spent on or returned from. */
  readonly holdId: string | null;
  readonly at: Date;
  readonly actorId: string | null;
  readonly actorName: string | null;
}

/** Four of these make a code of 73 random bits. */
const newGroup = customAlphabet(READABLE_ALPHABET, 4);

export function newGiftCardCode(): string {
  return [newGroup(), newGroup(), newGroup(), newGroup()].join('-');
}

/** Enough to tell cards apart. An imported code may be short, so never more than half of it. */
export function endingOf(code: string): string {
  const key = codeKey(code);
  return key.slice(key.length - Math.min(4, Math.floor(key.length / 2)));
}

/** The card's side of a sale's entry that moves its money. The two sum to zero, and share an id. */
export function counterEntryOf(entry: LedgerEntry): GiftCardEntry | [] {
  const { id, giftCardId, cinemaId, kind, currency, holdId, at, actorId, actorName } = entry;
  if (!giftCardId || (kind !== 'PAYMENT' && kind !== 'REFUND')) return [];
  const common = { id, giftCardId, cinemaId, currency, holdId, at, actorId, actorName };
  const change =
    kind === 'PAYMENT'
      ? ({ kind: 'SPENT', amount: -entry.amount } as const)
      : ({ kind: 'RETURNED', amount: entry.amount } as const);
  return { ...common, ...change, method: 'GIFT_CARD', reference: null };
}
