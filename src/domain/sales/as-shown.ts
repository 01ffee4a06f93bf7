import { Refusal } from '../refusal.ts';
import type { ShowTerms } from '../show.ts';
import { amountToPay, priceOf, type Hold } from './hold.ts';

/** The sum that a person saw when they agreed to take or give money. Unchecked unless given. */
export interface ShownTotal {
  readonly expectedTotal?: number | null;
}

/** The start that a person saw when they agreed to take seats of a show. Unchecked unless given. */
export interface ShownTime {
  readonly expectedStartsAt?: Date | null;
}

/** What a person saw of a hold when they agreed to book it. */
export interface ShownHold extends ShownTotal, ShownTime {
  /** What was left to pay after gift cards. */
  readonly expectedAmountToPay?: number | null;
}

export function whyTotalChanged({ expectedTotal }: ShownTotal, total: number): Refusal | null {
  return (expectedTotal ?? total) === total ? null : new Refusal('TOTAL_CHANGED');
}

export function whyShowMoved(
  { expectedStartsAt }: ShownTime,
  { startsAt }: ShowTerms,
): Refusal | null {
  const isAsShown = (expectedStartsAt ?? startsAt).getTime() === startsAt.getTime();
  return isAsShown ? null : new Refusal('SHOW_MOVED');
}

export function whyHoldChanged(shown: ShownHold, show: ShowTerms, hold: Hold): Refusal | null {
  return whyShowMoved(shown, show) ?? whyPriceChanged(shown, hold);
}

export function whyPriceChanged(shown: ShownHold, hold: Hold): Refusal | null {
  return (
    whyTotalChanged(shown, priceOf(hold)) ??
    whyTotalChanged({ expectedTotal: shown.expectedAmountToPay }, amountToPay(hold))
  );
}
