import { nameOfKey } from '../common/idempotency.ts';
import type { Command } from './command.ts';

const MAX_BATCH = 256;

export interface Pending {
  readonly command: Command<unknown>;
  /** A reading of `performance.now()`. */
  readonly submittedAtMs: number;
  readonly resolve: (value: unknown) => void;
  readonly reject: (error: unknown) => void;
  /** The main lane skips locked shows. The others wait for their locks. */
  lane: 'main' | 'side' | 'alone';
}

/**
 * The commands waiting for the writer, in order of arrival but with new holds last. A show, like
 * anything else that is locked, is in one batch at a time, until `finish` is called.
 */
export class Backlog {
  private waiting: Pending[] = [];
  private readonly busyIds = new Set<string>();

  get length(): number {
    return this.waiting.length;
  }

  add(pending: Pending): void {
    const place = pending.command.isNewHold
      ? this.waiting.length
      : this.waiting.findLastIndex(({ command }) => !command.isNewHold) + 1;
    this.waiting.splice(place, 0, pending);
  }

  putBack(batch: readonly Pending[], lane: Pending['lane']): void {
    for (const pending of batch) pending.lane = lane;
    this.waiting.unshift(...batch);
  }

  takeMainBatch(): Pending[] {
    return this.take((pending) => pending.lane === 'main' && this.isIdle(pending));
  }

  /** The oldest command that must wait for its locks, with whatever else needs only those. */
  takeSideBatch(): Pending[] {
    const first = this.waiting.find((pending) => pending.lane !== 'main' && this.isIdle(pending));
    if (!first) return [];
    if (first.lane === 'alone') return this.take((pending) => pending === first);
    const showIds = new Set(first.command.showIds);
    return this.take(
      (pending) =>
        pending.lane !== 'alone' &&
        pending.command.showIds.every((id) => showIds.has(id)) &&
        this.isIdle(pending),
    );
  }

  finish(batch: readonly Pending[]): void {
    for (const id of lockedIdsOf(batch)) this.busyIds.delete(id);
  }

  private isIdle({ command }: Pending): boolean {
    return (
      !command.showIds.some((id) => this.busyIds.has(id)) &&
      !command.locks?.some(({ id }) => this.busyIds.has(id))
    );
  }

  private take(belongs: (pending: Pending) => boolean): Pending[] {
    const batch: Pending[] = [];
    const keys = new Set<string>();
    this.waiting = this.waiting.filter((pending) => {
      if (batch.length === MAX_BATCH || !belongs(pending)) return true;
      // A command with a key already in this batch waits for the next, where it is seen as a
      // repeat.
      const key = pending.command.key && nameOfKey(pending.command.key);
      if (key && keys.has(key)) return true;
      if (key) keys.add(key);
      batch.push(pending);
      return false;
    });
    for (const id of lockedIdsOf(batch)) this.busyIds.add(id);
    return batch;
  }
}

export function showIdsOf(batch: readonly Pending[]): string[] {
  return batch.flatMap(({ command }) => command.showIds);
}

function lockedIdsOf(batch: readonly Pending[]): string[] {
  const locks = batch.flatMap(({ command }) => command.locks ?? []);
  return [...showIdsOf(batch), ...locks.map(({ id }) => id)];
}
