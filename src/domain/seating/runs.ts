import { groupBy } from '../collections.ts';
import { distance, within } from './geometry.ts';
import { rowKey } from './labels.ts';
import type { Seat } from './seat.ts';

const NEIGHBOUR_REACH = 1.5;

/** The hall as runs: seats side by side, from one aisle or wall to the next. */
export function runsOf(seats: readonly Seat[]): Seat[][] {
  return [...groupBy(seats, rowKey).values()].flatMap(runsOfRow);
}

/** Walks from neighbour to neighbour, since sorting by x would shuffle a row that bends back. */
function runsOfRow(row: readonly Seat[]): Seat[][] {
  const neighboursOf = within(NEIGHBOUR_REACH, row);
  const endsFirst = row
    .map((seat) => ({ seat, neighbours: neighboursOf(seat).length }))
    .sort((a, b) => a.neighbours - b.neighbours || a.seat.index - b.seat.index);
  const unvisited = new Set(row);
  const runs: Seat[][] = [];

  function nextAfter(seat: Seat): Seat | undefined {
    return neighboursOf(seat)
      .filter((other) => unvisited.has(other))
      .sort((a, b) => distance(a, seat) - distance(b, seat))[0];
  }

  for (const { seat: end } of endsFirst) {
    if (!unvisited.has(end)) continue;
    const run: Seat[] = [];
    for (let seat: Seat | undefined = end; seat; seat = nextAfter(seat)) {
      unvisited.delete(seat);
      run.push(seat);
    }
    runs.push(run);
  }
  return runs;
}
