import { sum } from '../money.ts';
import type { Ledger } from '../payments/ledger.ts';
import type { Hold } from '../sales/hold.ts';
import { counterEntryOf } from './gift-card.ts';

export interface GiftCardLock {
  readonly kind: 'GiftCard';
  readonly id: string;
}

/**
 * A card under its lock. Nothing more can be reserved of it elsewhere meanwhile. Money can still
 * come back to it, which takes no lock, so its balance may read too low but never too high.
 */
export interface LockedGiftCard {
  readonly id: string;
  readonly key: string;
  readonly isStopped: boolean;
  /** The batch's shows. Their loaded sales are counted as they stand now, and left out below. */
  readonly shows: readonly {
    readonly holds: ReadonlyMap<string, Hold>;
    readonly ledgers: ReadonlyMap<string, Ledger>;
  }[];
  /** The sum of its entries. */
  readonly storedTotal: number;
  readonly storedReserved: number;
}

export function giftCardLock(id: string): GiftCardLock {
  return { kind: 'GiftCard', id };
}

/** The most that one sale could have of the card, including what its hold has reserved already. */
export function balanceFor(holdId: string, card: LockedGiftCard): number {
  const { id, shows, storedReserved } = card;
  const reserved = shows
    .flatMap(({ holds }) => [...holds.values()])
    .filter((other) => other.status === 'ACTIVE' && other.id !== holdId)
    .flatMap(({ giftCards }) => giftCards ?? [])
    .filter((share) => share.id === id);
  return unspentOf(card) - storedReserved - sum(reserved, ({ amount }) => amount);
}

/** What is on the card, whether or not holds have reserved it. */
export function unspentOf({ id, shows, storedTotal }: LockedGiftCard): number {
  const entries = shows
    .flatMap(({ ledgers }) => [...ledgers.values()].flat())
    .flatMap(counterEntryOf)
    .filter(({ giftCardId }) => giftCardId === id);
  return storedTotal + sum(entries, ({ amount }) => amount);
}
