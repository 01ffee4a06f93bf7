import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bestSeats } from '../../src/domain/seating/best-seats.ts';
import { nearestSeats } from '../../src/domain/seating/nearest-seats.ts';
import { gapsLeft, missingFromGroups, placementProblems } from '../../src/domain/seating/rules.ts';
import { bruteForce, isOrdinary, pieces, spacesIn } from './brute-force.ts';
import { drawn, named, wish } from './drawn-hall.ts';

const RUNS = { seed: 20_240_229, numRuns: 1500 };
const MARKS = [
  '.',
  '.',
  '..',
  '..',
  '...',
  'x',
  'x',
  ' ',
  ' ',
  'p',
  'pp',
  '[]',
  '[=]',
  'W',
  'C',
  'WC',
  'w',
];

function hallsOf(marks) {
  const row = fc.array(fc.constantFrom(...marks), { minLength: 2, maxLength: 6 });
  return fc.record({
    rows: fc
      .array(
        row.map((parts) => parts.join('')),
        { minLength: 1, maxLength: 3 },
      )
      .filter((rows) => /^.{1,14}$/.test(rows.join('').replaceAll(' ', ''))),
    allowSingleGaps: fc.constantFrom(false, false, false, true),
    companionsOnSale: fc.boolean(),
  });
}

const wishes = fc.record({
  count: fc.integer({ min: 1, max: 6 }),
  wheelchairSpaces: fc.constantFrom(0, 0, 0, 0, 1, 1, 2),
  allowSplit: fc.boolean(),
  only: fc.constantFrom(null, null, 'Standard', 'Premium'),
});

/** Checks a property of random halls, each with a wish and a number for picking among choices. */
function forAll(check, marks = MARKS) {
  const property = fc.property(
    hallsOf(marks),
    wishes,
    fc.nat(),
    ({ rows, ...options }, { only, ...asked }, choice) => {
      const floor = drawn(rows, options);
      const accepts = (category) => only === null || category === only;
      check({
        floor,
        model: bruteForce(floor),
        asked: wish(asked.count, { ...asked, accepts }),
        choice,
      });
    },
  );
  fc.assert(property, RUNS);
}

test('the rules refuse exactly what brute force refuses', () => {
  forAll(({ floor, model, asked, choice }) => {
    const parties = model.placements(asked.count);
    fc.pre(parties.length > 0);
    const party = parties[choice % parties.length];
    expect(gapsLeft(floor, party)).toEqual(model.gaps(party));
    expect(placementProblems(floor, party).map(({ code }) => code)).toEqual(model.refusals(party));
  });
});

test('best seats finds a placement whenever brute force does, and only one that was asked for', () => {
  forAll(({ floor, model, asked }) => {
    const granting = model.granting(asked);
    const seats = bestSeats(floor, asked);
    if (seats === null) {
      expect(
        granting.filter((party) => asked.allowSplit || pieces(party) === 1).map(named),
      ).toEqual([]);
    } else {
      expect(granting.map(named)).toContain(named(seats));
      expect(model.refusals(seats)).toEqual([]);
    }
  });
});

test('best seats keeps a party together if it can, then leaves fewest gaps, then fewest pieces', () => {
  forAll(({ floor, model, asked }) => {
    const ordinary = { ...asked, wheelchairSpaces: 0 };
    const seats = bestSeats(floor, ordinary);
    fc.pre(seats !== null);
    const rank = (party) =>
      (pieces(party) > 1 ? 10_000 : 0) + model.gaps(party).length * 100 + pieces(party);
    expect(rank(seats)).toBe(Math.min(...model.granting(ordinary).map(rank)));
    if (!asked.allowSplit) expect(pieces(seats)).toBe(1);
  });
});

test('best seats is never refused, even among groups of any shape', () => {
  forAll(
    ({ floor, asked }) => {
      const seats = bestSeats(floor, asked);
      fc.pre(seats !== null);
      expect(new Set(seats.filter(({ index }) => floor.free[index])).size).toBe(asked.count);
      expect(missingFromGroups(floor.layout, seats)).toEqual([]);
      expect(placementProblems(floor, seats)).toEqual([]);
    },
    [...MARKS, '1', '1', '1', '2', '2'],
  );
});

test('nearest seats are of the kind that was wanted, accepted, and found if there are any', () => {
  forAll(({ floor, model, asked, choice }) => {
    const empty = { ...floor, free: floor.free.map(() => 1) };
    const parties = bruteForce(empty).placements(asked.count);
    fc.pre(parties.length > 0);
    const wanted = parties[choice % parties.length];
    const alike = model
      .placements(asked.count)
      .filter((party) => spacesIn(party) === spacesIn(wanted));
    const seats = nearestSeats(floor, wanted);
    if (seats === null) {
      const usable = model.granting(wish(asked.count, { wheelchairSpaces: spacesIn(wanted) }));
      expect(usable.filter((party) => pieces(party) <= pieces(wanted)).map(named)).toEqual([]);
      return;
    }
    expect(alike.map(named)).toContain(named(seats));
    expect(model.refusals(seats)).toEqual([]);
    if (isOrdinary(wanted)) expect(isOrdinary(seats)).toBe(true);
    if (spacesIn(wanted) === 0) expect(pieces(seats)).toBeLessThanOrEqual(pieces(wanted));
  });
});
