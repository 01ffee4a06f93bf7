import { InvalidInput } from '../src/domain/refusal.ts';
import { bestSeats } from '../src/domain/seating/best-seats.ts';
import type { Floor } from '../src/domain/seating/floor.ts';
import { buildLayout, type Layout } from '../src/domain/seating/layout.ts';
import { planSeats } from '../src/domain/seating/seat-plan.ts';
import { wordRefusal } from '../src/messages/words.ts';
import { median, printTable, withSpread } from './support/figures.ts';

const ROUNDS = 7;

/** Sells out each hall to parties of one to five, in turns, so that a busy machine slows both. */
export function benchBestSeats(): void {
  const small = hallOf(20, 25);
  const large = hallOf(50, 100);
  const smallTimes: number[] = [];
  const largeTimes: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    smallTimes.push(median(Array.from({ length: 20 }, () => microsecondsToSearch(small))));
    largeTimes.push(microsecondsToSearch(large));
  }
  printTable('One search for the best seats', [
    {
      '500 seats, µs': withSpread(smallTimes),
      '5,000 seats, µs': withSpread(largeTimes),
      Ratio: median(largeTimes) / median(smallTimes),
    },
  ]);
}

/** Three blocks, with an aisle a fifth of the way in from each wall. */
function hallOf(rows: number, width: number): Layout {
  const seats = planSeats(
    Array.from({ length: rows * width }, (_, n) => {
      const [place, y] = [n % width, Math.floor(n / width)];
      const aisles = Number(place >= width * 0.2) + Number(place >= width * 0.8);
      return { row: String(y + 1), number: String(place + 1), x: place + aisles, y };
    }),
  );
  if (seats instanceof InvalidInput) throw new Error(wordRefusal(seats));
  return buildLayout(seats);
}

function microsecondsToSearch(layout: Layout): number {
  const free = new Uint8Array(layout.seats.length).fill(1);
  const floor: Floor = {
    layout,
    free,
    allowSingleGaps: false,
    companionsOnSale: false,
    sells: () => true,
  };
  const accepts = (category: string): boolean => category === 'Standard';
  let searches = 0;
  const started = performance.now();
  for (let asked = 0; asked < free.length; searches++) {
    const count = 1 + (searches % 5);
    asked += count;
    const seats = bestSeats(floor, { count, wheelchairSpaces: 0, allowSplit: false, accepts });
    for (const seat of seats ?? []) free[seat.index] = 0;
  }
  return ((performance.now() - started) * 1000) / searches;
}
