import { isDeepStrictEqual } from 'node:util';
import type { Transaction } from '../../db/database.ts';
import type { Clock } from '../../domain/clock.ts';
import { isId, newId } from '../../domain/ids.ts';
import { assertLedgers } from '../../domain/payments/assert-ledgers.ts';
import { whyNeedsManager } from '../../domain/people/approval.ts';
import { notFound, Refusal } from '../../domain/refusal.ts';
import { lapseReservations } from '../../domain/sales/cancel.ts';
import { expireHolds } from '../../domain/sales/end-hold.ts';
import { lapsedHoldIds, type ShowState } from '../../domain/show-state.ts';
import { assertClaims } from '../../domain/writer/assert-claims.ts';
import type { Job } from '../jobs/job.ts';
import { claimsOf, nameOfKey } from '../common/idempotency.ts';
import type { Jobs } from '../jobs/jobs.ts';
import { loadSales } from '../sales/records.ts';
import { deleteKeys } from '../common/sql/claim-keys.ts';
import type { ShowStates } from './show-states.ts';
import { lockShows, type WantedKey } from './sql/lock-shows.ts';
import { saveChanges } from './sql/save-changes.ts';
import { BatchLocks, LockWanted } from './batch-locks.ts';
import { changesOf } from './changes.ts';
import type { Command, Follower, Outcome } from './command.ts';
import { OpenShow } from './open-show.ts';
import { loadNamedEntries, mustServeWaitlist, serveWaitlist } from './serve-waitlist.ts';

type Commands = readonly Command<unknown>[];
type OpenShows = ReadonlyMap<string, OpenShow>;

export interface BatchResult {
  readonly outcomes: readonly Outcome[];
  readonly changed: readonly ShowState[];
  readonly enqueued: readonly Job[];
}

/** A batch skips the shows that are locked elsewhere, waits for them, or uses an edit's locks. */
type Locking = 'skip' | 'wait' | 'inEdit';

export interface BatchParts {
  readonly showStates: ShowStates;
  readonly clock: Clock;
  readonly jobs: Jobs;
}

/** The body of a batch's transaction: lock, load, decide, write. It is safe to run again. */
export async function runBatch(
  tx: Transaction,
  { showStates, clock, jobs }: BatchParts,
  followers: readonly Follower[],
  commands: Commands,
  locking: Locking,
): Promise<BatchResult> {
  const showIds = [...new Set(commands.flatMap((command) => command.showIds))].filter(isId);
  const locked =
    locking === 'inEdit'
      ? null
      : await lockShows(tx, showIds, locking, wantedKeys(commands, locking), clock.now());
  const states = await (locked ? showStates.at(tx, locked.stamps) : showStates.load(tx, showIds));
  const now = clock.now();
  const stamp = newId();
  const locks = new BatchLocks();
  const shows = new Map(
    [...states].map(([id, state]) => [id, new OpenShow(state, stamp, now, locks)]),
  );

  // When skipping locks, a missing show may just be locked elsewhere, so its commands must wait.
  const isReady = (command: Command<unknown>): boolean =>
    locking !== 'skip' || command.showIds.every((id) => shows.has(id));
  const ready = commands.filter(isReady);
  const keys = await claimsOf(
    tx,
    ready.flatMap((command) => command.key ?? []),
    locked?.insertedKeys ?? [],
  );
  await loadRecords(tx, shows, ready);
  await loadNamedEntries(tx, shows, ready);
  const wanted = ready.flatMap((command) => command.locks ?? []);
  await locks.acquire(tx, wanted, [...shows.values()]);
  for (const show of shows.values()) {
    for (const event of [...expireHolds(show), ...lapseReservations(show)])
      show.apply(event, { actor: null });
  }
  // An edit is only half made, so its offers are left to the next batch.
  const isOwed = (show: OpenShow): boolean => locking !== 'inEdit' && mustServeWaitlist(show);
  for (const show of shows.values()) if (isOwed(show)) await serveWaitlist(tx, show);

  const unusedKeys: string[] = [];
  const outcomeOf = (command: Command<unknown>): Outcome => {
    if (!isReady(command)) return { kind: 'lockedElsewhere' };
    const claim = command.key && keys.get(nameOfKey(command.key));
    if (claim && 'earlier' in claim) {
      return claim.earlier instanceof Refusal
        ? { kind: 'decided', value: claim.earlier }
        : { kind: 'repeated', resultId: claim.earlier };
    }
    const outcome = decide(command, shows);
    const succeeded = outcome.kind === 'decided' && !(outcome.value instanceof Refusal);
    if (claim && !succeeded) unusedKeys.push(claim.place);
    return outcome;
  };
  const outcomes: Outcome[] = [];
  for (const command of commands) {
    outcomes.push(outcomeOf(command));
    // Seats that this command freed are offered before the next command can take them.
    for (const id of command.showIds) {
      const show = shows.get(id);
      if (show && isOwed(show)) await serveWaitlist(tx, show);
    }
  }

  const changed = [...shows.values()].filter((show) => show.recorded.length > 0);
  for (const show of changed) {
    const events = show.recorded.map(({ event }) => event);
    assertClaims(show.before, show, events);
  }
  assertLedgers(changed);
  if (unusedKeys.length > 0) await deleteKeys(tx, unusedKeys);
  if (changed.length > 0) await saveChanges(tx, changesOf(changed));
  const enqueued = changed.flatMap((show) => {
    const events = show.recorded.flatMap(({ event, isQuiet }) => (isQuiet ? [] : event));
    return followers.flatMap((follow) => follow(events, show));
  });
  await jobs.enqueue(tx, enqueued);
  return { outcomes, changed: changed.map((show) => show.after()), enqueued };
}

