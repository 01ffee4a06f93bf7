import { setTimeout as sleep } from 'node:timers/promises';
import { unavailable } from '../domain/service-error.ts';
import type { Database, Transaction } from './database.ts';

const LOOK_MS = 200;
/** Prisma needs some limit. What bounds a search is the limit on each of its statements. */
const TRANSACTION_LIMIT_MS = 3_600_000;

/** Runs a read that may be slow, and stops it once `hasCallerGone`. */
export type RunSearch = <T>(
  read: (db: Database) => Promise<T>,
  hasCallerGone: () => boolean,
) => Promise<T>;

/**
 * Searches take turns at the connections of `searchDb`, so however many there are, they delay only
 * one another. Each is one transaction, which keeps it on a backend that `mainDb` can cancel.
 */
export function searchesOn(searchDb: Database, mainDb: Database, limitMs: number): RunSearch {
  async function cancelOnceGone(
    pid: number | undefined,
    hasCallerGone: () => boolean,
    signal: AbortSignal,
  ): Promise<void> {
    // Keep cancelling, since a cancel that arrives between two statements stops neither.
    while (await sleep(LOOK_MS, true, { signal }).catch(() => false)) {
      if (!hasCallerGone()) continue;
      await mainDb.$executeRaw`SELECT pg_cancel_backend(${pid}::int)`.catch(() => undefined);
    }
  }

  return (read, hasCallerGone) =>
    searchDb.$transaction(
      async (tx) => {
        if (hasCallerGone()) throw unavailable('The caller has gone');
        const finished = new AbortController();
        const watching = cancelOnceGone(await begin(tx, limitMs), hasCallerGone, finished.signal);
        try {
          // A transaction that `read` opens becomes a savepoint in this one.
          return await read(tx as Database);
        } finally {
          finished.abort();
          // A cancel still on its way must not hit the next search on this connection.
          await watching;
        }
      },
      { isolationLevel: 'RepeatableRead', timeout: TRANSACTION_LIMIT_MS },
    );
}

/**
 * Limits the transaction's statements to `limitMs`, and returns its backend's process id. JIT is
 * turned off, since compiling a long report takes PostgreSQL longer than running it.
 */
async function begin(tx: Transaction, limitMs: number): Promise<number | undefined> {
  const [backend] = await tx.$queryRaw<{ pid: number }[]>`
    SELECT pg_backend_pid() AS pid, set_config('statement_timeout', ${String(limitMs)}, true),
      set_config('jit', 'off', true)`;
  return backend?.pid;
}
