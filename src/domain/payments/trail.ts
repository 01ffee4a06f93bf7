import { holdIdOf } from '../ids.ts';
import type { WriterEvent } from '../writer/events.ts';
import { showOfHold, type LockedShow } from '../writer/locked-show.ts';
import type { OpenLedger } from './open-ledger.ts';
import { openLedger } from './sale-ledger.ts';
import type { Ledger, LedgerEntry } from './ledger.ts';

/**
 * The ledgers that an online payment's money has been in: that of the hold which it paid for, and
 * that of each booking which the sale was exchanged for since. Any of them can owe a refund of it.
 */
export class Trail {
  readonly first: OpenLedger;
  /** The first hold of the trail that was not loaded. Nothing may be decided until it is. */
  readonly missingHoldId: string | null;
  /** Every show that the command has locked. */
  readonly shows: readonly LockedShow[];
  private readonly ledgers: OpenLedger[];

  constructor(locked: LockedShow, otherShows: readonly LockedShow[], holdId: string) {
    this.shows = [locked, ...otherShows];
    this.first = openLedger(locked, holdId, null);
    this.ledgers = [this.first];
    let next = successorOf(locked, holdId);
    while (next) {
      const show = showOfHold(this.shows, next);
      if (!show) break;
      this.ledgers.push(openLedger(show, next, null));
      next = successorOf(show, next);
    }
    this.missingHoldId = next;
  }

  get entries(): Ledger {
    return this.ledgers.flatMap((ledger) => ledger.entries);
  }

  get events(): WriterEvent[] {
    return this.ledgers.flatMap((ledger) => ledger.events);
  }

  ledgerOf({ holdId }: LedgerEntry): OpenLedger {
    return this.ledgers.find((ledger) => ledger.owner.holdId === holdId) ?? this.first;
  }
}

function successorOf({ bookings }: LockedShow, holdId: string): string | null {
  const bookingId = bookings.get(holdId)?.exchangedForId;
  return bookingId ? holdIdOf(bookingId) : null;
}
