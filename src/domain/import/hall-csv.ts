import { text } from '../input.ts';
import type { SeatAccess } from '../seating/seat.ts';
import { MAX_SEATS } from '../seating/seat-plan.ts';
import { cell, decimal, withoutZeroFraction } from './cells.ts';
import type { DraftSeat, HallDraft } from './hall-draft.ts';
import { InvalidFile } from './problems.ts';
import { wordKey, type TableForm } from './table-header.ts';
import { readTable, type Pause, type Row } from './table.ts';

type Column = Exclude<keyof DraftSeat, 'placeOf'>;

export const HALL_TABLE: TableForm<Column> = {
  headings: {
    row: ['row', 'row name', 'row number', 'row label'],
    number: ['number', 'seat', 'seat number', 'seat no', 'no'],
    x: ['x', 'x position'],
    y: ['y', 'y position'],
    section: ['section', 'zone', 'area'],
    category: ['category', 'seat category', 'price category', 'seat type'],
    access: ['access', 'accessibility'],
    group: ['group', 'sofa'],
  },
  required: ['row', 'number', 'x', 'y'],
  maxRows: MAX_SEATS,
};

const ACCESS_WORDS = new Map<string, SeatAccess>([
  ['', 'STANDARD'],
  ['standard', 'STANDARD'],
  ['none', 'STANDARD'],
  ['na', 'STANDARD'],
  ['wheelchair', 'WHEELCHAIR'],
  ['wheelchairspace', 'WHEELCHAIR'],
  ['companion', 'COMPANION'],
  ['companionseat', 'COMPANION'],
]);

const name = text(40).transform((given) => withoutZeroFraction(given.normalize('NFKC')));
const accessWord = cell(
  'must be wheelchair, companion or empty',
  (word) => ACCESS_WORDS.get(wordKey(word)) ?? null,
);

/** Reads a CSV file that has one seat in each row. */
export async function readHallCsv(file: string, pause: Pause): Promise<HallDraft | InvalidFile> {
  const table = await readTable(file, HALL_TABLE, pause);
  if (table instanceof InvalidFile) return table;
  const { rows, problems, warnings } = table;
  return { seats: rows.flatMap((row) => readSeat(row) ?? []), problems, warnings };
}

function readSeat(cells: Row<Column>): DraftSeat | null {
  const [row, number] = [cells.read('row', name), cells.read('number', name)];
  const [x, y] = [cells.read('x', decimal), cells.read('y', decimal)];
  const access = cells.read('access', accessWord);
  if (row == null || number == null || x == null || y == null) return null;
  // "-", "n/a" and "null" mean empty. As a group's name, one would join every seat in the hall.
  const optional = (column: Column): string => cells.text(column).replace(/^(-|#?n\/a|null)$/i, '');
  return {
    ...{ row, number, x, y, access },
    section: optional('section'),
    category: optional('category'),
    group: optional('group'),
    placeOf: (field) => cells.placeOf(field as Column),
  };
}
