import type { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Transaction } from '../../db/database.ts';
import type { Database } from '../../db/database.ts';
import { onSnapshot, serializable } from '../../db/serializable.ts';
import { Refusal } from '../../domain/refusal.ts';
import { ServiceError, unavailable } from '../../domain/service-error.ts';
import type { Metrics } from '../metrics.ts';
import { Backlog, showIdsOf, type Pending } from './backlog.ts';
import type { Command, Follower, Outcome } from './command.ts';
import { runBatch, type BatchParts, type BatchResult } from './run-batch.ts';

const MAX_BACKLOG = 10_000;
/** The rest of the backlog is kept for those who are finishing a purchase or giving seats back. */
export const MAX_BACKLOG_FOR_NEW_HOLDS = 5000;
/** Side batches are limited because each takes a database connection while it waits for locks. */
const MAX_SIDE_BATCHES = 4;
/** A command whose lock is busy tries again within this pause, during which it holds no show. */
const MAX_LOCK_PAUSE_MS = 10;
const LOCK_DEADLINE_MS = 15_000;

/** Tells of the shows that this node has just changed, after the commit. */
export type Commits = EventEmitter<{ shows: [showIds: readonly string[]] }>;

interface Parts extends BatchParts {
  readonly db: Database;
  readonly commits: Commits;
  readonly metrics: Metrics;
}

/**
 * The only way to change a seat. Commands that arrive while a batch is in the database share the
 * next one, so a crowd makes transactions larger instead of making them conflict.
 */
export class Writer {
  private readonly backlog = new Backlog();
  private readonly running = { skip: new Set<Promise<void>>(), wait: new Set<Promise<void>>() };
  private readonly lockPauses = new Set<Promise<void>>();
  private isStartDue = false;

  constructor(
    private readonly parts: Parts,
    private readonly followers: readonly Follower[],
  ) {}

  get backlogLength(): number {
    return this.backlog.length;
  }

  /** Settles only once the command's effect, if it has one, is committed. */
  submit<T>(command: Command<T>): Promise<T | Refusal> {
    const limit = command.isNewHold ? MAX_BACKLOG_FOR_NEW_HOLDS : MAX_BACKLOG;
    if (this.backlog.length >= limit)
      return Promise.reject(unavailable('The writer’s backlog is full'));
    return new Promise<unknown>((resolve, reject) => {
      this.backlog.add({
        command,
        submittedAtMs: performance.now(),
        resolve,
        reject,
        lane: laneOf(command),
      });
      this.startSoon();
    }) as Promise<T | Refusal>;
  }

  /** Runs a batch inside an edit's transaction, which has the shows' locks. See `editShows`. */
  runInEdit(tx: Transaction, commands: readonly Command<unknown>[]): Promise<BatchResult> {
    return runBatch(tx, this.parts, this.followers, commands, 'inEdit');
  }

  /** Waits for every command that has been submitted. */
  async drain(): Promise<void> {
    for (;;) {
      this.startBatches();
      const batches = [...this.running.skip, ...this.running.wait, ...this.lockPauses];
      if (batches.length === 0) return;
      await Promise.all(batches);
    }
  }

  /**
   * Starts batches after this turn of the event loop, so requests that arrive together share one.
   */
  private startSoon(): void {
    if (this.isStartDue) return;
    this.isStartDue = true;
    setImmediate(() => {
      this.isStartDue = false;
      this.startBatches();
    });
  }

  private startBatches(): void {
    while (this.running.wait.size < MAX_SIDE_BATCHES) {
      if (!this.start(this.backlog.takeSideBatch(), 'wait')) break;
    }
    if (this.running.skip.size === 0) this.start(this.backlog.takeMainBatch(), 'skip');
  }

