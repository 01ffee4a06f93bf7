import { InvalidFile, invalidFile, type Place } from './problems.ts';
import type { TableForm } from './table-header.ts';
import type { Pause } from './table.ts';
import { workbookText } from './workbook.ts';

/** A file as the API takes it: its text, or a workbook in base64. */
export interface Upload {
  readonly file: string;
  readonly format?: 'TEXT' | 'XLSX';
}

/** The text of a file, or of the sheet of a workbook that has the columns of `form`. */
export async function fileText<Column extends string>(
  { file, format }: Upload,
  form: TableForm<Column>,
  maxLength: number,
  pause: Pause,
): Promise<string | InvalidFile> {
  const text =
    format === 'XLSX'
      ? await workbookText(Buffer.from(file, 'base64'), form, maxLength, pause)
      : file;
  return text instanceof InvalidFile ? text : cleanText(text, maxLength);
}

/** The text with one kind of line end and no byte-order mark, or why it cannot be read at all. */
function cleanText(file: string, maxLength: number): string | InvalidFile {
  if (file.length > maxLength) {
    return invalidFile(`The file is longer than ${maxLength.toLocaleString('en')} characters.`);
  }
  const text = file.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  if (text.trim() === '') return invalidFile('The file is empty.');

  // NUL and U+FFFD are what a UTF-8 decoder makes of a file in another encoding.
  const garbled = text.search(/[\0\uFFFD]/);
  if (garbled >= 0) {
    return invalidFile(
      'This is not UTF-8 text. Save the file as "CSV UTF-8" or as .xlsx.',
      placesIn(text)(garbled),
    );
  }
  const control = text.search(/[^\P{Cc}\s]/u);
  if (control < 0) return text.normalize();
  return invalidFile('There is an invisible control character here.', placesIn(text)(control));
}

/** Finds the line and the character at an offset into the text. */
export function placesIn(text: string): (offset: number) => Place {
  const lineEnds = Array.from(text.matchAll(/\n/g), (match) => match.index);
  return (offset) => {
    let [low, high] = [0, lineEnds.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((lineEnds[middle] ?? 0) < offset) low = middle + 1;
      else high = middle;
    }
    return { line: low + 1, column: offset - (lineEnds[low - 1] ?? -1) };
  };
}
