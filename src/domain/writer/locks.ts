import type { CodeLock, LockedCode } from '../codes/locked-code.ts';
import type { GiftCardLock, LockedGiftCard } from '../gift-cards/locked-gift-card.ts';

/**
 * What a command can lock besides shows: how it asks for each kind, and what it then sees. A lock
 * is plain data, whose `kind` names the table and whose `id` names the row.
 */
interface Lockables {
  readonly Discount: { readonly lock: CodeLock; readonly locked: LockedCode };
  readonly GiftCard: { readonly lock: GiftCardLock; readonly locked: LockedGiftCard };
}

export type LockKind = keyof Lockables;
export type Lock<Kind extends LockKind = LockKind> = Lockables[Kind]['lock'];
export type Locked<Kind extends LockKind = LockKind> = Lockables[Kind]['locked'];

export interface Locks {
  /**
   * The thing, locked until the batch commits. If the batch lacks the lock, this throws, and the
   * writer decides the command again in a batch that has it. So a decision must not catch errors.
   */
  take<L extends Lock>(lock: L): Locked<L['kind']>;
}

/** For a decision that is only tried, outside the writer, to see what it would come to. */
export const NO_LOCKS: Locks = {
  take({ kind }) {
    throw new Error(`Only the writer can lock a ${kind}`);
  },
};
