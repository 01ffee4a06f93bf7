import { useState } from 'react';
import type { Seat } from 'usher-react';
import { Problem } from '../api.ts';

export interface SeatChoice {
  readonly chosen: ReadonlySet<string>;
  /** Marks or unmarks a seat, with the rest of its sofa. */
  readonly toggle: (label: string) => void;
  readonly drop: (labels: readonly string[]) => void;
  readonly replace: (labels: readonly string[]) => void;
}

/** Seats that are marked on this screen alone. Nothing is held. */
export function useSeatChoice(seats: readonly Seat[]): SeatChoice {
  const [labels, setLabels] = useState<readonly string[]>([]);
  function toggle(label: string): void {
    const group = seats.find((seat) => seat.label === label)?.group;
    const whole = group ? seats.filter((s) => s.group === group).map((s) => s.label) : [label];
    if (labels.includes(label)) drop(whole);
    else setLabels((before) => [...before, ...whole]);
  }
  function drop(dropped: readonly string[]): void {
    setLabels((before) => before.filter((label) => !dropped.includes(label)));
  }
  return { chosen: new Set(labels), toggle, drop, replace: setLabels };
}

export function nothingChosen(isUnreserved: boolean): Problem {
  return new Problem(isUnreserved ? 'Say how many first.' : 'Pick the seats on the map first.');
}
