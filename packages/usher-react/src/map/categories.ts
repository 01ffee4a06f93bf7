import { formatMoney } from '../format.ts';
import type { Prices, Seat } from '../seats/seat.ts';
import { groupBy } from './positions.ts';
import { CATEGORY_STYLES } from './seat-shape.tsx';

export interface Category {
  /** Which colour and mark it has. The largest category has the plain one. */
  readonly style: number;
  /** With its default ticket type, formatted. */
  readonly price: string | undefined;
  /** False where the caller can buy it with no ticket type. */
  readonly isSold: boolean;
}

export function categoriesOf(
  seats: readonly Seat[],
  prices: Prices | undefined,
  locale: string | undefined,
): Map<string, Category> {
  const bySize = groupBy(seats, (seat) => seat.category).sort((a, b) => b.length - a.length);
  return new Map(
    bySize.map(([seat], index) => {
      const name = seat?.category ?? '';
      const money = prices?.get(name)?.[0]?.price;
      const price = money && formatMoney(money, locale);
      return [name, { style: index % CATEGORY_STYLES, price, isSold: !prices || !!money }];
    }),
  );
}
