import { useState, type ReactElement } from 'react';
import type { HoldControls } from '../hold/use-hold.ts';
import { useWording } from '../messages.ts';
import type { SeatMapState } from '../seats/seat-map-store.ts';
import { Icon } from '../ui/icon.tsx';

interface HowManyProps {
  readonly seatMap: SeatMapState;
  readonly holding: HoldControls;
  readonly most: number;
}

interface Counts {
  readonly STANDARD: number;
  readonly WHEELCHAIR: number;
}

/** Stands in for the map of an unreserved show. Each press holds a place or gives one back. */
export function HowMany({
  seatMap: { seats, statuses },
  holding,
  most,
}: HowManyProps): ReactElement {
  const { messages } = useWording();
  // What the latest press asked for, so that quick presses add up before the first is answered.
  const [asked, setAsked] = useState<Counts | null>(null);
  const countWhere = (test: (label: string) => boolean): Counts => {
    const found = seats.filter(({ label }) => test(label));
    const spaces = found.filter(({ access }) => access === 'WHEELCHAIR').length;
    return { STANDARD: found.length - spaces, WHEELCHAIR: spaces };
  };
  const held = countWhere((label) => holding.selected.has(label));
  const free = countWhere(
    (label) => statuses.get(label) === 'AVAILABLE' && !holding.selected.has(label),
  );
  const wanted = asked ?? held;

  function ask(counts: Counts): void {
    const count = counts.STANDARD + counts.WHEELCHAIR;
    setAsked(counts);
    if (count === 0) holding.release();
    else holding.holdBest({ count, wheelchairSpaces: counts.WHEELCHAIR });
    void holding.settled().then(() => setAsked((latest) => (latest === counts ? null : latest)));
  }

  const kinds = [
    ['STANDARD', messages.places],
    ['WHEELCHAIR', messages.wheelchairSpaces],
  ] as const;
  return (
    <div className="usher-how-many">
      <h2>{messages.howMany}</h2>
      <p className="usher-hint">{messages.sitAnywhere}</p>
      {kinds
        .filter(([kind]) => seats.some(({ access }) => access === kind))
        .map(([kind, name]) => {
          const count = wanted[kind];
          const hasRoom =
            wanted.STANDARD + wanted.WHEELCHAIR < most && count < held[kind] + free[kind];
          return (
            <div key={kind} role="group" aria-label={name}>
              <p>
                <b>{name}</b>
                <small>{messages.placesLeft({ count: free[kind] })}</small>
              </p>
              <div className="usher-stepper">
                <button
                  type="button"
                  aria-label={messages.fewer}
                  aria-disabled={count === 0}
                  onClick={() => count > 0 && ask({ ...wanted, [kind]: count - 1 })}
                >
                  <Icon name="minus" />
                </button>
                <span aria-live="polite">{count}</span>
                <button
                  type="button"
                  aria-label={messages.more}
                  aria-disabled={!hasRoom}
                  onClick={() => hasRoom && ask({ ...wanted, [kind]: count + 1 })}
                >
                  <Icon name="plus" />
                </button>
              </div>
            </div>
          );
        })}
    </div>
  );
}
