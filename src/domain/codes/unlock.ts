import type { Price } from '../price.ts';
import { Refusal } from '../refusal.ts';
import type { Hold } from '../sales/hold.ts';
import { setAsideOf, withOpened, type SetAside } from '../set-asides/set-aside.ts';
import type { ShowState } from '../show-state.ts';
import { salesWindow } from '../show.ts';
import type { LockedShow } from '../writer/locked-show.ts';
import { codeKey, type AppliedCode, type Offer } from './discount.ts';
import { isUnlockedType } from './price-with-offer.ts';

/** The show as the holder of a code sees it, so that the seat rules need know nothing of codes. */
export function unlockedBy<State extends ShowState>(code: AppliedCode, state: State): State {
  const { offer } = code;
  const { salesOpenAt, prices } = state.show;
  const show = {
    ...withOpened(state.show, (setAside) => opens(code, setAside)),
    salesOpenAt: offer.unlocksPresale ? null : salesOpenAt,
    prices: [...prices, ...unlockedPrices(offer, prices)],
  };
  // A waiting room admits nobody before the opening, so it has no say in a presale.
  const { decidedAt } = state;
  const isEarly = offer.unlocksPresale && salesOpenAt && decidedAt < salesOpenAt;
  return { ...state, show, decidedAt, waitingRoom: isEarly ? null : state.waitingRoom };
}

/** Refuses to leave a hold with seats that only its present code unlocked. */
export function whyCodeNeeded(
  locked: LockedShow,
  hold: Hold,
  next: AppliedCode | null,
): Refusal | null {
  const code = hold.appliedCode;
  if (!code) return null;
  const state = next ? unlockedBy(next, locked) : locked;
  const isEarly =
    code.offer.unlocksPresale &&
    salesWindow(state.show, hold.channel, locked.now) === 'NOT_YET_ON_SALE';
  const isSetAside = hold.seats.some(({ label }) => {
    const seat = state.layout.find(label);
    const setAside = seat && setAsideOf(state, seat, locked.now);
    return setAside && !setAside.isOpen && opens(code, setAside);
  });
  return isEarly || isSetAside ? new Refusal('CODE_NEEDED') : null;
}

function opens({ key, offer }: AppliedCode, { code }: SetAside): boolean {
  return code !== null && [key, codeKey(offer.unlocksSetAside ?? '')].includes(codeKey(code));
}

/** The unlocked ticket type, on each channel that sells its category at all. */
function unlockedPrices(offer: Offer, prices: readonly Price[]): Price[] {
  return prices
    .filter((price) => isUnlockedType(offer, price))
    .map((price) => {
      const inCategory = prices.filter(({ category }) => category === price.category);
      return { ...price, channels: inCategory.flatMap(({ channels }) => channels) };
    });
}
