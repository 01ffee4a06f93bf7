import { isGuestId, may, type SignedIn } from '../caller.ts';
import { Refusal } from '../refusal.ts';
import type { Hold } from '../sales/hold.ts';
import type { LockedShow } from '../writer/locked-show.ts';
import type { ShowTerms } from '../show.ts';
import type { Claim } from '../show-state.ts';
import { isRunning } from './turns.ts';

export class SignInRequired extends Refusal {
  constructor(readonly signInUrl: string | null) {
    super('SIGN_IN_REQUIRED');
  }
}

export function whyMustSignIn(show: ShowTerms, caller: SignedIn): Refusal | null {
  return show.requireSignIn && isGuestId(caller.id)
    ? new SignInRequired(show.cinema.signInUrl)
    : null;
}

/** Whether the caller may put more seats into this hold, which has none yet if it is new. */
export function whyKeptOut(locked: LockedShow, caller: SignedIn, hold: Hold): Refusal | null {
  return whyMustSignIn(locked.show, caller) ?? whyNotAdmitted(locked, caller, hold);
}

export function whyNotAdmitted(
  { waitingRoom, claims, now }: LockedShow,
  caller: SignedIn,
  { customerId, seats }: Pick<Hold, 'customerId' | 'seats'>,
): Refusal | null {
  const isTill = customerId === null || may(caller, 'sell');
  if (!waitingRoom || isTill) return null;
  const turn = waitingRoom.turns[customerId];
  if (!turn) {
    return new Refusal('NOT_ADMITTED', { hadTurn: false });
  }
  // A hold may be finished after the turn ends. No new one may start, or a turn could last for
  // ever.
  const own = claims.filter((claim): claim is Claim => claim?.customerId === customerId);
  return seats.length > 0 || isRunning(turn, own, now)
    ? null
    : new Refusal('NOT_ADMITTED', { hadTurn: true });
}
