import type { Channel } from '../caller.ts';
import { addSeconds } from '../clock.ts';
import type { PricedSeat } from '../prices.ts';
import type { ShowRules } from '../show.ts';
import { isLive } from '../show-state.ts';
import type { Contact } from './contact.ts';
import type { Verdict } from './verdict.ts';

export type HoldStatus = 'ACTIVE' | 'CONFIRMED' | 'RELEASED' | 'EXPIRED';

export interface Hold extends Contact {
  readonly showId: string;
  readonly id: string;
  /** As recorded. Outside the writer, ask `holdStatus`. */
  readonly status: HoldStatus;
  readonly channel: Channel;
  readonly ownerId: string;
  readonly customerId: string | null;
  readonly currency: string;
  readonly seats: readonly PricedSeat[];
  readonly verdict: Verdict;
  readonly createdAt: Date;
  readonly expiresAt: Date;
}

export function holdStatus(hold: Hold, now: Date): HoldStatus {
  return hold.status === 'ACTIVE' && !isLive(hold.expiresAt, now) ? 'EXPIRED' : hold.status;
}

export function secondsLeft(hold: Hold, now: Date): number {
  if (holdStatus(hold, now) !== 'ACTIVE') return 0;
  return Math.ceil((hold.expiresAt.getTime() - now.getTime()) / 1000);
}

export function extendableUntil(hold: Hold, rules: ShowRules): Date {
  return addSeconds(hold.createdAt, 2 * rules.holdSeconds);
}
