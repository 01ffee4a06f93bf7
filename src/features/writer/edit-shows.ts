import type { Transaction } from '../../db/database.ts';
import { serializable } from '../../db/serializable.ts';
import { chunksOf } from '../../domain/collections.ts';
import { newId } from '../../domain/ids.ts';
import type { Refusal } from '../../domain/refusal.ts';
import { signChanges } from '../change-log/sql/sign-changes.ts';
import type { Job } from '../jobs/job.ts';
import type { Services } from '../services.ts';
import type { Command, Outcome } from './command.ts';
import type { Resume } from './pauses.ts';
import { restampShows } from './sql/lock-shows.ts';

/** Shows or commands for one statement, which must end well within its timeout. */
const CHUNK_SIZE = 250;

export type LockShows = (showIds: readonly string[]) => Promise<void>;

/** Locks the commands' shows, and has the writer decide and store them in the edit's transaction. */
export type RunCommands = <T>(
  commands: readonly Omit<Command<T>, 'key' | 'recall' | 'isNewHold' | 'locks'>[],
) => Promise<(T | Refusal)[]>;

/**
 * A transaction that changes what sales read: a show's time, status, prices, rules or plan, or its
 * cinema's terms. `work` calls `lock` for the shows concerned, as early as it can, and `run` for
 * whatever that means for their seats and sales. The change log has its changes as the caller's.
 */
export async function editShows<T>(
  { db, writer, pauses, jobs, commits, actor }: Services,
  work: (tx: Transaction, lock: LockShows, run: RunCommands) => Promise<T>,
  deadlineMs?: number,
  transact: typeof serializable = serializable,
): Promise<T> {
  /** The shows that any attempt has asked for. A later attempt pauses and locks them first. */
  const wanted = new Set<string>();
  const enqueued: Job[][] = [];
  let resume: Resume | undefined;

  const attempt = async (tx: Transaction): Promise<T> => {
    const locked = new Set<string>();
    const lock: LockShows = async (showIds) => {
      const missing = [...new Set(showIds)].filter((id) => !locked.has(id)).sort();
      for (const id of missing) wanted.add(id);
      for (const ids of chunksOf(missing, CHUNK_SIZE)) await restampShows(tx, ids, newId());
      for (const id of missing) locked.add(id);
    };
    const run: RunCommands = async <R>(commands: readonly Command<R>[]) => {
      await lock(commands.flatMap((command) => command.showIds));
      const answers: unknown[] = [];
      for (const chunk of chunksOf(commands, CHUNK_SIZE)) {
        const batch = await writer.runInEdit(tx, chunk);
        answers.push(...batch.outcomes.map(answerOf));
        enqueued.push([...batch.enqueued]);
      }
      return answers as (R | Refusal)[];
    };
    await lock([...wanted]);
    resume?.();
    if (actor) await signChanges(tx, actor);
    return work(tx, lock, run);
  };

  const beforeRetry = async (): Promise<void> => {
    resume?.();
    if (wanted.size > 0) resume = await pauses.begin([...wanted]);
  };

  const result = await transact(db, attempt, deadlineMs, beforeRetry).finally(() => resume?.());
  jobs.wake(enqueued.flat());
  if (wanted.size > 0) commits.emit('shows', [...wanted]);
  return result;
}

/** A command in an edit has no key and is never skipped, so it is decided unless it throws. */
function answerOf(outcome: Outcome): unknown {
  if (outcome.kind === 'decided') return outcome.value;
  throw outcome.kind === 'threw' ? outcome.error : new Error(`A command was ${outcome.kind}`);
}