  private start(batch: Pending[], whenLocked: 'skip' | 'wait'): boolean {
    if (batch.length === 0) return false;
    const commands = batch.map(({ command }) => command);
    const { db, metrics } = this.parts;
    const oldestMs = Math.min(...batch.map(({ submittedAtMs }) => submittedAtMs));
    metrics.batchSize.observe(batch.length);
    metrics.queueWait.observe((performance.now() - oldestMs) / 1000);
    let runs = 0;
    const transact =
      commands.every(isWholeShow) || commands.some(hasLocks) ? onSnapshot : serializable;
    const done = transact(db, (tx) => {
      if (runs++ > 0) metrics.serializationRetries.inc();
      return runBatch(tx, this.parts, this.followers, commands, whenLocked);
    })
      .then(
        (result) => this.committed(batch, result),
        (error: unknown) => this.failed(batch, error),
      )
      .finally(() => {
        this.backlog.finish(batch);
        this.running[whenLocked].delete(done);
        this.startSoon();
      });
    this.running[whenLocked].add(done);
    return true;
  }

  private committed(batch: Pending[], { outcomes, changed, enqueued }: BatchResult): void {
    this.parts.jobs.wake(enqueued);
    for (const state of changed) this.parts.showStates.keep(state);
    batch.forEach((pending, i) => answer(pending, outcomes[i], this.parts.metrics));
    this.backlog.putBack(
      batch.filter((_, i) => outcomes[i]?.kind === 'lockedElsewhere'),
      'side',
    );
    this.retryWithLocks(batch, outcomes);
    if (changed.length > 0)
      this.parts.commits.emit(
        'shows',
        changed.map(({ show }) => show.id),
      );
  }

  /** Queues the commands that need a lock which their batch lacked, for a side batch that takes it. */
  private retryWithLocks(batch: readonly Pending[], outcomes: readonly Outcome[]): void {
    const retries: Pending[] = [];
    const paused: Pending[] = [];
    batch.forEach((pending, i) => {
      const outcome = outcomes[i];
      if (outcome?.kind !== 'lockWanted') return;
      const { command, submittedAtMs, reject } = pending;
      if (performance.now() > submittedAtMs + LOCK_DEADLINE_MS) {
        reject(unavailable(`A ${outcome.lock.kind} stayed locked`));
      } else if (outcome.isBusy) {
        paused.push(pending);
      } else {
        const locks = [...(command.locks ?? []), outcome.lock];
        retries.push({ ...pending, command: { ...command, locks } });
      }
    });
    this.backlog.putBack(retries, 'side');
    if (paused.length === 0) return;
    const pause = sleep(Math.random() * MAX_LOCK_PAUSE_MS).then(() => {
      this.lockPauses.delete(pause);
      this.backlog.putBack(paused, 'side');
      this.startSoon();
    });
    this.lockPauses.add(pause);
  }

  private failed(batch: Pending[], error: unknown): void {
    for (const showId of showIdsOf(batch)) this.parts.showStates.evict(showId);
    // After UNAVAILABLE the batch may have committed. Any other error rolled it back, so each
    // command gets a try of its own, on fresh state, and only the culprit fails.
    if (error instanceof ServiceError || batch[0]?.lane === 'alone') {
      for (const { reject } of batch) reject(error);
    } else {
      this.backlog.putBack(batch, 'alone');
    }
  }
}

function laneOf(command: Command<unknown>): Pending['lane'] {
  if (isWholeShow(command)) return 'alone';
  return command.showIds.length > 1 || hasLocks(command) ? 'side' : 'main';
}

/**
 * Whether a command loads all of a show's sales. That can take a second, so it runs beside the main
 * batch, where at SERIALIZABLE other shows' sales would abort it every time. All that it reads is
 * guarded by its show's lock.
 */
function isWholeShow({ holdIds }: Command<unknown>): boolean {
  return holdIds === 'live';
}

/**
 * A batch that locks a discount reads its uses in every show, which at SERIALIZABLE could abort the
 * sales of those shows. All that it relies on is guarded by its locks.
 */
function hasLocks({ locks }: Command<unknown>): boolean {
  return locks !== undefined;
}

function answer(
  { command, resolve, reject }: Pending,
  outcome: Outcome | undefined,
  metrics: Metrics,
): void {
  if (outcome?.kind === 'decided') {
    if (outcome.value instanceof Refusal) metrics.refusals.inc({ code: outcome.value.code });
    else if (command.isNewHold) metrics.holds.inc();
    resolve(outcome.value);
  } else if (outcome?.kind === 'repeated') resolve(command.recall?.(outcome.resultId));
  else if (outcome?.kind === 'threw') reject(outcome.error);
}
