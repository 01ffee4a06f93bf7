import { includedTax, sum } from '../money.ts';
import { subtotalOf, taxOf, totalOf, type Fare } from '../prices.ts';

/** An amount in minor units, with the booking fees and the tax that are within it. */
export interface Parts {
  readonly amount: number;
  readonly fee: number;
  readonly tax: number;
}

export const NOTHING: Parts = { amount: 0, fee: 0, tax: 0 };

export function isNothing({ amount, fee, tax }: Parts): boolean {
  return amount === 0 && fee === 0 && tax === 0;
}

export function partsOf(fares: readonly Fare[]): Parts {
  return { amount: totalOf(fares), fee: subtotalOf(fares, 'FEE'), tax: sum(fares, taxOf) };
}

/** The booking fees alone, with the tax that is within them. */
export function feesOf(fares: readonly Fare[]): Parts {
  const fee = subtotalOf(fares, 'FEE');
  const tax = sum(fares, (fare) => includedTax(fare.fee, fare.taxRateBasisPoints));
  return { amount: fee, fee, tax };
}

export function added(all: readonly Parts[]): Parts {
  return {
    amount: sum(all, ({ amount }) => amount),
    fee: sum(all, ({ fee }) => fee),
    tax: sum(all, ({ tax }) => tax),
  };
}

export function less(from: Parts, ...others: Parts[]): Parts {
  const { amount, fee, tax } = added(others);
  return { amount: from.amount - amount, fee: from.fee - fee, tax: from.tax - tax };
}

/** `amount` out of `whole`, with the fee and tax in proportion. */
export function share(whole: Parts, amount: number): Parts {
  const scaled = (part: number): number =>
    whole.amount === 0 ? 0 : Math.round((part * amount) / whole.amount);
  return { amount, fee: scaled(whole.fee), tax: scaled(whole.tax) };
}

/**
 * Gives each item its share of `whole`. Each is taken from what is left, so they add up exactly.
 */
export function split<T extends { readonly amount: number }>(
  whole: Parts,
  items: readonly T[],
): (T & Parts)[] {
  let left = whole;
  return items.map((item) => {
    const parts = share(left, item.amount);
    left = less(left, parts);
    return { ...item, ...parts };
  });
}
