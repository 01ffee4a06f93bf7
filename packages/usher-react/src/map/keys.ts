import type { Layout, Place } from './layout.ts';

const ROWS_IN_A_PAGE = 5;

/** Where a key leads from a seat, or undefined if it is not a key that moves. */
export function placeAfterKey(
  { rows }: Layout,
  from: Place,
  { key, ctrlKey }: { key: string; ctrlKey: boolean },
): Place | undefined {
  const inOrder = rows.flat();
  const rowOf = (place: Place): readonly Place[] => rows.find((row) => row.includes(place)) ?? [];

  /** The seat most nearly straight ahead or behind, in the closest row that way. */
  function across(start: Place, direction: number, count: number): Place {
    const own = rowOf(start);
    const nearest = rows
      .filter((row) => row !== own)
      .map((row) => least(row, ({ x }) => Math.abs(x - from.x)) ?? start)
      .filter(({ y }) => (y - start.y) * direction > 0);
    const next = least(nearest, ({ x, y }) => Math.abs(y - start.y) + Math.abs(x - from.x) / 20);
    return next && count > 1 ? across(next, direction, count - 1) : (next ?? start);
  }

  switch (key) {
    // Left and right run on into the next row, so that they reach every seat of any hall.
    case 'ArrowLeft':
      return inOrder[inOrder.indexOf(from) - 1] ?? from;
    case 'ArrowRight':
      return inOrder[inOrder.indexOf(from) + 1] ?? from;
    case 'ArrowUp':
      return across(from, -1, 1);
    case 'ArrowDown':
      return across(from, 1, 1);
    case 'PageUp':
      return across(from, -1, ROWS_IN_A_PAGE);
    case 'PageDown':
      return across(from, 1, ROWS_IN_A_PAGE);
    case 'Home':
      return (ctrlKey ? inOrder : rowOf(from)).at(0);
    case 'End':
      return (ctrlKey ? inOrder : rowOf(from)).at(-1);
    default:
      return undefined;
  }
}

function least(places: readonly Place[], cost: (place: Place) => number): Place | undefined {
  return [...places].sort((a, b) => cost(a) - cost(b))[0];
}
