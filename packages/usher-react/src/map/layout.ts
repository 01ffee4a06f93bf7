import type { Seat } from '../seats/seat.ts';
import { bounds, groupBy, spreadOut, type Point } from './positions.ts';

/** One seat width, in the drawing's units. */
export const PITCH = 40;
const ROW_PITCH = 46;
const SIDE_MARGIN = 1.5 * PITCH;
const SCREEN_DEPTH = 104;
const SECTION_NAME_RISE = 36;
const NEIGHBOUR_DISTANCE = 1.5 * PITCH;

export interface Place extends Point {
  readonly seat: Seat;
  /** How far a sofa's cushion reaches towards its next seat on each side, or 0. */
  readonly joins: readonly [left: number, right: number];
}

export interface Caption extends Point {
  readonly text: string;
}

export interface Layout {
  readonly width: number;
  readonly height: number;
  /** From the screen back, each from the left. */
  readonly rows: readonly (readonly Place[])[];
  readonly rowNames: readonly Caption[];
  /** Those row names that stand at the hall's left edge, and can stay in view while it pans. */
  readonly edgeNames: readonly Caption[];
  readonly sectionNames: readonly Caption[];
}

export function layOut(seats: readonly Seat[]): Layout {
  const spread = spreadOut(seats);
  const top = SCREEN_DEPTH + (seats.some((seat) => seat.section) ? SECTION_NAME_RISE / 2 : 0);
  const points = spread.map(({ seat, x, y }) => ({
    seat,
    x: Math.round(SIDE_MARGIN + x * PITCH),
    y: Math.round(top + y * ROW_PITCH),
  }));
  const { right, bottom } = bounds(points);
  const width = Math.max(right, SIDE_MARGIN) + SIDE_MARGIN;

  const rows = groupBy(points, ({ seat }) => `${seat.section ?? ''}\n${seat.row}`)
    .map((row) => joinSofas(row.sort((a, b) => a.x - b.x || a.y - b.y)))
    .sort((a, b) => bounds(a).top - bounds(b).top);
  const rowNames = nameRows(rows, width);
  const sectionNames = groupBy(points, ({ seat }) => seat.section ?? '').flatMap((section) => {
    const text = section[0]?.seat.section;
    const { left, right, top } = bounds(section);
    return text ? [{ text, x: (left + right) / 2, y: top - SECTION_NAME_RISE }] : [];
  });
  const edgeNames = rowNames.filter(({ x }) => x === PITCH / 2);
  return { width, height: Math.max(bottom, top) + PITCH, rows, rowNames, edgeNames, sectionNames };
}

function joinSofas(row: readonly Omit<Place, 'joins'>[]): Place[] {
  return row.map((place, index) => {
    const reach = (other: (typeof row)[number] | undefined): number => {
      if (!place.seat.group || other?.seat.group !== place.seat.group) return 0;
      const distance = Math.abs(other.x - place.x);
      return distance < NEIGHBOUR_DISTANCE ? distance / 2 : 0;
    };
    return { ...place, joins: [reach(row[index - 1]), reach(row[index + 1])] };
  });
}

/** At the hall's edge, or beside the row's end where another row stands in the way. */
function nameRows(rows: Layout['rows'], width: number): Caption[] {
  const places = rows.flat();
  return rows.flatMap((row) =>
    [-1, 1].flatMap((side) => {
      const end = row.at(side < 0 ? 0 : -1);
      if (!end) return [];
      const { y, seat } = end;
      const beyond = places.filter(
        (other) => Math.abs(other.y - y) < PITCH / 2 && (other.x - end.x) * side > 0,
      );
      if (beyond.length === 0) {
        return [{ text: seat.row, x: side < 0 ? PITCH / 2 : width - PITCH / 2, y }];
      }
      const isCrowded = beyond.some(
        (other) => other.seat.row === seat.row || Math.abs(other.x - end.x) < 2.5 * PITCH,
      );
      return isCrowded ? [] : [{ text: seat.row, x: end.x + side * 0.85 * PITCH, y }];
    }),
  );
}