/** A skipped command leaves its key alone: whoever has its show may be inserting the same one. */
function wantedKeys(commands: Commands, locking: Locking): WantedKey[] {
  return commands.flatMap(({ key, showIds }) => {
    const needed = locking === 'skip' ? showIds : [];
    return key && needed.every(isId) ? { showIds: needed, ...key } : [];
  });
}

async function loadRecords(tx: Transaction, shows: OpenShows, commands: Commands): Promise<void> {
  const liveHoldIds = (showId: string): string[] =>
    shows.get(showId)?.claims.flatMap((claim) => claim?.holdId ?? []) ?? [];
  const holdIds = new Set([
    ...[...shows.values()].flatMap((show) => [...lapsedHoldIds(show, show.now)]),
    ...commands.flatMap(({ holdIds = [], showIds }) =>
      holdIds === 'live' ? showIds.flatMap(liveHoldIds) : holdIds.filter(isId),
    ),
  ]);
  if (holdIds.size === 0) return;

  const { holds, bookings, payments, entries } = await loadSales(tx, [...holdIds]);
  for (const hold of holds) shows.get(hold.showId)?.holds.set(hold.id, hold);
  for (const booking of bookings) shows.get(booking.showId)?.bookings.set(booking.holdId, booking);
  for (const payment of payments) shows.get(payment.showId)?.keepPayment(payment);
  for (const entry of entries) shows.get(entry.showId)?.keepEntry(entry);
}

function decide(command: Command<unknown>, shows: OpenShows): Outcome {
  const [show, ...others] = command.showIds.flatMap((id) => shows.get(id) ?? []);
  if (!show || others.length + 1 < command.showIds.length) {
    return { kind: 'decided', value: notFound(command.subject) };
  }
  let decision;
  try {
    decision = command.decide(show, ...others);
  } catch (error) {
    if (!(error instanceof LockWanted)) return { kind: 'threw', error };
    const { lock } = error;
    const isBusy = command.locks?.some((tried) => isDeepStrictEqual(tried, lock)) ?? false;
    return { kind: 'lockWanted', lock, isBusy };
  }
  if (decision instanceof Refusal) return { kind: 'decided', value: decision };
  const unapproved = whyNeedsManager(command.actor, show, decision.events);
  if (unapproved) return { kind: 'decided', value: unapproved };
  for (const event of decision.events) shows.get(event.showId)?.apply(event, command);
  return { kind: 'decided', value: decision.result };
}
