import type { Database } from '../../db/database.ts';
import { groupBy } from '../../domain/collections.ts';
import { isId } from '../../domain/ids.ts';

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
 * Coalesces a statement for each database, so that a crowd of requests or jobs shares it. They share
 * its result and its failure too, so an item must have nothing that PostgreSQL could refuse.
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

/** A shared read by id. Each caller gets the rows whose `key` is one of its own ids. */
export function sharedRead<Key extends string, Row extends Record<Key, string>>(
  key: Key,
  select: (db: Database, ids: string[]) => Promise<Row[]>,
): (db: Database, ids: readonly string[]) => Promise<Row[]> {
  const read = sharedStatement(async (db, lists: (readonly string[])[]) => {
    const rows = await select(db, [...new Set(lists.flat())].filter(isId));
    return groupBy(rows, (row): string => row[key]);
  });
  return async (db, ids) => {
    const rows = await read(db, ids);
    return ids.flatMap((id) => rows.get(id) ?? []);
  };
}
