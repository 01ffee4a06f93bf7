import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Transaction } from '../../db/database.ts';
import { chunksOf } from '../../domain/collections.ts';
import type { Pause } from '../../domain/import/table.ts';

const SLICE_MS = 5;
const KEEP_ALIVE_MS = 1000;

/** A pause that yields to the event loop every few milliseconds, so an import stalls no sale. */
export function pace(): Pause {
  return every(SLICE_MS, () => nextTurn());
}

/** Like `pace`, but also pings the transaction, which PostgreSQL would end if it stayed idle. */
export function paceIn(tx: Transaction): Pause {
  const keepAlive = every(KEEP_ALIVE_MS, () => tx.$executeRaw`SELECT`);
  return every(SLICE_MS, () => nextTurn().then(keepAlive));
}

function every(intervalMs: number, act: () => Promise<unknown>): Pause {
  let due = performance.now() + intervalMs;
  return async () => {
    if (performance.now() < due) return;
    await act();
    due = performance.now() + intervalMs;
  };
}

/** Small enough that building a query from one, or reading its answer, takes milliseconds. */
export const BATCH_SIZE = 250;

export function batchesOf<T>(items: readonly T[]): Generator<T[]> {
  return chunksOf(items, BATCH_SIZE);
}
