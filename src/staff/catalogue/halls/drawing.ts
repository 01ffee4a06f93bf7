import { Problem } from '../../api.ts';
import type { DrawnSeatFragment as Seat } from '../../generated/operations.ts';

const MOST_SEATS = 5000;

interface Rows {
  readonly count: number;
  /** The seats between the aisles, from the left, as typed: "4, 10, 4". */
  readonly blocks: string;
  readonly isNumberedFromRight: boolean;
}

/** Rows A, B, C and so on, from the screen back. */
export function drawRows({ count, blocks, isNumberedFromRight }: Rows): Seat[] {
  if (!/^[1-9]\d*([\s,;+]+[1-9]\d*)*[\s,;]*$/.test(blocks)) {
    throw new Problem('Must be numbers of seats, such as 4, 10, 4', 'blocks');
  }
  const sizes = (blocks.match(/\d+/g) ?? []).map(Number);
  const width = sizes.reduce((total, size) => total + size);
  if (width * count > MOST_SEATS) throw new Problem(`A hall has at most ${MOST_SEATS} seats.`);
  const xs = sizes
    .flatMap((size, aisles) => Array<number>(size).fill(aisles))
    .map((aisles, place) => place + aisles);
  return Array.from({ length: count }, (_, y) =>
    xs.map((x, place) => {
      const number = String(isNumberedFromRight ? width - place : place + 1);
      return newSeat({ section: null, row: rowName(y), number, x, y, category: 'Standard' });
    }),
  ).flat();
}

/** An edit of the drawing, given the seats that are picked. */
export type Tool = (seats: readonly Seat[], picked: readonly Seat[]) => Seat[];

export function mark(marks: Partial<Pick<Seat, 'category' | 'access' | 'group'>>): Tool {
  return (seats, picked) => seats.map((it) => (picked.includes(it) ? { ...it, ...marks } : it));
}

export const remove: Tool = (seats, picked) => {
  if (picked.length === seats.length) throw new Problem('A hall needs at least one seat.');
  return seats.filter((seat) => !picked.includes(seat));
};

/** Joins the picked seats of each row into one sofa. */
export const joinAsSofa: Tool = (seats, picked) =>
  seats.map((seat) => {
    if (!picked.includes(seat)) return seat;
    const sofa = picked.filter((other) => isInRowOf(seat, other));
    if (sofa.length < 2) throw new Problem('A sofa needs two or more seats of one row.');
    return { ...seat, group: unusedGroup(seats, sofa[0]?.label ?? '') };
  });

/** Puts a new seat beside each picked one that ends its row, numbered after the row's highest. */
export const addAtRowEnd: Tool = (seats, picked) => {
  const drawn = [...seats];
  for (const seat of picked) {
    const row = drawn.filter((other) => isInRowOf(seat, other));
    const side = [1, -1].find((way) => row.every((other) => (other.x - seat.x) * way <= 0));
    if (side === undefined) throw new Problem(`${seat.label} is not at the end of its row.`);
    const number = String(Math.max(...row.map((other) => parseInt(other.number) || 0)) + 1);
    drawn.push(newSeat({ ...seat, number, x: seat.x + side }));
  }
  return drawn;
};

/** Opens a walkway behind the last picked row. */
export const addWalkway: Tool = (seats, picked) => {
  const edge = Math.max(...picked.map(({ y }) => y));
  return seats.map((seat) => (seat.y > edge ? { ...seat, y: seat.y + 1 } : seat));
};

/** Adds a row like the last one behind it, under the first name that no row has. */
export function addBackRow(seats: readonly Seat[]): Seat[] {
  const last = seats.reduce((back, seat) => (seat.y > back.y ? seat : back));
  const names = new Set(seats.map((seat) => seat.row.toUpperCase()));
  const nameAt = /^\d+$/.test(last.row) ? (index: number): string => String(index + 1) : rowName;
  let index = names.size;
  while (names.has(nameAt(index))) index++;
  const model = seats.filter((seat) => isInRowOf(last, seat));
  return [
    ...seats,
    ...model.map((seat) => newSeat({ ...seat, row: nameAt(index), y: seat.y + 1 })),
  ];
}

export function isInRowOf(seat: Seat, other: Seat): boolean {
  return seat.section === other.section && seat.row === other.row;
}

function unusedGroup(seats: readonly Seat[], name: string): string {
  return seats.some(({ group }) => group === name) ? unusedGroup(seats, `${name}+`) : name;
}

function newSeat(place: Omit<Seat, 'label' | 'access' | 'group'>): Seat {
  const { section, row, number } = place;
  const label = `${section === null ? '' : `${section} `}${row}${/\d$/.test(row) ? '-' : ''}${number}`;
  return { ...place, label, access: 'STANDARD', group: null };
}

/** A to Z, then AA, AB and so on. */
function rowName(index: number): string {
  const letter = String.fromCharCode(65 + (index % 26));
  return index < 26 ? letter : rowName(Math.floor(index / 26) - 1) + letter;
}
