import jsonc from 'jsonc-parser';
import { z } from 'zod';
import { groupBy } from '../collections.ts';
import { distance, type Point } from '../seating/geometry.ts';
import { rowKey } from '../seating/labels.ts';
import { placesIn } from './file-text.ts';
import type { DraftSeat, HallDraft } from './hall-draft.ts';
import { InvalidFile, invalidFile, WHOLE_FILE, type Place } from './problems.ts';

/** What pretix's editor leaves between seats unless it is told otherwise. */
const USUAL_SPACING_PIXELS = 25;

const pixels = z.union(
  [z.number(), z.string().trim().min(1).pipe(z.coerce.number())],
  'must be a number',
);
const point = z.object({ x: pixels, y: pixels }, 'must have an x and a y');
const origin = point.nullish().transform((given) => given ?? { x: 0, y: 0 });
const name = z.union([z.string(), z.number().transform(String)], 'must be a name or a number');
const listOf = <T extends z.ZodType>(item: T): z.ZodArray<T> => z.array(item, 'must be a list');

const seatSchema = z.object({ seat_number: name, position: point, category: name.nullish() });
const rowSchema = z.object({ row_number: name, position: origin, seats: listOf(seatSchema) });
const zoneSchema = z.object({ name: name.nullish(), position: origin, rows: listOf(rowSchema) });
const planSchema = z.object({ zones: listOf(zoneSchema) }, 'must be an object');

type Locate = (path: readonly PropertyKey[]) => Place;

/** pretix's seating plan. Its seat_guids are ignored, since real plans repeat them. */
export function readPretixPlan(file: string): HallDraft | InvalidFile {
  const json = readJson(file);
  if (json instanceof InvalidFile) return json;
  const { data, error } = planSchema.safeParse(json.value);
  if (data) return { seats: inSeatWidths(seatsOf(data, json.locate)), problems: [] };
  return new InvalidFile(
    error.issues.map(({ path, message }) => ({
      ...json.locate(path),
      message: `${z.core.toDotPath(path) || 'A pretix plan'}: ${message}.`,
    })),
  );
}

function readJson(file: string): { value: unknown; locate: Locate } | InvalidFile {
  const errors: jsonc.ParseError[] = [];
  let tree: jsonc.Node | undefined;
  try {
    tree = jsonc.parseTree(file, errors, { allowTrailingComma: true });
  } catch {
    return invalidFile('The JSON is nested too deeply to be a seating plan.');
  }
  const placeAt = placesIn(file);
  // Only the first error is reported, since the later ones mostly follow from it.
  const [error] = errors;
  if (error || !tree) {
    const cause = error ? jsonc.printParseErrorCode(error.error) : 'ValueExpected';
    const words = cause.replace(/\B[A-Z]/g, ' $&').toLowerCase();
    return invalidFile(`This is not valid JSON: ${words}.`, placeAt(error?.offset ?? 0));
  }
  const root = tree;
  const locate: Locate = (path) => {
    const node = jsonc.findNodeAtLocation(root, path as jsonc.JSONPath);
    if (node) return placeAt(node.offset);
    return path.length > 0 ? locate(path.slice(0, -1)) : WHOLE_FILE;
  };
  return { value: jsonc.getNodeValue(tree), locate };
}

function seatsOf({ zones }: z.output<typeof planSchema>, locate: Locate): DraftSeat[] {
  // A hall's only zone is not made a section, since its name would only lengthen every label.
  const hasSections = zones.filter((zone) => zone.rows.length > 0).length > 1;
  return zones.flatMap((zone, zoneIndex) =>
    zone.rows.flatMap((row, rowIndex) =>
      row.seats.map((seat, seatIndex) => ({
        section: hasSections ? zone.name : null,
        row: row.row_number,
        number: seat.seat_number,
        category: seat.category,
        x: zone.position.x + row.position.x + seat.position.x,
        y: zone.position.y + row.position.y + seat.position.y,
        placeOf: () => locate(['zones', zoneIndex, 'rows', rowIndex, 'seats', seatIndex]),
      })),
    ),
  );
}

function inSeatWidths(seats: readonly DraftSeat[]): DraftSeat[] {
  const width = seatWidth(seats);
  const left = seats.reduce((least, seat) => Math.min(least, seat.x), Infinity);
  const front = seats.reduce((least, seat) => Math.min(least, seat.y), Infinity);
  const scaled = (length: number): number => Math.round((length / width) * 100) / 100;
  return seats.map((seat) => ({ ...seat, x: scaled(seat.x - left), y: scaled(seat.y - front) }));
}

/** The median distance from a seat to its nearest in the row, which aisles do not affect. */
function seatWidth(seats: readonly DraftSeat[]): number {
  const gap = (a: Point, b?: Point): number => (b && distance(a, b)) || Infinity;
  const gaps = [
    ...groupBy(seats, ({ section, row }) => rowKey({ section: section ?? null, row })).values(),
  ]
    .map((row) => row.sort((a, b) => a.x - b.x || a.y - b.y))
    .flatMap((row) =>
      row.map((seat, at) => Math.min(gap(seat, row[at - 1]), gap(seat, row[at + 1]))),
    )
    .filter(Number.isFinite)
    .sort((a, b) => a - b);
  return gaps[Math.floor(gaps.length / 2)] ?? USUAL_SPACING_PIXELS;
}
