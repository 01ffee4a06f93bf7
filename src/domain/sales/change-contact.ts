import { may, type SignedIn } from '../caller.ts';
import { whyNotForCustomer } from '../codes/apply-code.ts';
import { Refusal } from '../refusal.ts';
import type { Decision } from '../writer/decision.ts';
import type { LockedShow } from '../writer/locked-show.ts';
import { type ContactChange, NO_CONTACT, changedContact } from './contact.ts';
import type { Hold } from './hold.ts';
import { holdOf, whyEnded } from './reach.ts';

/**
 * Changes a hold's contact details. Once the hold has ended only staff and partners may, or a guest
 * could aim mail at any address.
 */
export function setContact(
  locked: LockedShow,
  caller: SignedIn,
  holdId: string,
  change: ContactChange,
): Decision<Hold> | Refusal {
  const before = holdOf(locked, caller, holdId);
  if (before instanceof Refusal) return before;
  const refusal = !may(caller, 'takeMoney') && whyEnded(locked, before);
  if (refusal) return refusal;
  const hold = { ...before, ...changedContact(before, change) };
  const overLimit = hold.contactEmail !== before.contactEmail && whyNotForCustomer(locked, hold);
  if (overLimit) return overLimit;
  return { result: hold, events: [{ showId: hold.showId, kind: 'hold', hold }] };
}

/** Clears the contact details of these holds, and returns how many of the holds were found. */
export function eraseContacts(
  shows: readonly LockedShow[],
  holdIds: ReadonlySet<string>,
): Decision<number> {
  const holds = shows
    .flatMap(({ holds }) => [...holds.values()])
    .filter(({ id }) => holdIds.has(id));
  return {
    result: holds.length,
    events: holds.map((hold) => ({
      showId: hold.showId,
      kind: 'hold',
      hold: { ...hold, ...NO_CONTACT },
    })),
  };
}
