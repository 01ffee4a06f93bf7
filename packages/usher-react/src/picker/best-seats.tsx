import { useState, type ReactElement } from 'react';
import type { SeatWish } from '../hold/hold.ts';
import { Icon } from '../ui/icon.tsx';
import { useWording } from '../messages.ts';

interface BestSeatsProps {
  readonly most: number;
  /** With this, the customer cannot choose how many. */
  readonly partySize: number | undefined;
  readonly hasWheelchairSpaces: boolean;
  readonly onWish: (wish: SeatWish) => void;
}

export function BestSeats({
  most,
  partySize,
  hasWheelchairSpaces,
  onWish,
}: BestSeatsProps): ReactElement {
  const { messages } = useWording();
  const [wanted, setWanted] = useState(2);
  const [needsSpace, setNeedsSpace] = useState(false);
  const count = partySize ?? Math.min(wanted, most);
  return (
    <div className="usher-best">
      {partySize === undefined && (
        <div className="usher-stepper" role="group" aria-label={messages.partySize}>
          <button
            type="button"
            aria-label={messages.fewer}
            aria-disabled={count === 1}
            onClick={() => setWanted(Math.max(count - 1, 1))}
          >
            <Icon name="minus" />
          </button>
          <span aria-live="polite">{count}</span>
          <button
            type="button"
            aria-label={messages.more}
            aria-disabled={count === most}
            onClick={() => setWanted(count + 1)}
          >
            <Icon name="plus" />
          </button>
        </div>
      )}
      <button
        type="button"
        className="usher-button"
        onClick={() => onWish({ count, wheelchairSpaces: needsSpace ? 1 : 0 })}
      >
        {messages.bestSeats(count)}
      </button>
      {hasWheelchairSpaces && (
        <label>
          <input
            type="checkbox"
            checked={needsSpace}
            onChange={(event) => setNeedsSpace(event.target.checked)}
          />
          {messages.withWheelchair}
        </label>
      )}
    </div>
  );
}
