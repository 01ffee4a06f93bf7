import type { Actor, SignedIn } from '../../domain/caller.ts';
import type { Thing } from '../../domain/refusal-codes.ts';
import type { Refusal } from '../../domain/refusal.ts';
import type { Decision } from '../../domain/writer/decision.ts';
import type { WriterEvent } from '../../domain/writer/events.ts';
import type { LockedShow } from '../../domain/writer/locked-show.ts';
import type { Lock } from '../../domain/writer/locks.ts';
import type { Job } from '../jobs/job.ts';
import type { KeyRow } from '../common/sql/claim-keys.ts';

/** A change to the seats or sales of one show, or of several at once. */
export interface Command<T> {
  readonly showIds: readonly string[];
  /** What the caller named, for the refusal when there is no such show. */
  readonly subject: Thing;
  /** Null when Usher acts by itself. A cashier's role is what makes a refund need a manager. */
  readonly actor: Actor | SignedIn | null;
  /**
   * The holds to load, with their bookings, payments and ledgers. 'live' is all that have seats.
   */
  readonly holdIds?: readonly string[] | 'live';
  /** What `decide` will lock besides the shows. A lock that is left out costs a second batch. */
  readonly locks?: readonly Lock[];
  /** The entries to load from the shows' waitlists. */
  readonly waitlistEntries?: { readonly id: string } | { readonly ownerId: string };
  /** Goes after every other kind of command, and is the first to be shed under overload. */
  readonly isNewHold?: boolean;
  /** Only corrects records: its events stay out of the history, and no follower is told of them. */
  readonly isQuiet?: boolean;
  readonly key?: KeyRow | null;
  /** Loads the first result when `key` has been used before. */
  recall?(resultId: string): Promise<T | Refusal>;
  /** Pure, and given the shows in the order of `showIds`. It may be called more than once. */
  decide(show: LockedShow, ...otherShows: LockedShow[]): Decision<T> | Refusal;
}

/**
 * Turns a batch's events in one show into jobs, which commit with them. `after` is the show with
 * all of them applied. It is pure, and may be called again when the batch is.
 */
export type Follower = (events: readonly WriterEvent[], after: LockedShow) => readonly Job[];

export type Outcome =
  | { readonly kind: 'decided'; readonly value: unknown }
  | { readonly kind: 'repeated'; readonly resultId: string }
  | { readonly kind: 'threw'; readonly error: unknown }
  | { readonly kind: 'lockedElsewhere' }
  /** `isBusy` if the batch tried for the lock, and another transaction had it. */
  | { readonly kind: 'lockWanted'; readonly lock: Lock; readonly isBusy: boolean };
