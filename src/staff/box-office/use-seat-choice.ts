import { useState } from 'react';
import type { Seat } from 'usher-react';

interface SeatChoice {
  readonly chosen: ReadonlySet<string>;
  /** Marks or unmarks a seat, with the rest of its sofa. */
  readonly toggle: (label: string) => void;
  readonly clear: () => void;
}

/** Seats that are marked on this screen alone. Nothing is held. */
export function useSeatChoice(seats: readonly Seat[]): SeatChoice {
  const [labels, setLabels] = useState<readonly string[]>([]);
  function toggle(label: string): void {
    const group = seats.find((seat) => seat.label === label)?.group;
    const whole = group ? seats.filter((s) => s.group === group).map((s) => s.label) : [label];
    setLabels((before) =>
      before.includes(label) ? before.filter((l) => !whole.includes(l)) : [...before, ...whole],
    );
  }
  return { chosen: new Set(labels), toggle, clear: () => setLabels([]) };
}
