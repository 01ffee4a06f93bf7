import { type ReactNode, useMemo, useState } from 'react';
import { formatMoney, type Money, useSeatMap } from 'usher-react';
import { useTypedNumber } from './use-typed-number.ts';

const PARTY_SIZES = [1, 2, 3, 4, 5, 6];

interface Props {
  readonly showId: string;
  readonly locale: string;
  readonly onAsk: (count: number, maxPrice: number | undefined) => void;
  readonly onStrayText: () => void;
}

export function BestSeats({ showId, locale, onAsk, onStrayText }: Props): ReactNode {
  const { show, seats, prices } = useSeatMap(showId);
  const title = show?.seating === 'UNRESERVED' ? 'How many' : 'Best seats';
  const levels = useMemo(
    () => priceLevels(seats.flatMap(({ category }) => prices.get(category)?.[0]?.price ?? [])),
    [seats, prices],
  );
  const [chosen, setChosen] = useState<number>();
  // Dearer seats than most, such as sofas, are picked only if the cashier says so.
  const usual = levels.toSorted((a, b) => b.seatCount - a.seatCount)[0];
  const limit = levels.find(({ amount }) => amount === chosen) ?? usual;
  const maxPrice = levels.length > 1 ? limit?.amount : undefined;
  useTypedNumber((count) => onAsk(count, maxPrice), onStrayText);

  return (
    <div className="best row" role="group" aria-label={title}>
      <b>{title}</b>
      {PARTY_SIZES.map((size) => (
        <button
          key={size}
          className="button"
          autoFocus={size === 2}
          onClick={() => onAsk(size, maxPrice)}
        >
          {size}
        </button>
      ))}
      {maxPrice !== undefined && (
        <select
          className="input"
          aria-label="Dearest seat to pick"
          value={maxPrice}
          onChange={({ target }) => setChosen(Number(target.value))}
        >
          {levels.map((level) => (
            <option key={level.amount} value={level.amount}>
              Up to {formatMoney(level, locale)}
            </option>
          ))}
        </select>
      )}
      <span className="small muted">or type a number</span>
    </div>
  );
}

/** Each price once, cheapest first. */
function priceLevels(seatPrices: readonly Money[]): (Money & { seatCount: number })[] {
  const distinct = new Map(seatPrices.map((price) => [price.amount, price]));
  return [...distinct.values()]
    .map((price) => ({
      ...price,
      seatCount: seatPrices.filter(({ amount }) => amount === price.amount).length,
    }))
    .sort((a, b) => a.amount - b.amount);
}
