import type { Transaction } from '../../db/database.ts';
import { serializable } from '../../db/serializable.ts';
import { newId } from '../../domain/ids.ts';
import type { Services } from '../services.ts';
import { restampShows } from './sql/lock-shows.ts';

export type LockShows = (showIds: readonly string[]) => Promise<void>;

/**
 * A transaction that changes what sales read: a show's time, status, prices, rules or plan, or its
 * cinema's terms. `work` calls `lock` for the shows concerned, as early as it can, since any sale
 * that commits before then sends it round again. Seats change through the writer alone.
 */
export async function editShows<T>(
  { db, commits }: Services,
  work: (tx: Transaction, lock: LockShows) => Promise<T>,
  deadlineMs?: number,
  transact: typeof serializable = serializable,
): Promise<T> {
  const locked = new Set<string>();
  const result = await transact(
    db,
    (tx) =>
      work(tx, async (showIds) => {
        await restampShows(tx, showIds, newId());
        for (const showId of showIds) locked.add(showId);
      }),
    deadlineMs,
  );
  if (locked.size > 0) commits.emit('shows', [...locked]);
  return result;
}
