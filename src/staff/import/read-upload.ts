import { Problem } from '../api.ts';
import type { FileFormat } from '../generated/operations.ts';

const MAX_FILE_BYTES = 15_000_000;
/** The older kinds go as workbooks too, so that the answer says how to save them. */
const WORKBOOK = /\.(xls[xmb]?|ods|numbers)$/i;

export interface FileContent {
  readonly file: string;
  readonly format: FileFormat;
}

export async function readUpload(file: File): Promise<FileContent> {
  if (file.size > MAX_FILE_BYTES) {
    throw new Problem(`The file is larger than ${MAX_FILE_BYTES / 1e6} MB.`, 'file');
  }
  try {
    return WORKBOOK.test(file.name)
      ? { file: await base64Of(file), format: 'XLSX' }
      : { file: await file.text(), format: 'TEXT' };
  } catch {
    // A browser will not read a file that was saved again after it was chosen.
    throw new Problem('The file has changed or moved. Choose it again.', 'file');
  }
}

async function base64Of(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}
