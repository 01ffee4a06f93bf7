import type { SignedIn } from '../caller.ts';
import { retirePayments } from '../payments/sale-payments.ts';
import { totalOf } from '../prices.ts';
import { Refusal } from '../refusal.ts';
import type { Hold } from '../sales/hold.ts';
import { changeableHoldOf } from '../sales/reach.ts';
import { unchanged, type Decision } from '../writer/decision.ts';
import type { WriterEvent } from '../writer/events.ts';
import type { LockedShow } from '../writer/locked-show.ts';
import { notApplicable, ticketsLeftInShow, whyNotOffered } from './conditions.ts';
import { whyNotValid, whyOverCustomerLimit, whyOverLimit } from './conditions.ts';
import type { AppliedCode } from './discount.ts';
import { lockOf, usageBeside } from './locked-code.ts';
import { coveredCount, priceWithOffer, usualPriceOf } from './price-with-offer.ts';
import { unlockedBy, whyCodeNeeded } from './unlock.ts';

type HoldDecision = Decision<Hold> | Refusal;

/** Puts a code on a hold, in place of any other. */
export function applyCode(
  locked: LockedShow,
  caller: SignedIn,
  holdId: string,
  code: AppliedCode,
): HoldDecision {
  const before = changeableHoldOf(locked, caller, holdId);
  if (before instanceof Refusal) return before;
  if (before.appliedCode?.key === code.key) return unchanged(before);
  const hold =
    whyCodeNeeded(locked, before, code) ?? takeUse(locked, withoutCode(locked, before), code, 0);
  return hold instanceof Refusal ? hold : amend(locked, unchanged(before), hold);
}

export function removeCode(locked: LockedShow, caller: SignedIn, holdId: string): HoldDecision {
  const hold = changeableHoldOf(locked, caller, holdId);
  if (hold instanceof Refusal) return hold;
  return hold.appliedCode ? dropCode(locked, unchanged(hold)) : unchanged(hold);
}

/** Makes a hold with a code from the start, which is how a code unlocks seats. */
export function holdWithCode(
  locked: LockedShow,
  code: AppliedCode,
  decide: (unlocked: LockedShow) => HoldDecision,
): HoldDecision {
  const held = decide(unlockedBy(code, locked));
  if (held instanceof Refusal) return held;
  const hold = takeUse(locked, held.result, code, 0);
  return hold instanceof Refusal ? hold : amend(locked, held, hold);
}

/** Changes a hold's seats or ticket types, and then prices and limits them by its code, if any. */
export function changeUnderCode(
  locked: LockedShow,
  holdId: string,
  decide: (unlocked: LockedShow) => HoldDecision,
): HoldDecision {
  const before = locked.holds.get(holdId);
  const code = before?.appliedCode;
  if (!code) return decide(locked);
  const changed = decide(unlockedBy(code, locked));
  if (changed instanceof Refusal || changed.events.length === 0) return changed;
  const hold = takeUse(locked, changed.result, code, coveredCount(before.seats));
  if (!(hold instanceof Refusal)) return amend(locked, changed, hold);
  return hold.code === 'CODE_NOT_APPLICABLE' ? dropCode(locked, changed) : hold;
}

/** A new email address may show that a hold's customer has used its code before. */
export function whyNotForCustomer(locked: LockedShow, hold: Hold): Refusal | null {
  if (!hold.appliedCode || hold.status !== 'ACTIVE') return null;
  const code = locked.locks.take(lockOf(hold.appliedCode, hold));
  return whyOverCustomerLimit(code.discount, usageBeside(hold, code), coveredCount(hold.seats));
}

/**
 * Prices the hold under the code. `had` is how many tickets it has a use for already. Those it
 * keeps, even if the discount has since been stopped or its limit lowered.
 */
function takeUse(
  locked: LockedShow,
  hold: Hold,
  appliedCode: AppliedCode,
  had: number,
): Hold | Refusal {
  const { show } = locked;
  const { offer } = appliedCode;
  const lockedCode = locked.locks.take(lockOf(appliedCode, hold));
  const { discount, code } = lockedCode;
  const usage = usageBeside(hold, lockedCode);
  // With none left for this show, one is asked for all the same, so that the refusal says why.
  const most = Math.max(ticketsLeftInShow(offer, usage), had, 1);
  const seats = priceWithOffer(show, hold.channel, hold.seats, offer, most);
  const tickets = coveredCount(seats);
  if (tickets > 0 && tickets <= had) return { ...hold, seats };
  if (!code) return new Refusal('CODE_UNKNOWN');
  return (
    (tickets === 0 && had > 0 ? null : whyNotValid(discount, code, locked)) ??
    whyNotOffered(offer, show, hold.channel) ??
    (tickets === 0 ? notApplicable('tickets') : whyOverLimit(discount, code, usage, tickets)) ?? {
      ...hold,
      seats,
      appliedCode,
    }
  );
}

function dropCode(locked: LockedShow, decision: Decision<Hold>): HoldDecision {
  const hold = decision.result;
  const refusal = whyCodeNeeded(locked, hold, null);
  if (refusal) return refusal;
  const { result, events } = amend(locked, decision, withoutCode(locked, hold));
  return { result, events: [...events, { showId: hold.showId, kind: 'codeRemoved', from: hold }] };
}

function withoutCode({ show }: LockedShow, hold: Hold): Hold {
  const offer = hold.appliedCode?.offer ?? {};
  const seats = hold.seats.map((seat) => usualPriceOf(show, hold.channel, seat, offer));
  return { ...hold, seats, appliedCode: null };
}

/** Has a decision store `hold` instead. A payment that was begun for another total is ended. */
function amend(locked: LockedShow, decision: Decision<Hold>, hold: Hold): Decision<Hold> {
  const others = decision.events.filter(({ kind }) => kind !== 'hold');
  const events: WriterEvent[] = [{ showId: hold.showId, kind: 'hold', hold }, ...others];
  const isSameTotal = totalOf(hold.seats) === totalOf(locked.holds.get(hold.id)?.seats ?? []);
  if (!isSameTotal && !others.some(({ kind }) => kind === 'payment')) {
    events.push(...retirePayments(locked, hold.id, 'HOLD_CHANGED'));
  }
  return { result: hold, events };
}
