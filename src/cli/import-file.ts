import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { Option, type Command } from 'commander';
import { groupBy } from '../domain/collections.ts';
import type { Upload } from '../domain/import/file-text.ts';
import type { ImportOption, FileProblem } from '../domain/import/problems.ts';
import type { Api, Refused } from './api.ts';
import { cinemaOption } from './choose-cinema.ts';
import { Failure, fileFailure } from './failure.ts';
import { count, sayJson, warn, withProgress } from './output.ts';

const MAX_FILE_BYTES = 20_000_000;
const MAX_LINES_NAMED = 5;
export const PROBLEM_FIELDS = 'line column message option';
const PROBLEMS = `
  ... on InvalidFile { problemCount problems { ${PROBLEM_FIELDS} } }
  ... on InvalidInput { field cause: message(plain: true) }`;
/** Kinds that cannot be read are sent as workbooks too, so the answer says how to save them. */
const WORKBOOK = /\.(xls[xmb]?|ods|numbers)$/i;
export const DATE_ORDERS = { 'day-first': 'DAY_FIRST', 'month-first': 'MONTH_FIRST' };
const FLAGS: Record<ImportOption, string> = {
  dateOrder: '--date-order',
  dropMissing: '--drop-missing',
  keepPrices: '--keep-prices',
  moveSold: '--move-sold',
  priceListName: '--price-list or --price',
};

export interface ImportOptions {
  readonly cinema?: string;
  readonly priceList?: string;
  readonly encoding: string;
  readonly dryRun?: true;
  readonly expect?: string;
  readonly json?: true;
}

export interface Checked {
  readonly dryRun: boolean;
  readonly fingerprint: string;
  readonly warnings: readonly FileProblem[];
}

interface RefusedFile extends Refused {
  readonly problems?: readonly FileProblem[];
  readonly problemCount?: number;
  readonly field?: string;
  readonly cause?: string;
}

export function withImportOptions(command: Command): Command {
  return command
    .addOption(cinemaOption())
    .option('--encoding <name>', "the file's, such as windows-1252 or utf-16le", 'utf-8')
    .option('--dry-run', 'show what would change, and change nothing')
    .option('--expect <fingerprint>', 'do only what the dry run with this fingerprint listed')
    .option('--json', 'print the result as JSON');
}

export function dateOrderOption(): Option {
  const option = new Option('--date-order <order>', 'of dates such as 01/02/2027');
  return option.choices(Object.keys(DATE_ORDERS));
}

/** The inputs that every import takes. */
export async function readUpload(
  path: string,
  { encoding, dryRun, expect }: ImportOptions,
): Promise<Upload & { dryRun?: true; expectedFingerprint?: string }> {
  const bytes = await buffer(createReadStream(path, { end: MAX_FILE_BYTES })).catch(
    (error: unknown) => {
      throw fileFailure('read', path, error);
    },
  );
  if (bytes.length > MAX_FILE_BYTES) {
    throw new Failure(`${path} is larger than ${MAX_FILE_BYTES / 1e6} MB.`);
  }
  const run = { dryRun, expectedFingerprint: expect };
  return WORKBOOK.test(path)
    ? { ...run, file: bytes.toString('base64'), format: 'XLSX' }
    : { ...run, file: decode(bytes, encoding, path) };
}

function decode(bytes: Buffer, encoding: string, path: string): string {
  try {
    const decoder = new TextDecoder(encoding, { fatal: true });
    // Unless it is streaming, Node 20 reads windows-1252 as Latin-1 and loses € and curly quotes.
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch (error) {
    if (error instanceof RangeError) throw new Failure(`There is no encoding called ${encoding}.`);
    throw new Failure(
      `${path} is not ${encoding.toUpperCase()} text. Save it as "CSV UTF-8", or give its encoding, ` +
        'such as --encoding windows-1252 or --encoding utf-16le.',
    );
  }
}

/** Sends an import, and prints its warnings. A refusal is printed, and fails the command. */
export async function sendImport<Report extends Checked>(
  api: Api,
  request: { readonly mutation: string; readonly input: object; readonly selection: string },
  path: string,
  { json }: ImportOptions,
): Promise<Report> {
  const sent = api.attempt<Report>(
    request.mutation,
    request.input,
    `${request.selection} ${PROBLEMS}`,
  );
  const result: Report | RefusedFile = await withProgress(() => `Importing ${path}`, sent);
  if (json) sayJson(result);
  if (!('code' in result)) {
    if (!json && result.warnings.length > 0) warn(...describeProblems(path, result.warnings));
    return result;
  }

  const { problems = [], problemCount = 0, message, field, cause } = result;
  if (field && cause)
    throw new Failure(`--${field.replace('priceListName', 'price-list')}: ${cause}`);
  if (!json && problems.length > 0) warn(...describeProblems(path, problems));
  if (problemCount > problems.length) {
    warn(`… and ${count(problemCount - problems.length, 'more problem')}.`);
  }
  throw new Failure(message);
}

export function howToApply({ dryRun, fingerprint }: Checked): string[] {
  return dryRun ? [`To do just this, replace --dry-run with --expect=${fingerprint}`] : [];
}

/** Formats problems as path:line:column, which editors follow. One that repeats is listed once. */
function describeProblems(path: string, problems: readonly FileProblem[]): string[] {
  const alike = groupBy(problems, ({ column, message }) => `${String(column)} ${message}`);
  return [...alike.values()].flatMap(([first, ...others]) => {
    if (!first) return [];
    const place = [path, first.line, first.column].filter((part) => part !== null).join(':');
    const flag = first.option ? ` See ${FLAGS[first.option]}.` : '';
    return `${place}: ${first.message}${flag}${alsoOn(others.map(({ line }) => line))}`;
  });
}

function alsoOn(lines: readonly FileProblem['line'][]): string {
  if (lines.length === 0) return '';
  const named = lines.slice(0, MAX_LINES_NAMED);
  const more = lines.length > named.length ? ` and ${lines.length - named.length} more` : '';
  return ` Also on line${lines.length > 1 ? 's' : ''} ${named.join(', ')}${more}.`;
}
