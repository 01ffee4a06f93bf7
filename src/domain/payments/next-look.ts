import type { Hold } from '../sales/hold.ts';
import type { Payment } from './payment.ts';

const SHORTEST_SECONDS = 10;
const LONGEST_SECONDS = 60;
/** How long before a hold ends the provider is last asked: time enough to book the seats. */
const LAST_LOOK_SECONDS = 5;

/**
 * How long to leave an open checkout before asking its provider about it. The pauses grow, since a
 * provider limits its callers, but one ends just before the hold does: after that, paying is in vain.
 */
export function secondsToNextLook(
  { createdAt }: Pick<Payment, 'createdAt'>,
  { expiresAt }: Pick<Hold, 'expiresAt'>,
  now: Date,
): number {
  const age = (now.getTime() - createdAt.getTime()) / 1000;
  const pause = Math.min(Math.max(age, SHORTEST_SECONDS), LONGEST_SECONDS);
  const toLastLook = (expiresAt.getTime() - now.getTime()) / 1000 - LAST_LOOK_SECONDS;
  return Math.floor(toLastLook >= 1 ? Math.min(pause, toLastLook) : pause);
}
