import { stringify } from 'csv-stringify/sync';
import readWorkbook, { type Sheet } from 'read-excel-file/universal';
import { InvalidFile, invalidFile, quoted } from './problems.ts';
import { findHeader, type TableForm } from './table-header.ts';
import type { Pause } from './table.ts';
import { unpackWorkbook } from './unpack-workbook.ts';

const MAX_WORKBOOK_BYTES = 15_000_000;
/** A spreadsheet stores a time without a date as an offset from its day 0, one of these two. */
const DAY_ZERO = { usual: Date.UTC(1899, 11, 30), earlyMac: Date.UTC(1904, 0, 1) };
const DAY_SECONDS = 24 * 60 * 60;

/** The sheet of an .xlsx file that holds the table, as CSV with a line for each of its rows. */
export async function workbookText<Column extends string>(
  bytes: Uint8Array,
  form: TableForm<Column>,
  maxLength: number,
  pause: Pause,
): Promise<string | InvalidFile> {
  if (bytes.length > MAX_WORKBOOK_BYTES) {
    return invalidFile(`The workbook is larger than ${MAX_WORKBOOK_BYTES / 1e6} MB.`);
  }
  const sheets = await sheetsOf(bytes, pause).catch(() =>
    invalidFile(
      'This cannot be read as a workbook. Save it as .xlsx without a password, or as CSV.',
    ),
  );
  if (sheets instanceof InvalidFile) return sheets;

  const texts = [];
  for (const { sheet, data } of sheets)
    texts.push({ sheet, text: await csvOf(data, maxLength, pause) });
  const tables = texts.filter(({ text }) => findHeader(text, form));
  if (tables.length > 1) {
    const names = tables.map(({ sheet }) => quoted(sheet)).join(', ');
    return invalidFile(`Several sheets could be meant: ${names}. Save one in a file of its own.`);
  }
  return (tables[0] ?? texts.find(({ text }) => text.trim() !== ''))?.text ?? '';
}

async function sheetsOf(bytes: Uint8Array, pause: Pause): Promise<Sheet[] | InvalidFile> {
  const unpacked = await unpackWorkbook(bytes, pause);
  return unpacked instanceof InvalidFile ? unpacked : readWorkbook(unpacked);
}

/** Writes rows as CSV. It stops past `maxLength`, since many cells can share one long text. */
async function csvOf(rows: readonly unknown[][], maxLength: number, pause: Pause): Promise<string> {
  // A date at midnight is written with its time only if its column has other times of day.
  const timedColumns = new Set<number>();
  for (const row of rows) {
    for (const [column, cell] of row.entries()) {
      if (cell instanceof Date && secondsOf(cell) % DAY_SECONDS !== 0) timedColumns.add(column);
    }
  }
  let csv = '';
  for (const row of rows) {
    const cells = row.map((cell, column) => textOf(cell, timedColumns.has(column)));
    csv += stringify([cells]);
    if (csv.length > maxLength) break;
    await pause();
  }
  return csv;
}

function textOf(cell: unknown, isTimed: boolean): string {
  if (cell instanceof Date) return dateText(cell, isTimed);
  // A spreadsheet shows 15 digits, and so hides the error of a sum such as 9.1 + 0.2.
  if (typeof cell === 'number') return String(Number(cell.toPrecision(15)));
  if (typeof cell === 'string') return cell.replace(/[\r\n]+/g, ' ');
  return typeof cell === 'boolean' ? String(cell) : '';
}

function dateText(cell: Date, isTimed: boolean): string {
  const seconds = secondsOf(cell);
  const elapsed = Object.values(DAY_ZERO)
    .map((zero) => seconds - zero / 1000)
    .find((since) => since >= 0 && since < 2 * DAY_SECONDS);
  const written = new Date(seconds * 1000).toJSON() as string | null;
  if (written === null) return '#DATE';
  if (elapsed !== undefined) return `${Math.floor(elapsed / 3600)}${written.slice(13, 19)}`;
  return written.slice(0, isTimed ? 19 : 10);
}

/** Rounded, since a spreadsheet's fraction of a day may fall just short of the time that it shows. */
function secondsOf(cell: Date): number {
  return Math.round(cell.getTime() / 1000);
}
