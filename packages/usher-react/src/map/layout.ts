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
  /** The leftmost rows' names, at the hall's edge, to stay in view while it pans. */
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
  const sections = groupBy(points, ({ seat }) => seat.section ?? '');
  const sectionNames = sections.flatMap((section) => {
    const text = section[0]?.seat.section;
    const { left, right, top } = bounds(section);
    return text ? [{ text, x: (left + right) / 2, y: top - SECTION_NAME_RISE }] : [];
  });
  const height = Math.max(bottom, top) + PITCH;
  return { width, height, rows, sectionNames, ...nameRows(rows) };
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

/** In line at the section's edge, or beside the row's end where other seats stand in the way. */
function nameRows(rows: Layout['rows']): Pick<Layout, 'rowNames' | 'edgeNames'> {
  const places = rows.flat();
  const rowNames: Caption[] = [];
  const edgeNames: Caption[] = [];
  for (const row of rows) {
    const section = bounds(places.filter(({ seat }) => seat.section === row[0]?.seat.section));
    for (const side of [-1, 1]) {
      const end = row.at(side < 0 ? 0 : -1);
      if (!end) continue;
      const name = { text: end.seat.row, y: end.y };
      const distances = places
        .filter(({ y }) => Math.abs(y - end.y) < PITCH / 2)
        .map(({ x }) => (x - end.x) * side)
        .filter((distance) => distance > 0);
      const room = Math.min(...distances) - NEIGHBOUR_DISTANCE;
      const toEdge = side < 0 ? end.x - section.left : section.right - end.x;
      const offset = [toEdge + PITCH, PITCH].find((distance) => distance <= room);
      if (offset) rowNames.push({ ...name, x: end.x + side * offset });
      if (side < 0 && distances.length === 0) edgeNames.push({ ...name, x: PITCH / 2 });
    }
  }
  return { rowNames, edgeNames };
}
