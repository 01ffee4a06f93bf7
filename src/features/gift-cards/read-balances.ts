import { codeKey } from '../../domain/codes/discount.ts';
import { amountIn, cell } from '../../domain/import/cells.ts';
import { fileText, type Upload } from '../../domain/import/file-text.ts';
import { InvalidFile, type Place, type FileProblem } from '../../domain/import/problems.ts';
import type { TableForm } from '../../domain/import/table-header.ts';
import { readTable } from '../../domain/import/table.ts';
import { pace } from '../import/pace.ts';

type Column = 'code' | 'balance';

const MAX_LENGTH = 5_000_000;
const MAX_BALANCE = 1_000_000_000;
const SAFE_CODE_LENGTH = 10;
const BALANCES_TABLE: TableForm<Column> = {
  headings: {
    code: [
      'code',
      ...['gift card', 'gift card code', 'gift card number', 'card', 'card code', 'card number'],
      ...['card no', 'number', 'voucher', 'voucher code', 'voucher number'],
    ],
    // "Amount" and "value" are not here, since they may be what a card was first sold for.
    balance: ['balance', 'current balance', 'remaining balance', 'remaining', 'outstanding'],
  },
  required: ['code', 'balance'],
  maxRows: 20_000,
};

interface OldCard {
  readonly place: Place;
  readonly key: string;
  readonly code: string;
  readonly balance: number;
}

/** A spreadsheet may save 1234 as 1234.0, and a long number as 1.23E+15, which has lost digits. */
const oldCode = cell('has been rounded by a spreadsheet. Format the column as text', (text) =>
  /^\d([.,]\d+)?e\+\d+$/i.test(text) ? null : text.replace(/^'|(?<=^[\d,. ]+)[.,]00?$/g, ''),
).refine(
  (code) => /^[\p{L}\p{N}]{4,100}$/u.test(codeKey(code)),
  'must have from 4 to 100 letters and digits',
);

/** Problems name lines and never codes, since a code is as good as money. */
export async function readBalances(
  upload: Upload,
  currency: string,
): Promise<{ cards: OldCard[]; warnings: FileProblem[] } | InvalidFile> {
  const pause = pace();
  const text = await fileText(upload, BALANCES_TABLE, MAX_LENGTH, pause);
  if (text instanceof InvalidFile) return text;
  const table = await readTable(text, BALANCES_TABLE, pause);
  if (table instanceof InvalidFile) return table;
  const { rows, problems, warnings } = table;
  const amount = amountIn(currency).refine((units) => units <= MAX_BALANCE, 'is too large');

  const cards = new Map<string, OldCard>();
  for (const row of rows) {
    await pause();
    const [code, balance] = [row.read('code', oldCode), row.read('balance', amount)];
    if (typeof code !== 'string' || typeof balance !== 'number') continue;
    const key = codeKey(code);
    const earlier = cards.get(key);
    if (earlier)
      problems.push(row.problem('code', `This card is also on line ${earlier.place.line}.`));
    else cards.set(key, { place: row.placeOf('code'), key, code, balance });
  }
  if (problems.length > 0) return new InvalidFile(problems);

  const short = [...cards.values()].find(({ key }) => key.length < SAFE_CODE_LENGTH);
  if (short) {
    const message = `Codes such as this one, of under ${SAFE_CODE_LENGTH} characters, could be guessed. Stop and replace those that are worth much.`;
    warnings.push({ ...short.place, message });
  }
  return { cards: [...cards.values()], warnings };
}
