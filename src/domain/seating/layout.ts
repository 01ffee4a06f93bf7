import { groupBy } from '../collections.ts';
import { within, type Point } from './geometry.ts';
import { nameKey, sectionKey } from './labels.ts';
import { runsOf } from './runs.ts';
import type { Seat } from './seat.ts';

/** The least that can be sold: a seat, or a whole group. */
export interface Unit {
  readonly seats: readonly Seat[];
  /** Whether it stands right beside the unit before it in `Layout.units`. */
  readonly joined: boolean;
  /** Whether it is a group whose seats are not side by side, such as a box two rows deep. */
  readonly spread: boolean;
  /** How many of its seats are wheelchair spaces. */
  readonly spaces: number;
}

/** What the rules know of a hall, worked out once and shared by all of its shows. */
export interface Layout {
  /** `seats[i].index === i` */
  readonly seats: readonly Seat[];
  /** The seat with this label, ignoring letter case and spaces. */
  find(label: string): Seat | undefined;
  /** The seats sold together with this one, itself included. */
  groupOf(seat: Seat): readonly Seat[];
  /** The neighbours on either side, in the order of `units`. An aisle or a wall is undefined. */
  readonly before: (seat: Seat) => Seat | undefined;
  readonly after: (seat: Seat) => Seat | undefined;
  /** The wheelchair spaces that a companion seat is kept for. Empty for any other seat. */
  spacesNear(seat: Seat): readonly Seat[];
  /** Every seat once, run by run, and then the groups whose seats are not side by side. */
  readonly units: readonly Unit[];
  /** Where in `units` the seat is. */
  placeOf(seat: Seat): number;
  /** On the centre line, two thirds of the way back. */
  readonly bestView: Point;
}

/** How near its space a companion seat is: two seats along, over a narrow aisle or a row away. */
export const COMPANION_REACH = 2.5;

export function buildLayout(seats: readonly Seat[]): Layout {
  const byLabel = new Map(seats.map((seat) => [nameKey(seat.label), seat]));
  const byGroup = groupBy(seats, (seat) => seat.group);
  const groupOf = (seat: Seat): readonly Seat[] =>
    (seat.group !== null && byGroup.get(seat.group)) || [seat];

  const runs = runsOf(seats);
  const before = seats.map((): Seat | undefined => undefined);
  const after = [...before];
  for (const run of runs) {
    run.forEach((seat, place) => {
      before[seat.index] = run[place - 1];
      after[seat.index] = run[place + 1];
    });
  }
  const spacesNear = spacesByCompanion(seats);
  const units = unitsOf(runs, groupOf);
  const places = new Uint16Array(seats.length);
  for (const [place, unit] of units.entries()) {
    for (const seat of unit.seats) places[seat.index] = place;
  }

  return {
    seats,
    find: (label) => byLabel.get(nameKey(label)),
    groupOf,
    before: (seat) => before[seat.index],
    after: (seat) => after[seat.index],
    spacesNear: (seat) => spacesNear.get(seat.index) ?? [],
    units,
    placeOf: (seat) => places[seat.index] ?? 0,
    bestView: bestViewOf(seats),
  };
}

function unitsOf(runs: readonly Seat[][], groupOf: Layout['groupOf']): Unit[] {
  const units: Unit[] = [];
  const spreadGroups = new Set<readonly Seat[]>();
  for (const run of runs) {
    let unitEnd: number | undefined;
    for (const [place, seat] of run.entries()) {
      const group = groupOf(seat);
      if (place < (unitEnd ?? 0) || spreadGroups.has(group)) continue;
      const seats = run.slice(place, place + group.length);
      if (seats.length === group.length && seats.every((other) => other.group === seat.group)) {
        units.push({ seats, joined: place === unitEnd, spread: false, spaces: spacesIn(seats) });
        unitEnd = place + seats.length;
      } else {
        spreadGroups.add(group);
      }
    }
  }
  for (const seats of spreadGroups) {
    units.push({ seats, joined: false, spread: true, spaces: spacesIn(seats) });
  }
  return units;
}

export function spacesIn(seats: readonly Seat[]): number {
  return seats.filter((seat) => seat.access === 'WHEELCHAIR').length;
}

function spacesByCompanion(seats: readonly Seat[]): Map<number, Seat[]> {
  const spaces = new Map<number, Seat[]>();
  for (const section of groupBy(seats, sectionKey).values()) {
    const byAccess = groupBy(section, (seat) => seat.access);
    const near = within(COMPANION_REACH, byAccess.get('WHEELCHAIR') ?? []);
    for (const seat of byAccess.get('COMPANION') ?? []) spaces.set(seat.index, near(seat));
  }
  return spaces;
}

function bestViewOf(seats: readonly Seat[]): Point {
  const xs = seats.map((seat) => seat.x);
  const ys = seats.map((seat) => seat.y);
  return {
    x: (Math.min(...xs) + Math.max(...xs)) / 2,
    y: (Math.min(...ys) + 2 * Math.max(...ys)) / 3,
  };
}

/** The seat with exactly this label, as a stored row names it. `find` is for what people type. */
export function seatLabelled(layout: Layout, label: string): Seat | undefined {
  const seat = layout.find(label);
  return seat?.label === label ? seat : undefined;
}
