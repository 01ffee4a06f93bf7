import { type ReactNode, useEffect, useEffectEvent, useMemo, useRef, useState } from 'react';
import { formatMoney, type Money, useSeatMap } from 'usher-react';

const PARTY_SIZES = [1, 2, 3, 4, 5, 6];
/** Two digits that come within this are one number. */
const NEXT_DIGIT_MS = 800;

interface Props {
  readonly showId: string;
  readonly locale: string;
  readonly onAsk: (count: number, maxPrice: number | undefined) => void;
}

export function BestSeats({ showId, locale, onAsk }: Props): ReactNode {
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
  useTypedNumber((count) => onAsk(count, maxPrice));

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

/** Reports a number from 1 to 99 at each of its digits, wherever on the page it is typed. */
function useTypedNumber(onNumber: (number: number) => void): void {
  const first = useRef<{ digit: string; at: number } | null>(null);
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const { key, timeStamp, target, ctrlKey, metaKey, altKey, repeat } = event;
    // A French keyboard needs Shift for each digit.
    if (key === 'Shift' || repeat) return;
    const before =
      first.current && timeStamp - first.current.at < NEXT_DIGIT_MS ? first.current.digit : '';
    first.current = null;
    if (!/^\d$/.test(key) || ctrlKey || metaKey || altKey) return;
    if ((target as Element).closest('dialog') || (key === '0' && !before)) return;
    // A list that has the focus would jump to an option that begins with the digit.
    event.preventDefault();
    if (!before) first.current = { digit: key, at: timeStamp };
    onNumber(Number(before + key));
  });
  useEffect(() => {
    const listening = new AbortController();
    addEventListener('keydown', (event) => onKeyDown(event), { signal: listening.signal });
    return () => listening.abort();
  }, []);
}
