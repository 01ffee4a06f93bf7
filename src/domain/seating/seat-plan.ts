import { z } from 'zod';
import { text } from '../input.ts';
import { InvalidInput } from '../refusal.ts';
import { groupBy } from '../collections.ts';
import { centreOf } from './geometry.ts';
import { labelOf, nameKey, rowKey, sectionKey } from './labels.ts';
import type { Seat, SeatAccess } from './seat.ts';

export interface SeatInput {
  readonly row: string;
  readonly number: string;
  readonly section?: string | null;
  readonly x: number;
  readonly y: number;
  readonly category?: string | null;
  readonly access?: SeatAccess | null;
  readonly group?: string | null;
}

interface SeatPlanProblem {
  /** The seat's place in the input, from 0, or null for a problem of the plan as a whole. */
  readonly position: number | null;
  /** A field of that seat, or `seats` for the plan as a whole. */
  readonly field: string;
  readonly cause: string;
}

export const MAX_SEATS = 5000;
const MAX_COORDINATE = 100_000;

type PlannedSeat = Omit<Seat, 'index'>;

const coordinateCause = `must be a number from -${MAX_COORDINATE} to ${MAX_COORDINATE}`;
const coordinate = z
  .number(coordinateCause)
  .min(-MAX_COORDINATE, coordinateCause)
  .max(MAX_COORDINATE, coordinateCause);
const optionalName = z.preprocess(
  (name: string | null | undefined) => name?.trim() || null,
  text(100).nullable(),
);

const seatSchema = z.object({
  row: text(40),
  number: text(40),
  section: optionalName,
  x: coordinate,
  y: coordinate,
  category: optionalName.transform((category) => category ?? 'Standard'),
  access: z
    .enum(['STANDARD', 'WHEELCHAIR', 'COMPANION'], 'must be STANDARD, WHEELCHAIR or COMPANION')
    .nullish()
    .transform((access) => access ?? 'STANDARD'),
  group: optionalName,
});

/** Labels the seats and orders them: sections and rows from the screen back, then left to right. */
export function planSeats(input: readonly SeatInput[]): Seat[] | InvalidInput {
  const { seats, problems } = readPlan(input);
  const [problem] = problems;
  if (problem) {
    const { position, field, cause } = problem;
    return new InvalidInput(position === null ? field : `seats[${position}].${field}`, cause);
  }
  return frontToBack(seats, sectionKey)
    .flatMap((section) => frontToBack(section, rowKey))
    .flatMap((row) => row.sort((a, b) => a.x - b.x || a.y - b.y))
    .map((seat, index) => ({ index, ...seat }));
}

/** Everything that `planSeats` would refuse, in the order of the input. */
export function seatPlanProblems(input: readonly SeatInput[]): SeatPlanProblem[] {
  return readPlan(input).problems;
}

function readPlan(input: readonly SeatInput[]): {
  seats: PlannedSeat[];
  problems: SeatPlanProblem[];
} {
  if (input.length < 1 || input.length > MAX_SEATS) {
    const cause = `a hall must have from 1 to ${MAX_SEATS} seats, and this one has ${input.length}`;
    return { seats: [], problems: [{ position: null, field: 'seats', cause }] };
  }
  const problems: SeatPlanProblem[] = [];
  const byLabel = new Map<string, PlannedSeat>();
  const bySpot = new Map<string, PlannedSeat>();

  for (const [position, given] of input.entries()) {
    const parsed = seatSchema.safeParse(given);
    if (!parsed.success) {
      for (const { path, message } of parsed.error.issues) {
        problems.push({ position, field: z.core.toDotPath(path), cause: message });
      }
      continue;
    }
    const seat = { label: labelOf(parsed.data), ...parsed.data };
    const [label, spot] = [nameKey(seat.label), spotOf(seat)];
    const occupant = bySpot.get(spot);
    if (byLabel.has(label)) {
      problems.push({ position, field: 'number', cause: `two seats have the label ${seat.label}` });
      continue;
    }
    if (occupant) {
      const cause = `${seat.label} stands on the same spot as ${occupant.label}; positions are in seat widths`;
      problems.push({ position, field: 'x', cause });
    }
    byLabel.set(label, seat);
    bySpot.set(spot, occupant ?? seat);
  }
  return { seats: [...byLabel.values()], problems };
}

/**
 * A key for a seat's position, to a quarter of a seat's width. It includes the section, since a
 * balcony may hang over the stalls.
 */
function spotOf(seat: PlannedSeat): string {
  return `${sectionKey(seat)} ${Math.round(seat.x * 4)} ${Math.round(seat.y * 4)}`;
}

function frontToBack(seats: PlannedSeat[], keyOf: (seat: PlannedSeat) => string): PlannedSeat[][] {
  return [...groupBy(seats, keyOf).values()]
    .map((part) => ({ part, centre: centreOf(part) }))
    .sort((a, b) => a.centre.y - b.centre.y || a.centre.x - b.centre.x)
    .map(({ part }) => part);
}
