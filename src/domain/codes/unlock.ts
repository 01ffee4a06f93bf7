import { Refusal } from '../refusal.ts';
import type { Hold } from '../sales/hold.ts';
import { salesWindow } from '../show.ts';
import type { LockedShow } from '../writer/locked-show.ts';
import type { Offer } from './discount.ts';

/** The show as the holder of a code sees it, so that the seat rules need know nothing of codes. */
export function unlockedBy(offer: Offer, locked: LockedShow): LockedShow {
  if (!offer.unlocksPresale) return locked;
  return { ...locked, show: { ...locked.show, salesOpenAt: null } };
}

/** Refuses to leave a hold with seats that only its present code unlocked. */
export function whyCodeNeeded(locked: LockedShow, hold: Hold, next: Offer): Refusal | null {
  if (!hold.appliedCode?.offer.unlocksPresale) return null;
  const { show, now } = unlockedBy(next, locked);
  const isEarly = salesWindow(show, hold.channel, now) === 'NOT_YET_ON_SALE';
  return isEarly ? new Refusal('CODE_NEEDED') : null;
}
