import { holdIdOf } from '../ids.ts';
import type { Contact } from '../sales/contact.ts';
import { holdStatus, type Hold } from '../sales/hold.ts';

/** The seats that a party waits for. */
export interface Party {
  readonly count: number;
  /** How many of `count` are wheelchair spaces. */
  readonly wheelchairSpaces: number;
  readonly allowSplit: boolean;
}

export interface WaitlistEntry extends Party, Contact {
  readonly showId: string;
  /** It begins with the id that its offer will have, so an entry can never get a second one. */
  readonly id: string;
  /** OFFERED is stored for good. What came of the offer is read from its hold. */
  readonly stage: 'WAITING' | 'OFFERED' | 'ENDED';
  /** The show's version when the party joined, which orders the list as the writer saw it. */
  readonly joinedVersion: number;
  /** The customer. For a caller whom staff added, it is the entry's own id. */
  readonly ownerId: string;
  readonly linkToken: string;
  readonly createdAt: Date;
}

type WaitlistStatus = 'WAITING' | 'OFFERED' | 'BOOKED' | 'ENDED';

/** Parties of one kind fit exactly the same seats. */
export function kindOf({ count, wheelchairSpaces, allowSplit }: Party): string {
  return [count, wheelchairSpaces, allowSplit].join();
}

export function offerIdOf({ id }: Pick<WaitlistEntry, 'id'>): string {
  return holdIdOf(id);
}

/** A hold stays CONFIRMED when its booking is cancelled, so a used offer never revives. */
export function waitlistStatus(
  entry: WaitlistEntry,
  offer: Hold | null,
  now: Date,
): WaitlistStatus {
  if (!offer) return entry.stage;
  const status = holdStatus(offer, now);
  if (status === 'ACTIVE') return 'OFFERED';
  return status === 'CONFIRMED' ? 'BOOKED' : 'ENDED';
}

export function earliestFirst(a: WaitlistEntry, b: WaitlistEntry): number {
  return a.joinedVersion - b.joinedVersion || (a.id < b.id ? -1 : 1);
}
