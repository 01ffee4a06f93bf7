import { groupBy } from '../domain/collections.ts';
import { centreOf } from '../domain/seating/geometry.ts';
import { rowKey } from '../domain/seating/labels.ts';
import type { Seat } from '../domain/seating/seat.ts';
import { runsOf } from '../domain/seating/runs.ts';
import { aligned } from './output.ts';

const CATEGORY_MARKS = 'ox+*#%@&';
const ACCESS_MARKS = { STANDARD: null, WHEELCHAIR: 'W', COMPANION: 'C' };
const MAX_WIDTH = 200;
/** Rows this many seat widths apart have a walkway between them. */
const WALKWAY = 1.9;

/** A line for each row, seen from the back, with the numbers of each run of neighbours beside it. */
export function drawHall(seats: readonly Seat[]): string[] {
  const categories = [...new Set(seats.map((seat) => seat.category))];
  const markOf = (category: string): string => CATEGORY_MARKS[categories.indexOf(category)] ?? '?';
  const left = Math.min(...seats.map((seat) => seat.x));
  const span = Math.max(...seats.map((seat) => seat.x)) - left;
  const scale = Math.min(2, MAX_WIDTH / span);

  function drawRow(row: readonly Seat[]): string {
    return row.reduce((drawn, seat, at) => {
      const column = Math.max(Math.round((seat.x - left) * scale), at > 0 ? drawn.length + 1 : 0);
      const filler = seat.group !== null && seat.group === row[at - 1]?.group ? '=' : ' ';
      return drawn.padEnd(column, filler) + (ACCESS_MARKS[seat.access] ?? markOf(seat.category));
    }, '');
  }

  const width = Math.round(span * scale) + 1;
  const screen = ' screen '.padStart((width + 8) / 2, '─').padEnd(width, '─');
  const rows = [...groupBy(seats, rowKey).values()];
  const lines = rows.flatMap((row, at) => {
    const [first, before] = [row[0], rows[at - 1]];
    const isApart =
      !before ||
      before[0]?.section !== first?.section ||
      centreOf(row).y - centreOf(before).y >= WALKWAY;
    const line = [[first?.section, first?.row].join(' ').trim(), drawRow(row), numbersOf(row)];
    return isApart ? [['', '', ''], line] : [line];
  });
  return [...aligned([['', screen, ''], ...lines]), '', legend(seats, categories, markOf)];
}

function numbersOf(row: readonly Seat[]): string {
  return runsOf(row)
    .sort((a, b) => centreOf(a).x - centreOf(b).x)
    .map((run) => [...new Set([run[0]?.number, run.at(-1)?.number])].join('-'))
    .join(' ');
}

function legend(
  seats: readonly Seat[],
  categories: readonly string[],
  markOf: (category: string) => string,
): string {
  const entry = (name: string, fits: (seat: Seat) => boolean): string[] => {
    const { length } = seats.filter(fits);
    return length > 0 ? [`${name} (${length})`] : [];
  };
  return [
    ...categories.flatMap((name) =>
      entry(`${markOf(name)} ${name}`, (seat) => seat.category === name),
    ),
    ...entry('W wheelchair space', (seat) => seat.access === 'WHEELCHAIR'),
    ...entry('C companion seat', (seat) => seat.access === 'COMPANION'),
    ...entry('= sold together', (seat) => seat.group !== null),
  ].join('   ');
}
