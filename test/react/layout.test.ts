import fc from 'fast-check';
import { expect, test } from 'vitest';
import { placeAfterKey } from '../../packages/usher-react/src/map/keys.ts';
import { layOut, namesAtEdge, PITCH } from '../../packages/usher-react/src/map/layout.ts';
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

/** Rows that bow towards the screen at their ends, and grow longer to the back. */
const CURVED = [8, 12, 16].flatMap((length, row) =>
  Array.from({ length }, (_, n) => {
    const x = n - (length - 1) / 2;
    const group = `${row} ${Math.floor(n / 2)}`;
    return { row: 'ABC'[row], number: String(n + 1), x, y: row * 1.2 - x ** 2 / 30, group };
  }),
);

test("a curved row's names are at its ends, and level with it wherever the hall is panned to", () => {
  const layout = layOut(seatsOf(CURVED));
  const middle = layout.width / 2;
  for (const row of layout.rows) {
    const isOwn = ({ text }) => text === row[0].seat.row;
    const names = layout.rowNames.filter(isOwn);
    expect(names.map(({ x }) => x)).toEqual([row[0].x - PITCH, row.at(-1).x + PITCH]);
    expect(names[0].y).toBeLessThan(row[0].y);
    expect(namesAtEdge(layout, middle).find(isOwn).y).toBe(row[row.length / 2].y);
  }
});

test("in any hall, no row's name covers a seat", () => {
  const position = fc.integer({ min: 0, max: 40 }).map((quarters) => quarters / 4);
  const seat = fc.record({ row: fc.constantFrom('A', 'B', 'C'), x: position, y: position });
  const property = fc.property(fc.array(seat, { minLength: 1, maxLength: 30 }), (seats) => {
    const { rows, rowNames } = layOut(seatsOf(seats));
    return rowNames.every((name) =>
      rows.flat().every(({ x, y }) => Math.hypot(x - name.x, y - name.y) > 0.65 * PITCH),
    );
  });
  fc.assert(property, { seed: 1 });
});

test('the halves of a sofa in a curved row turn so that they meet', () => {
  const [left, right] = layOut(seatsOf(CURVED)).rows.at(-1);
  const endOf = ({ x, y, tilt }, reach: number) => {
    const angle = (tilt * Math.PI) / 180;
    return [x + reach * Math.cos(angle), y + reach * Math.sin(angle)].map((n) => n.toFixed(3));
  };
  expect(left.y).not.toBe(right.y);
  expect(endOf(left, left.joins[1])).toEqual(endOf(right, -right.joins[0]));
});
