import { describe, expect, test } from 'vitest';
import { planSeats, seatPlanProblems } from '../../src/domain/seating/seat-plan.ts';
import { wordRefusal } from '../../src/messages/words.ts';
import { floorOf, grid, named } from './drawn-hall.ts';

const seat = (fields) => ({ row: 'A', number: '1', x: 0, y: 0, ...fields });

describe('planning seats', () => {
  test('labels are section, row and number, with a hyphen after a row that ends in a digit', () => {
    const seats = planSeats([
      seat({ row: ' D ', number: '4' }),
      seat({ row: '11', y: 1 }),
      seat({ row: 'D', number: '4', section: 'Balcony', y: 2 }),
    ]);
    expect(seats.map(({ label }) => label)).toEqual(['D4', '11-1', 'Balcony D4']);
  });

  test('null and blank optional fields take their defaults', () => {
    const [planned] = planSeats([seat({ section: ' ', category: null, access: null, group: '' })]);
    expect(planned).toMatchObject({
      section: null,
      category: 'Standard',
      access: 'STANDARD',
      group: null,
    });
  });

  test('seats are indexed from the screen back and from the left, whatever their numbers', () => {
    const seats = planSeats([
      seat({ row: 'A', y: 1 }),
      seat({ row: 'B', number: '1', x: 1, y: 0 }),
      seat({ row: 'B', number: '2', x: 0, y: 0.3 }),
    ]);
    expect(named(seats)).toBe('B2 B1 A1');
    expect(seats.map(({ index }) => index)).toEqual([0, 1, 2]);
  });

  test.each([
    [{ row: 'a', number: ' 1' }, 'seats[1].number: two seats have the label a1'],
    [{ row: 'B\0' }, 'seats[1].row: must not contain a NUL character'],
    [{ group: '\0' }, 'seats[1].group: must not contain a NUL character'],
    [{ number: ' ' }, 'seats[1].number: must not be empty'],
    [{ x: NaN }, 'seats[1].x: must be a number'],
    [{ y: Infinity }, 'seats[1].y: must be a number'],
    [{ y: 1e300 }, 'seats[1].y: must be a number'],
    [{ x: 0.01 }, 'seats[1].x: A2 stands on the same spot as A1'],
    [{ access: 'VIP' }, 'seats[1].access: must be STANDARD, WHEELCHAIR or COMPANION'],
  ])('a second seat with %o is refused', (fields, message) => {
    const refusal = planSeats([seat(), seat({ number: '2', x: 1, ...fields })]);
    expect(wordRefusal(refusal)).toContain(message);
  });

  test('a hall has from 1 to 5,000 seats', () => {
    expect(planSeats(grid(50, 100))).toHaveLength(5000);
    expect(planSeats(grid(3, 1667))).toMatchObject({ code: 'INVALID_INPUT', field: 'seats' });
    expect(planSeats([])).toMatchObject({ code: 'INVALID_INPUT', field: 'seats' });
  });

  test('an importer is told of every problem', () => {
    const problems = seatPlanProblems([seat(), seat({ row: '', x: NaN }), seat({ x: 5 })]);
    expect(problems.map(({ position, field }) => `${position} ${field}`)).toEqual([
      '1 row',
      '1 x',
      '2 number',
    ]);
  });
});

describe('the layout', () => {
  const neighbours = ({ layout }, label) =>
    [layout.before(layout.find(label)), layout.after(layout.find(label))]
      .flatMap((other) => other?.label ?? [])
      .sort();

  test('a label is found whatever its case and spaces', () => {
    const { layout } = floorOf([seat({ section: 'Großer Saal', row: 'É' })]);
    expect(layout.find(' großersaal e\u0301 1')).toBe(layout.seats[0]);
    expect(layout.find('É1')).toBeUndefined();
  });

  test('neighbours stand less than 1.5 apart, whatever their numbers', () => {
    const positions = { 1: -0.6, 7: 0.8, 2: 2.3 };
    const floor = floorOf(Object.entries(positions).map(([number, x]) => seat({ number, x })));
    expect(neighbours(floor, 'A7')).toEqual(['A1']);
  });

  test('neighbours share a section and a row', () => {
    const floor = floorOf([seat(), seat({ row: 'B', x: 1 }), seat({ section: 'Side', x: -1 })]);
    expect(neighbours(floor, 'A1')).toEqual([]);
  });

  test('a row that bends back on itself is followed round the bend', () => {
    const horseshoe = Array.from({ length: 20 }, (_, n) =>
      seat({ number: String(n), x: 4 * Math.cos(n / 4 - 0.8), y: 4 * Math.sin(n / 4 - 0.8) }),
    );
    const floor = floorOf(horseshoe);
    for (let n = 1; n < 19; n++) {
      expect(neighbours(floor, `A${n}`)).toEqual([`A${n - 1}`, `A${n + 1}`].sort());
    }
  });
});
