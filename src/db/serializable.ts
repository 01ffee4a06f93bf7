import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '../domain/refusal.ts';
import { unavailable } from '../domain/service-error.ts';
import type { Database, Transaction } from './database.ts';
import { END_IF_FROZEN } from './engine.ts';
import { isConflict, isOutage } from './errors.ts';
import { Prisma } from './generated/client.ts';

const DEADLINE_MS = 15_000;
const CONNECTION_WAIT_MS = 10_000;
const MAX_PAUSE_MS = 20;

class Rollback extends Error {}

/**
 * Runs `work` in a SERIALIZABLE transaction, again and again until it does not conflict, so `work`
 * must have no effect outside the database. Returning a refusal rolls back.
 */
export function serializable<T>(
  db: Database,
  work: (tx: Transaction) => Promise<T>,
  deadlineMs: number = DEADLINE_MS,
  beforeRetry?: () => Promise<void>,
): Promise<T> {
  return untilNoConflict(db, 'Serializable', work, deadlineMs, beforeRetry);
}

/**
 * Like `serializable` but at REPEATABLE READ, for work that takes seconds and locks many shows.
 * SERIALIZABLE would widen its read locks to whole tables, and then any sale would force a retry.
 * `work` must write each row that it relies on.
 */
export function onSnapshot<T>(
  db: Database,
  work: (tx: Transaction) => Promise<T>,
  deadlineMs: number = DEADLINE_MS,
  beforeRetry?: () => Promise<void>,
): Promise<T> {
  return untilNoConflict(db, 'RepeatableRead', work, deadlineMs, beforeRetry);
}

/**
 * Like `serializable` but at READ COMMITTED, for work that first locks a row which others write all
 * the time. It waits its turn and sees what they wrote, instead of starting again.
 */
export function readCommitted<T>(db: Database, work: (tx: Transaction) => Promise<T>): Promise<T> {
  return untilNoConflict(db, 'ReadCommitted', work, DEADLINE_MS);
}

async function untilNoConflict<T>(
  db: Database,
  isolationLevel: 'Serializable' | 'RepeatableRead' | 'ReadCommitted',
  work: (tx: Transaction) => Promise<T>,
  deadlineMs: number,
  beforeRetry?: () => Promise<void>,
): Promise<T> {
  const giveUpAt = performance.now() + deadlineMs;
  for (let attempt = 0; ; attempt++) {
    const progress: { hasBegun?: true; finished?: { result: T } } = {};
    try {
      return await db.$transaction(
        async (tx) => {
          await setLimits(tx, deadlineMs);
          progress.hasBegun = true;
          const result = await work(tx);
          progress.finished = { result };
          if (result instanceof Refusal) throw new Rollback();
          return result;
        },
        { isolationLevel, maxWait: CONNECTION_WAIT_MS, timeout: deadlineMs },
      );
    } catch (error) {
      if (error instanceof Rollback && progress.finished) return progress.finished.result;
      if (!isConflict(error)) {
        // A standby refuses even to begin a SERIALIZABLE transaction.
        if (!progress.hasBegun) throw unavailable(error);
        // A COMMIT that got no answer may have happened, so it is never run again.
        throw progress.finished || isOutage(error) ? unavailable(error) : error;
      }
      if (performance.now() > giveUpAt) throw unavailable(error);
      // Retry soon: the contested lock is free now, and a long pause would lose it to a busier
      // node.
      if (attempt > 0) await sleep(Math.random() * Math.min(attempt, MAX_PAUSE_MS));
      await beforeRetry?.();
    }
  }
}

/**
 * Sets timeouts, since Prisma's own cancels no statement and a frozen node must let go of its
 * locks. Also bans sequential scans, which would lock a whole table for reading and conflict with
 * every show. It has no parameter, so that a `WriterConnection` can send it along with BEGIN.
 */
function setLimits(tx: Transaction, deadlineMs: number): Promise<number> {
  return tx.$executeRaw`
    SELECT set_config('statement_timeout', '${Prisma.raw(String(deadlineMs))}', true),
           set_config('lock_timeout', '2s', true),
           ${END_IF_FROZEN},
           set_config('enable_seqscan', 'off', true),
           set_config('jit', 'off', true)`;
}
