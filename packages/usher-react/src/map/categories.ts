import { formatMoney, type Money } from '../format.ts';
import type { Prices, Seat } from '../seats/seat.ts';
import { groupBy } from './positions.ts';
import { CATEGORY_STYLES } from './seat-shape.tsx';

export interface Category {
  /** Which colour and mark it has. The cheapest, or else the largest, has the plain one. */
  readonly style: number;
  /** The formatted price of its default ticket type. */
  readonly price: string | undefined;
  /** False if the caller has no ticket type with which to buy it. */
  readonly isSold: boolean;
}

export function categoriesOf(
  seats: readonly Seat[],
  prices: Prices | undefined,
  locale: string | undefined,
): Map<string, Category> {
  const moneyOf = (name: string): Money | undefined => prices?.get(name)?.[0]?.price;
  const amountOf = (name: string): number => moneyOf(name)?.amount ?? Number.MAX_SAFE_INTEGER;
  const names = groupBy(seats, (seat) => seat.category)
    .sort((a, b) => b.length - a.length)
    .flatMap(([seat]) => seat?.category ?? [])
    .sort((a, b) => amountOf(a) - amountOf(b));
  return new Map(
    names.map((name, index) => {
      const money = moneyOf(name);
      const price = money && formatMoney(money, locale);
      return [name, { style: index % CATEGORY_STYLES, price, isSold: !prices || !!money }];
    }),
  );
}
