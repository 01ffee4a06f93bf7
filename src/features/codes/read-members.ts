import { DateTime } from 'luxon';
import { codeKey } from '../../domain/codes/discount.ts';
import { cell } from '../../domain/import/cells.ts';
import { provenOrder, readDay, splitDateAndTime } from '../../domain/import/dates.ts';
import type { DateOrder } from '../../domain/import/dates.ts';
import { fileText, type Upload } from '../../domain/import/file-text.ts';
import { InvalidFile, quoted, type Place, type FileProblem } from '../../domain/import/problems.ts';
import { dateFault } from '../../domain/import/start-times.ts';
import type { TableForm } from '../../domain/import/table-header.ts';
import { readTable, type Row } from '../../domain/import/table.ts';
import { pace } from '../import/pace.ts';
import { newCode } from './fields.ts';

type Column = 'number' | 'endDate';

const MAX_LENGTH = 10_000_000;
const MEMBERS_TABLE: TableForm<Column> = {
  headings: {
    number: [
      'membership number',
      ...['number', 'member number', 'membership no', 'member no', 'card number', 'card no'],
      ...['membership id', 'member id', 'code'],
    ],
    endDate: [
      'end date',
      ...['ends', 'end', 'expires', 'expiry', 'expiry date', 'expiration date', 'valid until'],
      ...['valid to', 'renewal date'],
    ],
  },
  // Were the dates optional, a heading that is not known here would make everyone a life member.
  required: ['number', 'endDate'],
  maxRows: 50_000,
  notAComment: /^#\S*\d\S*$/,
};

interface Member {
  readonly place: Place;
  readonly key: string;
  readonly code: string;
  /** Null for a membership with no end. */
  readonly lastDate: string | null;
}

/** A spreadsheet may save 1234 as 1234.0, and a long number as 1.23E+15, which has lost digits. */
const membershipNumber = cell(
  'has been rounded by a spreadsheet. Format the column as text',
  (text) =>
    /^\d([.,]\d+)?e\+\d+$/i.test(text) ? null : text.replace(/^'|(?<=^[\d,. ]+)[.,]00?$/g, ''),
)
  // Or a line of words under the table would become a member for life.
  .pipe(newCode.regex(/\d/, 'must have a digit in it'))
  // Of a spreadsheet's errors, only #DIV/0! has a digit.
  .refine((code) => !/^#.*\/0!$/.test(code), 'is a spreadsheet error');

export async function readMembers(
  upload: Upload,
  dateOrder?: DateOrder,
): Promise<{ members: Member[]; warnings: FileProblem[] } | InvalidFile> {
  const pause = pace();
  const text = await fileText(upload, MEMBERS_TABLE, MAX_LENGTH, pause);
  if (text instanceof InvalidFile) return text;
  const table = await readTable(text, MEMBERS_TABLE, pause);
  if (table instanceof InvalidFile) return table;
  const { rows, problems, warnings } = table;
  const order = dateOrder ?? provenOrder(rows.map(dateIn));

  const members = new Map<string, Member>();
  for (const row of rows) {
    await pause();
    const code = row.read('number', membershipNumber);
    const lastDate = lastDateOf(row, order);
    if (typeof lastDate === 'object' && lastDate) problems.push(lastDate);
    else if (code) {
      const member = { place: row.placeOf('number'), key: codeKey(code), code, lastDate };
      const earlier = members.get(member.key);
      if (earlier) {
        const message = `${quoted(code)} is also on line ${earlier.place.line}. The later end date is kept.`;
        warnings.push(row.problem('number', message));
      }
      if (!earlier || outlasts(member, earlier)) members.set(member.key, member);
    }
  }
  return problems.length > 0
    ? new InvalidFile(problems)
    : { members: [...members.values()], warnings };
}

function dateIn(row: Row<Column>): string {
  return splitDateAndTime(row.text('endDate').slice(0, 100).normalize('NFKC')).date;
}

function lastDateOf(row: Row<Column>, order: DateOrder | null): string | null | FileProblem {
  const written = dateIn(row);
  if (/^(never|life|lifetime)?$/i.test(written)) return null;
  const read = readDay(written, order);
  const date =
    typeof read === 'object' && read && DateTime.fromObject(read, { zone: 'utc' }).toISODate();
  if (date) return date;
  const option = read === 'EITHER_WAY' && !provenOrder([written]) ? 'dateOrder' : undefined;
  return row.problem('endDate', dateFault(written, read, order), option);
}

function outlasts({ lastDate }: Member, other: Member): boolean {
  return other.lastDate !== null && (lastDate === null || lastDate > other.lastDate);
}
