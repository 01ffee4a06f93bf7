import { Unzip, UnzipInflate, zipSync } from 'fflate';
import { invalidFile, type InvalidFile } from './problems.ts';
import type { Pause } from './table.ts';

const MAX_UNPACKED_BYTES = 50_000_000;
const MAX_PARTS = 1000;
const MAX_CELLS = 5_000_000;
/** Deflate expands at most a thousandfold, so one step overshoots the limit by 4 MB at most. */
const STEP_BYTES = 4096;

/**
 * The workbook's XML in an archive without compression, or why it is too large. The bytes are
 * counted as they come out, since the sizes that an archive declares may be false.
 */
export async function unpackWorkbook(
  archive: Uint8Array,
  pause: Pause,
): Promise<Uint8Array | InvalidFile> {
  const parts = new Map<string, Uint8Array[]>();
  let size = 0;
  const unzip = new Unzip((part) => {
    if (!/\.xml(\.rels)?$/.test(part.name)) return;
    const chunks: Uint8Array[] = [];
    parts.set(part.name, chunks);
    part.ondata = (error, chunk) => {
      if (error) throw error;
      size += chunk.length;
      chunks.push(chunk);
    };
    part.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < archive.length; at += STEP_BYTES) {
    unzip.push(archive.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= archive.length);
    if (size > MAX_UNPACKED_BYTES)
      return tooLarge(`unpacks to more than ${MAX_UNPACKED_BYTES / 1e6} MB`);
    if (parts.size > MAX_PARTS) return tooLarge('has too many sheets');
    await pause();
  }

  const files = [...parts].map(([name, chunks]) => [name, Buffer.concat(chunks)] as const);
  let cells = 0;
  for (const [, xml] of files) cells += await cellsSpanned(xml.toString('latin1'), pause);
  if (cells <= MAX_CELLS) return zipSync(Object.fromEntries(files), { level: 0 });
  return tooLarge(`spreads over more than ${MAX_CELLS.toLocaleString('en')} cells`);
}

/**
 * How many cells the workbook reader would allocate. It fills a sheet out to a rectangle, which one
 * stray cell far away can make vast.
 */
async function cellsSpanned(xml: string, pause: Pause): Promise<number> {
  let [rows, filledRows, filledColumns] = [0, 0, 0];
  for (const tag of xml.matchAll(/<(?:\w+:)?(?:c|row)\s[^<>]*>/g)) {
    const [, letters = '', digits] = /\sr\s*=\s*["']([A-Z]*)([^"']*)/.exec(tag[0]) ?? [];
    const row = Number(digits ?? 0);
    if (row > rows) await pause();
    rows = Math.max(rows, row);
    if (letters === '' || tag[0].endsWith('/>')) continue;
    const column = Array.from(letters).reduce((sum, it) => sum * 26 + parseInt(it, 36) - 9, 0);
    [filledRows, filledColumns] = [Math.max(filledRows, row), Math.max(filledColumns, column)];
  }
  return rows + filledRows * filledColumns;
}

function tooLarge(cause: string): InvalidFile {
  return invalidFile(`The workbook ${cause}. Copy the rows that you need into a new one.`);
}
