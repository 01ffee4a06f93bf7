import fc from 'fast-check';
import { expect, test } from 'vitest';
import { reseat } from '../../src/domain/moves/reseat.ts';
import { inProportion } from '../../src/domain/moves/seat-piece.ts';
import { missingFromGroups } from '../../src/domain/seating/rules.ts';
import { piecesOf } from '../../src/domain/seating/search.ts';
import { drawn, named, pick } from '../seating/drawn-hall.ts';

function place(from, floor, parties, { allowSplit = false, hasSameSeats = false } = {}) {
  const rooms = {
    from: from.layout,
    floor,
    hasSameSeats,
    spotFor: hasSameSeats ? (old) => old : inProportion(from.layout, floor.layout),
    priceOf: ({ category }) => (category === 'Premium' ? 2 : 1),
  };
  const placements = reseat(parties, rooms, allowSplit);
  return parties.map((party) => {
    const seats = placements.get(party);
    return seats ? party.seats.map((seat) => seats.get(seat)) : null;
  });
}

/** Each party's new labels, or null. A party that begins with "hold" has not booked yet. */
function move(fromRows: string[], toRows: string[], parties: string[], options?) {
  const from = drawn(fromRows);
  const made = parties.map((labels) => ({
    booking: labels.startsWith('hold') ? undefined : { tickets: [] },
    seats: pick(from, labels.replace('hold ', '')),
  }));
  return place(from, drawn(toRows), made, options).map(named);
}

test.each([
  [
    'a twin hall changes no label',
    ['....', '....'],
    ['....', '....'],
    ['A2 A3', 'B4'],
    ['A2 A3', 'B4'],
  ],
  [
    'the back corner stays the back corner',
    ['...', '...'],
    ['.....', '.....', '.....'],
    ['B3'],
    ['C5'],
  ],
  ['an aisle does not part a pair', ['......'], ['... ...'], ['A3 A4'], ['A2 A3']],
  ['a blocked seat is avoided', ['....'], ['x...'], ['A1 A2'], ['A2 A3']],
  [
    'a dear seat gets a dear seat',
    ['pp', '..'],
    ['..', 'pp'],
    ['B1 B2', 'A1 A2'],
    ['A1 A2', 'B1 B2'],
  ],
  ['a worse seat is better than none', ['pp'], ['..'], ['A1 A2'], ['A1 A2']],
  ['a sofa gets a sofa', ['[]..'], ['..[]'], ['A1 A2', 'A3 A4'], ['A3 A4', 'A1 A2']],
  ['nobody gets half a sofa', ['...'], ['[].'], ['A1', 'A2'], ['A3', null]],
  ['a space goes with its companion', ['WC..'], ['....', '..CW'], ['A1 A2'], ['B4 B3']],
  [
    'a companion behind the space comes too',
    ['W...', 'C...'],
    ['..CW', '....'],
    ['A1 B1'],
    ['A4 A3'],
  ],
  ['a wheelchair gets no seat', ['W.'], ['..'], ['A1'], [null]],
  ['nobody else gets a space', ['..'], ['W.'], ['A1', 'A2'], [null, 'A2']],
  ['a party is not split unasked', ['....'], ['..', '..'], ['A1 A2 A3'], [null]],
  ['a booking goes before a hold', ['....'], ['..'], ['A1', 'hold A2 A3'], ['A1', null]],
  [
    'a full hall is repacked',
    ['.......'],
    ['... ....'],
    ['A1 A2', 'A3 A4 A5', 'A6 A7'],
    ['A4 A5', 'A1 A2 A3', 'A6 A7'],
  ],
])('%s', (_, from, to, parties, expected) => {
  expect(move(from, to, parties)).toEqual(expected);
});

test('a party is split if that is allowed, and only then', () => {
  const [seats] = move(['....'], ['..', '..'], ['A1 A2 A3'], { allowSplit: true });
  expect(seats.split(' ')).toHaveLength(3);
  expect(move(['....'], ['..', '...'], ['A1 A2 A3'], { allowSplit: true })).toEqual(['B1 B2 B3']);
});

test('in their own hall, only those whose seats are gone move', () => {
  const parties = ['A1 A2', 'B3 B4'];
  const moved = move(['....', '....'], ['......', '...'], parties, { hasSameSeats: true });
  expect(moved).toEqual(['A1 A2', 'B2 B3']);
});

test('a hall that is 80% full fits into another of its size, with every party together', () => {
  const rows = (count: number, row: string) => Array(count).fill(row);
  const halls = [
    rows(10, '....................'),
    rows(10, '.... ............ ....'),
    rows(20, '..... .....'),
    [...rows(12, '....... .......'), ...rows(2, '[][][][] [][][][]')],
  ].map((hall) => drawn(hall));
  const hall = fc.constantFrom(...halls);
  const sizes = fc.infiniteStream(fc.constantFrom(1, 2, 2, 2, 2, 3, 3, 4, 4, 5));

  const fits = fc.property(hall, hall, sizes, (from, to, sizes) => {
    const parties = [];
    let [seats, size, sold] = [[], 0, 0];
    for (const unit of from.layout.units) {
      if (!unit.joined || seats.length + unit.seats.length > size) {
        if (sold + seats.length > 160) break;
        if (seats.length > 0) parties.push({ booking: { tickets: [] }, seats });
        [seats, size, sold] = [[], sizes.next().value, sold + seats.length];
      }
      seats.push(...unit.seats);
    }
    const placed = place(from, to, parties);
    expect(sold).toBeGreaterThan(155);
    expect(placed).not.toContain(null);
    expect(new Set(placed.flat()).size).toBe(sold);
    for (const party of placed) {
      expect(piecesOf(to.layout, party)).toHaveLength(1);
      expect(missingFromGroups(to.layout, party)).toEqual([]);
    }
  });
  fc.assert(fits, { seed: 1, numRuns: 30 });
});
