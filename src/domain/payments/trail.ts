import { holdIdOf } from '../ids.ts';
import type { SaleEvent, Sales } from '../sales/sales.ts';
import { Account } from './account.ts';
import type { Ledger, LedgerEntry } from './ledger.ts';

/**
 * The accounts that an online payment's money has been in: that of the hold which it paid for, and
 * that of each booking which the sale was exchanged for since. Any of them can owe a refund of it.
 */
export class Trail {
  readonly first: Account;
  /** The next hold along, if it was not loaded. Nothing may be decided without it. */
  readonly missingHoldId: string | null;
  private readonly accounts: Account[];

  constructor(sales: Sales, otherShows: readonly Sales[], holdId: string) {
    this.first = new Account(sales, holdId, null);
    this.accounts = [this.first];
    let next = successorOf(sales, holdId);
    while (next) {
      const nextId = next;
      const show = [sales, ...otherShows].find(({ holds }) => holds.has(nextId));
      if (!show) break;
      this.accounts.push(new Account(show, nextId, null));
      next = successorOf(show, nextId);
    }
    this.missingHoldId = next;
  }

  get ledger(): Ledger {
    return this.accounts.flatMap((account) => account.ledger);
  }

  get events(): SaleEvent[] {
    return this.accounts.flatMap((account) => account.events);
  }

  accountOf({ holdId }: LedgerEntry): Account {
    return this.accounts.find((account) => account.holdId === holdId) ?? this.first;
  }
}

function successorOf({ bookings }: Sales, holdId: string): string | null {
  const bookingId = bookings.get(holdId)?.exchangedForId;
  return bookingId ? holdIdOf(bookingId) : null;
}
