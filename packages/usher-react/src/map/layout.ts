import type { Seat } from '../seats/seat.ts';
import { bounds, groupBy, spreadOut, type Point } from './positions.ts';

/** One seat width, in the drawing's units. */
export const PITCH = 40;
const ROW_PITCH = 46;
const SIDE_MARGIN = 1.5 * PITCH;
const SCREEN_DEPTH = 104;
const SECTION_NAME_RISE = 36;
const NEIGHBOUR_DISTANCE = 1.5 * PITCH;
/** From the middle of a seat to the middle of a row's name, for the two not to touch. */
const NAME_ROOM = 0.7 * PITCH;
/** Few enough for a slow phone to paint within a frame. */
const SEATS_IN_A_STRIP = 100;

export interface Place extends Point {
  readonly seat: Seat;
  /** How far a sofa's cushion reaches towards its next seat on each side, or 0. */
  readonly joins: readonly [left: number, right: number];
  /** In degrees. A sofa in a curved row turns to lie along it, and any other seat does not. */
  readonly tilt: number;
}

export interface Caption extends Point {
  readonly text: string;
}

/** One of the equal bands that the hall is cut into, with the rows that start in it. */
interface Strip {
  readonly viewBox: string;
  readonly rows: Layout['rows'];
}

export interface Layout {
  readonly width: number;
  readonly height: number;
  /** From the screen back, each from the left. */
  readonly rows: readonly (readonly Place[])[];
  readonly strips: readonly Strip[];
  readonly rowNames: readonly Caption[];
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
  const strips = stripsOf(rows, width, height);
  return { width, height, rows, strips, sectionNames, rowNames: nameRows(rows) };
}

/** A browser paints a whole SVG again when any of it changes, so each strip is an SVG of its own. */
function stripsOf(rows: Layout['rows'], width: number, height: number): Strip[] {
  const length = Math.ceil(rows.flat().length / SEATS_IN_A_STRIP);
  const depth = height / length;
  return Array.from({ length }, (_, index) => ({
    viewBox: `0 ${index * depth} ${width} ${depth}`,
    rows: rows.filter((row) => Math.floor(bounds(row).top / depth) === index),
  }));
}

function joinSofas(row: readonly Omit<Place, 'joins' | 'tilt'>[]): Place[] {
  return row.map((place, index) => {
    const joined = (other: (typeof row)[number] | undefined): Point => {
      const isSameSofa = place.seat.group && other?.seat.group === place.seat.group;
      return isSameSofa && distance(other, place) < NEIGHBOUR_DISTANCE ? other : place;
    };
    const [left, right] = [joined(row[index - 1]), joined(row[index + 1])];
    const tilt = (Math.atan2(right.y - left.y, right.x - left.x) * 180) / Math.PI;
    return { ...place, joins: [distance(left, place) / 2, distance(right, place) / 2], tilt };
  });
}

/** Names each row at both ends, wherever that covers no seat. */
function nameRows(rows: Layout['rows']): Caption[] {
  const places = rows.flat();
  const isFree = (spot: Point): boolean =>
    places.every(({ x, y }) => Math.max(Math.abs(x - spot.x), Math.abs(y - spot.y)) >= NAME_ROOM);
  return rows.flatMap((row) =>
    [-1, 1].flatMap((side) => {
      const [end, inner] = side < 0 ? row : row.slice(-2).reverse();
      if (!end) return [];
      const isLevel = !inner || inner.y === end.y;
      const spots = isLevel ? spotsInLine(places, end, side) : [alongCurve(inner, end, side)];
      const spot = spots.find(isFree);
      return spot ? [{ text: end.seat.row, ...spot }] : [];
    }),
  );
}

/** At the section's edge, or beside the row's end where other seats stand in the way. */
function spotsInLine(places: readonly Place[], end: Place, side: number): Point[] {
  const section = bounds(places.filter(({ seat }) => seat.section === end.seat.section));
  const beyond = places
    .filter(({ y }) => Math.abs(y - end.y) < PITCH / 2)
    .map(({ x }) => (x - end.x) * side)
    .filter((gap) => gap > 0);
  const room = Math.min(...beyond) - NEIGHBOUR_DISTANCE;
  const toEdge = side < 0 ? end.x - section.left : section.right - end.x;
  return [toEdge + PITCH, PITCH]
    .filter((reach) => reach <= room)
    .map((reach) => ({ x: end.x + side * reach, y: end.y }));
}

/** Where the row's next seat would be. */
function alongCurve(inner: Point, end: Point, side: number): Point {
  const rise = (end.y - inner.y) / distance(inner, end);
  return { x: end.x + side * PITCH, y: end.y + rise * PITCH };
}

/**
 * The names for a strip whose right edge is at `edge`, each level with its row's first seat in view.
 * A row whose own name is in view needs none.
 */
export function namesAtEdge({ rows, rowNames }: Layout, edge: number): Caption[] {
  const firsts = rows.flatMap((row) => row.find(({ x }) => x > edge) ?? []);
  const names: Caption[] = [];
  for (const { seat, x, y } of firsts.sort((a, b) => a.x - b.x)) {
    const isNamed = rowNames.some(
      (name) => name.text === seat.row && name.x > edge + PITCH / 2 && name.x < x,
    );
    const hasRoom = names.every((name) => Math.abs(name.y - y) >= PITCH / 2);
    if (hasRoom && !isNamed) names.push({ text: seat.row, x: PITCH / 2, y });
  }
  return names;
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
