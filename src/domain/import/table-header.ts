import { InvalidFile, invalidFile } from './problems.ts';

/** Each column that is read, with the headings that people give it. The first is the usual one. */
type Headings<Column extends string> = Record<Column, readonly [string, ...string[]]>;

export interface TableForm<Column extends string> {
  readonly headings: Headings<Column>;
  readonly required: readonly Column[];
  readonly maxRows: number;
  /** Matches a first cell that is data even if it stands alone and begins as a comment does. */
  readonly notAComment?: RegExp;
}

export interface HeaderLine {
  readonly line: number;
  readonly delimiter: string;
  /** The text from the header on. */
  readonly body: string;
}

const DELIMITERS = [',', ';', '\t', '|'];
const MAX_LINES_ABOVE = 50;
export const MAX_COLUMNS = 500;

/** Finds the header: the line and delimiter that yield the most known headings. */
export function findHeader<Column extends string>(
  text: string,
  form: TableForm<Column>,
): HeaderLine | null {
  let best: HeaderLine | null = null;
  let most = 1;
  let offset = 0;
  for (const [index, line] of text.split('\n', MAX_LINES_ABOVE + 1).entries()) {
    for (const delimiter of DELIMITERS) {
      const cells = line.split(delimiter, MAX_COLUMNS);
      const known = new Set(cells.flatMap((cell) => columnOf(cell, form) ?? [])).size;
      if (known <= most) continue;
      most = known;
      best = { line: index + 1, delimiter, body: text.slice(offset) };
    }
    offset += line.length + 1;
  }
  return best;
}

export function noHeader<Column extends string>(form: TableForm<Column>): InvalidFile {
  const names = form.required.map((column) => form.headings[column][0]).join(', ');
  return invalidFile(`There is no header: a line that names the columns, with at least ${names}.`);
}

/** Where each known column stands, from 0. */
export function placeColumns<Column extends string>(
  cells: readonly string[],
  line: number,
  form: TableForm<Column>,
): Map<Column, number> | InvalidFile {
  const places = new Map<Column, number>();
  const problems = [];
  for (const [place, cell] of cells.slice(0, MAX_COLUMNS).entries()) {
    const column = columnOf(cell, form);
    if (!column) continue;
    const earlier = places.get(column);
    if (earlier !== undefined) {
      const message = `Columns ${earlier + 1} and ${place + 1} both give the ${form.headings[column][0]}. Rename one.`;
      problems.push({ line, column: place + 1, message });
    }
    places.set(column, earlier ?? place);
  }
  for (const column of form.required.filter((name) => !places.has(name))) {
    const message = `There is no column called ${form.headings[column].join(', or ')}.`;
    problems.push({ line, column: null, message });
  }
  return problems.length > 0 ? new InvalidFile(problems) : places;
}

function columnOf<Column extends string>(
  cell: string,
  { headings }: TableForm<Column>,
): Column | undefined {
  // A unit may follow, as in "Runtime (min)".
  const key = wordKey(cell.slice(0, 100).replace(/\(.*\)/, ''));
  const columns = Object.keys(headings) as Column[];
  return columns.find((column) => headings[column].some((heading) => wordKey(heading) === key));
}

/** What is left of a heading or a code once case, spaces and punctuation are ignored. */
export function wordKey(words: string): string {
  return words
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}
