import type { Database } from '../../db/database.ts';

/**
 * Batches calls: `work` runs on all items given since its last run began, one run at a time. A
 * call resolves with a run that began after the call, so its result is never stale.
 */
export function coalesce<Result, Item = string>(
  work: (items: Item[]) => Promise<Result>,
): (item: Item) => Promise<Result> {
  const items = new Set<Item>();
  let running: Promise<unknown> = Promise.resolve();
  let next: Promise<Result> | null = null;

  function run(): Promise<Result> {
    const batch = [...items];
    items.clear();
    next = null;
    return work(batch);
  }

  return (item) => {
    items.add(item);
    if (!next) {
      next = running.then(run);
      running = next.catch(() => undefined);
    }
    return next;
  };
}

/**
 * Coalesces a read or a write for each database, so that a crowd of requests or jobs shares one
 * statement. Every caller gets the result for the whole crowd, and picks its own part.
 */
export function sharedStatement<Result, Item = string>(
  work: (db: Database, items: Item[]) => Promise<Result>,
): (db: Database, item: Item) => Promise<Result> {
  const byDatabase = new WeakMap<Database, (item: Item) => Promise<Result>>();
  return (db, item) => {
    const add = byDatabase.get(db) ?? coalesce((items: Item[]) => work(db, items));
    byDatabase.set(db, add);
    return add(item);
  };
}
