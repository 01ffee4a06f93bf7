import fc from 'fast-check';
import { expect, test } from 'vitest';
import { placeAfterKey } from '../../packages/usher-react/src/map/keys.ts';
import { layOut, PITCH } from '../../packages/usher-react/src/map/layout.ts';
import { grid } from '../support/fixtures.ts';

const seatsOf = (seats: object[], more = {}) =>
  seats.map((seat) => ({ category: 'Standard', access: 'STANDARD', ...seat, ...more }));

test('an aisle keeps its width, and a vast empty floor does not', () => {
  const seats = [-100_000, 0, 1, 3].map((x, n) => ({ row: 'A', number: String(n), x, y: 7 }));
  const xs = layOut(seatsOf(seats)).rows[0].map(({ x }) => x / PITCH);
  expect(xs.map((x) => x - xs[0])).toEqual([0, 4, 5, 7]);
});

test('sections that each count from their own corner are drawn apart, with their names', () => {
  const { rows, sectionNames } = layOut([
    ...seatsOf(grid(2, 4), { section: 'Stalls' }),
    ...seatsOf(grid(2, 4), { section: 'Balcony' }),
  ]);
  expect(rows.map(([{ seat }]) => seat.section + seat.row).join()).toBe(
    'StallsA,StallsB,BalconyA,BalconyB',
  );
  expect(sectionNames[1].text).toBe('Balcony');
  expect(sectionNames[1].y).toBeGreaterThan(rows[1][0].y + PITCH / 2);
});

test('in any hall, every seat is inside the drawing and the right arrow reaches it', () => {
  const position = fc.integer({ min: -400, max: 400 }).map((quarters) => quarters / 4);
  const seat = fc.record({
    section: fc.constantFrom(null, 'Box'),
    row: fc.constantFrom('A', 'B', 'C'),
    x: position,
    y: position,
  });
  const property = fc.property(fc.array(seat, { minLength: 1, maxLength: 30 }), (seats) => {
    const layout = layOut(seatsOf(seats));
    const reached = new Set([layout.rows[0][0]]);
    for (const place of reached) {
      expect(Math.min(place.x, place.y)).toBeGreaterThan(PITCH / 2);
      expect(Math.min(layout.width - place.x, layout.height - place.y)).toBeGreaterThan(PITCH / 2);
      reached.add(placeAfterKey(layout, place, { key: 'ArrowRight', ctrlKey: false }));
    }
    expect(reached.size).toBe(seats.length);
  });
  fc.assert(property, { seed: 1 });
});
