import { buildLayout } from '../../src/domain/seating/layout.ts';
import { planSeats } from '../../src/domain/seating/seat-plan.ts';
import { InvalidInput } from '../../src/domain/refusal.ts';
import { wordRefusal } from '../../src/messages/words.ts';

const ACCESS = { W: 'WHEELCHAIR', w: 'WHEELCHAIR', C: 'COMPANION', c: 'COMPANION' };

/** An empty hall from seats as `createHall` takes them. */
export function floorOf(input, options = {}) {
  const seats = planSeats(input);
  if (seats instanceof InvalidInput) throw new Error(wordRefusal(seats));
  const free = new Uint8Array(seats.length).fill(1);
  return {
    layout: buildLayout(seats),
    free,
    allowSingleGaps: false,
    companionsOnSale: false,
    sells: () => true,
    ...options,
  };
}

/**
 * A hall from a drawing, screen at the top. Rows are lettered and seats numbered from the left.
 *
 *     .  free      x  taken        p    premium        (a space is an aisle)
 *     W  space     C  companion    w c  the same, taken
 *     [] sofa      [=] sofa for three                  1 to 9: a group of any shape
 */
export function drawn(rows, options) {
  let sofas = 0;
  const input = rows.flatMap((line, y) => {
    let number = 0;
    return [...line].flatMap((mark, x) => {
      if (mark === ' ') return [];
      if (mark === '[') sofas += 1;
      return {
        row: String.fromCharCode(65 + y),
        number: String(++number),
        x,
        y,
        category: mark === 'p' ? 'Premium' : null,
        access: ACCESS[mark],
        group: '[=]'.includes(mark) ? `sofa ${sofas}` : /\d/.test(mark) ? mark : null,
      };
    });
  });
  const floor = floorOf(input, options);
  for (const { index, x, y } of floor.layout.seats) {
    if ('xwc'.includes(rows[y][x])) floor.free[index] = 0;
  }
  return floor;
}

export function pick(floor, labels) {
  return labels.split(' ').map((label) => floor.layout.find(label));
}

export function named(seats) {
  return seats && seats.map((seat) => seat.label).join(' ');
}

export function take(floor, seats) {
  for (const seat of seats) floor.free[seat.index] = 0;
}

export function wish(count, options) {
  return { count, wheelchairSpaces: 0, allowSplit: false, accepts: () => true, ...options };
}

/** Rows of equal length with no aisle. */
export function grid(rows, width) {
  return Array.from({ length: rows * width }, (_, n) => {
    const [x, y] = [n % width, Math.floor(n / width)];
    return { row: String(y + 1), number: String(x + 1), x, y };
  });
}
