import type { Transaction } from '../../db/database.ts';
import { groupBy } from '../../domain/collections.ts';
import type { LockedShow } from '../../domain/writer/locked-show.ts';
import type { Lock, Locked, LockKind, Locks } from '../../domain/writer/locks.ts';
import { loadLockedCodes } from '../codes/load-locked-codes.ts';
import { loadLockedGiftCards } from '../gift-cards/load-locked-gift-cards.ts';
import { tryLockRows } from './sql/lock-rows.ts';

/**
 * Reads what some locks guard, in their order. `shows` are the batch's working copies, in which
 * each decision's effects appear as soon as it is made.
 */
type Loader<Kind extends LockKind> = (
  tx: Transaction,
  locks: readonly Lock<Kind>[],
  shows: readonly LockedShow[],
) => Promise<Locked<Kind>[]>;

const LOADERS: { readonly [Kind in LockKind]: Loader<Kind> } = {
  Discount: loadLockedCodes,
  GiftCard: loadLockedGiftCards,
};

/** Thrown out of a decision that asks for a lock which its batch lacks. */
export class LockWanted extends Error {
  constructor(readonly lock: Lock) {
    super(`A command needs to lock a ${lock.kind}`);
  }
}

/** The things other than shows that one batch has locked. */
export class BatchLocks implements Locks {
  private readonly locked = new Map<string, Locked>();

  /** Locks and loads all that no other transaction has. It never waits, so it cannot deadlock. */
  async acquire(
    tx: Transaction,
    wanted: readonly Lock[],
    shows: readonly LockedShow[],
  ): Promise<void> {
    for (const [kind, locks] of groupBy(wanted, (lock) => lock.kind)) {
      const ids = await tryLockRows(tx, kind, locks);
      const taken = locks.filter(({ id }) => ids.has(id));
      if (taken.length === 0) continue;
      const loaded = await load(tx, kind, taken, shows);
      loaded.forEach((thing, i) => this.locked.set(JSON.stringify(taken[i]), thing));
    }
  }

  take<L extends Lock>(lock: L): Locked<L['kind']> {
    const thing = this.locked.get(JSON.stringify(lock));
    if (!thing) throw new LockWanted(lock);
    return thing;
  }
}

function load<Kind extends LockKind>(
  tx: Transaction,
  kind: Kind,
  locks: readonly Lock<Kind>[],
  shows: readonly LockedShow[],
): Promise<Locked<Kind>[]> {
  return LOADERS[kind](tx, locks, shows);
}
