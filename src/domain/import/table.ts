import { CsvError, parse } from 'csv-parse';
import type { z } from 'zod';
import {
  InvalidFile,
  invalidFile,
  quoted,
  type ImportOption,
  type Place,
  type FileProblem,
} from './problems.ts';
import { findHeader, MAX_COLUMNS, noHeader, placeColumns } from './table-header.ts';
import type { HeaderLine, TableForm } from './table-header.ts';

/** Awaited between small pieces of long work, so that other work can have a turn. */
export type Pause = () => Promise<void>;

interface Line {
  readonly line: number;
  readonly cells: readonly string[];
}

const CHUNK_BYTES = 16 * 1024;

/** A CSV file's rows by column, and the problems found in them so far. */
class Table<Column extends string> {
  readonly rows: Row<Column>[] = [];
  readonly problems: FileProblem[] = [];
  /** Notes on what the import ignores in the file, such as an unknown column. */
  readonly warnings: FileProblem[] = [];

  constructor(
    readonly form: TableForm<Column>,
    readonly places: ReadonlyMap<Column, number>,
  ) {}
}

export class Row<Column extends string> {
  constructor(
    private readonly table: Table<Column>,
    readonly line: number,
    private readonly cells: readonly string[],
  ) {}

  /** Whether the file has the column at all. */
  has(column: Column): boolean {
    return this.table.places.has(column);
  }

  text(column: Column): string {
    return this.cells[this.table.places.get(column) ?? -1] ?? '';
  }

  /** Null for an empty cell. Undefined for a wrong one, which is added to the table's problems. */
  read<T>(column: Column, schema: z.ZodType<T, string>): T | null | undefined {
    const text = this.text(column);
    const { headings, required } = this.table.form;
    if (text === '' && !required.includes(column)) return null;
    const { success, data, error } = schema.safeParse(text);
    if (success) return data;
    const cause = text === '' ? 'is empty' : `${quoted(text)} ${error.issues[0]?.message ?? ''}`;
    this.table.problems.push(this.problem(column, `The ${headings[column][0]} ${cause}.`));
    return undefined;
  }

  placeOf(column: Column): Place {
    const place = this.table.places.get(column);
    return { line: this.line, column: place === undefined ? null : place + 1 };
  }

  problem(column: Column, message: string, option?: ImportOption): FileProblem {
    return { ...this.placeOf(column), message, ...(option && { option }) };
  }
}

/** Reads what `fileText` gave. Titles, blank rows and comments are passed over. */
export async function readTable<Column extends string>(
  text: string,
  form: TableForm<Column>,
  pause: Pause,
): Promise<Table<Column> | InvalidFile> {
  const found = findHeader(text, form);
  if (!found) return noHeader(form);
  const lines = await readLines(found, form, pause);
  if (lines instanceof InvalidFile) return lines;
  const header = lines.shift()?.cells ?? [];
  const places = placeColumns(header, found.line, form);
  if (places instanceof InvalidFile) return places;

  const table = new Table(form, places);
  for (const { line, cells } of lines) {
    // Printed reports repeat the header on every page.
    if (header.every((heading, place) => heading === cells[place])) continue;
    const stray = cells.findIndex((cell, place) => place >= header.length && cell !== '');
    if (stray < 0) {
      table.rows.push(new Row(table, line, cells));
    } else {
      const message = `The row has more cells than the header. Put quotes around a value that contains ${quoted(found.delimiter)}.`;
      table.problems.push({ line, column: stray + 1, message });
    }
  }
  table.warnings.push(...unreadColumns(header, found.line, lines, places));
  if (table.rows.length + table.problems.length > 0) return table;
  return invalidFile('There are no rows under the header.', { line: found.line, column: null });
}

/** Warns of each filled column that is not read, since its author may be counting on it. */
function unreadColumns(
  header: readonly string[],
  line: number,
  lines: readonly Line[],
  places: ReadonlyMap<string, number>,
): FileProblem[] {
  const read = new Set(places.values());
  return header.slice(0, MAX_COLUMNS).flatMap((heading, place) => {
    if (read.has(place) || !lines.some(({ cells }) => cells[place])) return [];
    const column = heading
      ? `The column ${quoted(heading)}`
      : `Column ${place + 1}, which has no heading,`;
    return { line, column: place + 1, message: `${column} is ignored.` };
  });
}

async function readLines(
  { body, delimiter, line: firstLine }: HeaderLine,
  { maxRows, notAComment }: Pick<TableForm<string>, 'maxRows' | 'notAComment'>,
  pause: Pause,
): Promise<Line[] | InvalidFile> {
  const lines: Line[] = [];
  const parser = parse({
    delimiter,
    ltrim: delimiter !== '\t',
    record_delimiter: '\n',
    relax_column_count: true,
    relax_quotes: true,
    skip_empty_lines: true,
    on_record: (record, info) => {
      const breaks = record.join('').split('\n').length - 1;
      const cells = record.map((cell) => cell.replace(/\s+/g, ' ').trim());
      if (hasContent(cells) || notAComment?.test(cells[0] ?? ''))
        lines.push({ line: firstLine + info.lines - 1 - breaks, cells });
      return null;
    },
  });
  const failure = new Promise((settle) => parser.on('error', settle).on('finish', settle));
  const bytes = Buffer.from(body);
  for (let at = 0; at < bytes.length && lines.length <= maxRows + 1; at += CHUNK_BYTES) {
    parser.write(bytes.subarray(at, at + CHUNK_BYTES));
    await pause();
  }
  parser.end();
  const error = await failure;

  if (lines.length > maxRows + 1) {
    return invalidFile(`The file has more than ${maxRows.toLocaleString('en')} rows.`);
  }
  if (!(error instanceof CsvError)) return lines;
  const place = {
    line: (lines.at(-1)?.line ?? firstLine - 1) + 1,
    column: Number(error.index) + 1,
  };
  return invalidFile('A quotation mark opens here and is never closed.', place);
}

/** False for a blank row, a rule such as "---", a comment or a spreadsheet's total. */
function hasContent([first = '', ...rest]: readonly string[]): boolean {
  const isBlank = (cell: string): boolean => /^[-=_*]*$/.test(cell);
  if (/^(grand )?totals?:?$/i.test(first) && !rest.some((cell) => /[\p{L}:/]/u.test(cell)))
    return false;
  return !rest.every(isBlank) || !(isBlank(first) || first.startsWith('#'));
}
