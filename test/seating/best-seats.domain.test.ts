import { describe, expect, test } from 'vitest';
import { bestSeats } from '../../src/domain/seating/best-seats.ts';
import { nearestSeats } from '../../src/domain/seating/nearest-seats.ts';
import { gapsLeft } from '../../src/domain/seating/rules.ts';
import { drawn, floorOf, grid, named, pick, wish } from './drawn-hall.ts';

const best = (rows, count, options) => named(bestSeats(drawn(rows), wish(count, options)));
const split = { allowSplit: true };

describe('best seats', () => {
  test('they are in the centre, two thirds of the way back', () => {
    expect(best(Array(7).fill('........'), 2)).toBe('E4 E5');
  });

  test('a worse view is better than a gap, even for staff', () => {
    const rows = ['..xxxxx', 'xxxxxxx', 'xx...xx', 'xxxxxxx'];
    expect(named(bestSeats(drawn(rows, { allowSingleGaps: true }), wish(2)))).toBe('A1 A2');
  });

  test('in a busy hall a couple takes a free pair and leaves the long stretch for a family', () => {
    expect(best(['..xxxxxx', 'xx.....x'], 2)).toBe('A1 A2');
  });

  test('a party does not sit across an aisle unless it may be split', () => {
    expect(best(['.. ..'], 4)).toBeNull();
    expect(best(['.. ..'], 4, split)).toBe('A1 A2 A3 A4');
  });

  test('permission to split is used only when the party cannot sit together', () => {
    expect(best(['... . .'], 2, split)).toBe('A2 A3');
  });

  test('the pieces of a split party are few and near each other', () => {
    expect(best(['..xxxxxxxx', '...xxxxxxx', 'xxxx.x.x..', 'xxxxxxxxxx'], 5, split)).toBe(
      'A1 A2 B1 B2 B3',
    );
  });

  test('only accepted categories are offered', () => {
    expect(best(['pp....'], 2, { accepts: (category) => category === 'Premium' })).toBe('A1 A2');
  });

  test('sofas go whole, so an odd party needs an odd seat', () => {
    expect(best(['[][][]'], 3, split)).toBeNull();
    expect(best(['[][].'], 3)).toBe('A3 A4 A5');
    expect(best(['[] [=] []'], 4, split)).toBe('A1 A2 A6 A7');
  });

  test('a box two rows deep seats a party together', () => {
    expect(best(['11 ..', '11 ..'], 4)).toBe('A1 A2 B1 B2');
  });

  test('access seats are never given unasked, even on general sale', () => {
    expect(bestSeats(drawn(['WCxxxC'], { companionsOnSale: true }), wish(1, split))).toBeNull();
  });

  test('a party of 1,000 gets a compact block with no gaps', () => {
    const floor = floorOf(grid(50, 100));
    const seats = bestSeats(floor, wish(1000, split));
    expect(new Set(seats).size).toBe(1000);
    expect(new Set(seats.map(({ y }) => y)).size).toBe(10);
    expect(seats.at(-1).y - seats[0].y).toBe(9);
    expect(gapsLeft(floor, seats)).toEqual([]);
  });
});

describe('best seats with wheelchair spaces', () => {
  const spaces = (wheelchairSpaces, options) => ({ wheelchairSpaces, ...options });

  test('the companion seat is used before an ordinary one', () => {
    expect(best(['CW......'], 2, spaces(1))).toBe('A1 A2');
    expect(best(['CW......'], 3, spaces(1))).toBe('A1 A2 A3');
  });

  test("another space's companion seat is left for it", () => {
    expect(best(['WC..CW'], 5, spaces(1, split))).toBeNull();
  });

  test('a space that stands apart goes with the seats around it', () => {
    expect(best(['W', 'C.....'], 2, spaces(1))).toBe('A1 B1');
  });

  test('two spaces that face each other over an aisle count as together', () => {
    expect(best(['..CW WC..'], 4, spaces(2))).toBe('A3 A4 A5 A6');
  });

  test('the rest of the party sits further off only with permission', () => {
    expect(best(['WC    ..'], 4, spaces(1))).toBeNull();
    expect(best(['WC    ..'], 4, spaces(1, split))).toBe('A1 A2 A3 A4');
  });

  test('ordinary seats never stand in for a space', () => {
    expect(best(['Wc.w....'], 2, spaces(2, split))).toBeNull();
  });
});

describe('nearest seats', () => {
  function nearest(rows, labels, sells = () => true) {
    const floor = drawn(rows, { sells });
    return named(nearestSeats(floor, pick(floor, labels)));
  }

  test('a party that leaves a gap is moved along by one', () => {
    expect(nearest(['........', '........'], 'A2 A3')).toBe('A1 A2');
  });

  test('taken seats are replaced by the closest in an accepted category', () => {
    const rows = ['xxxx..', 'ppxxxx'];
    expect(nearest(rows, 'A1 A2')).toBe('B1 B2');
    expect(nearest(rows, 'A1 A2', (category) => category === 'Standard')).toBe('A5 A6');
  });

  test('a party that sat together is not offered separate seats', () => {
    expect(nearest(['.x.x.'], 'A1 A2')).toBeNull();
  });

  test('a party in two pieces keeps the piece that is free', () => {
    expect(nearest(['....xx', 'xxxxxx', 'xxxxxx', 'xx..xx'], 'A1 A2 D1 D2')).toBe('A1 A2 D3 D4');
  });

  test('a wheelchair party gets another space, and nobody else does', () => {
    expect(nearest(['wc....CW'], 'A1 A2')).toBe('A7 A8');
    expect(nearest(['xxCW..'], 'A1 A2')).toBe('A5 A6');
  });
});
