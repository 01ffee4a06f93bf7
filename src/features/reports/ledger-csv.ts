import { stringify } from 'csv-stringify/sync';
import { z } from 'zod';
import { authorize, type Caller } from '../../domain/caller.ts';
import { parseInput } from '../../domain/input.ts';
import { writeAmount } from '../../domain/money.ts';
import { InvalidInput } from '../../domain/refusal.ts';
import { addDays, tradingDayOn } from '../../domain/reports/trading-day.ts';
import { anyId } from '../common/fields.ts';
import type { Services } from '../services.ts';
import { calendarOf } from './period.ts';
import { selectMovements, type ListedMovement } from './sql/movements.ts';

const ledgerQuery = z.object({
  cinemaId: anyId,
  month: z.string().regex(/^2[01]\d\d-(0[1-9]|1[0-2])$/, 'must be a month, such as 2027-03'),
});

const COLUMNS = {
  date: 'Trading day',
  time: 'Time',
  kind: 'Entry',
  method: 'Method',
  seller: 'Seller',
  currency: 'Currency',
  amount: 'Amount',
  fee: 'Fees within',
  tax: 'Tax within',
  bookingNumber: 'Booking',
  title: 'Film',
  showStart: 'Show',
  reference: 'Reference',
  id: 'Entry id',
} satisfies Partial<Record<keyof ListedMovement | 'date', string>>;

/** A row for each entry in the cash-ups of a month's trading days. */
export async function readLedgerCsv(
  services: Services,
  caller: Caller,
  given: z.input<typeof ledgerQuery>,
): Promise<string | InvalidInput> {
  authorize(caller, 'manage', given.cinemaId);
  const query = parseInput(ledgerQuery, given);
  if (query instanceof InvalidInput) return query;
  const cinema = await calendarOf(services, query.cinemaId);
  if (cinema instanceof InvalidInput) return cinema;

  // A title that begins with = stays text, and a negative amount stays a number.
  const number = (amount: number): { value: string; escape_formulas: boolean } => ({
    value: writeAmount(amount, cinema.currency),
    escape_formulas: false,
  });
  const options = { columns: COLUMNS, escape_formulas: true, cast: { number } };
  let csv = stringify([Object.values(COLUMNS)]);
  // A day at a time, so that a busy month keeps no sale waiting for the event loop.
  for (let date = `${query.month}-01`; date.startsWith(query.month); date = addDays(date, 1)) {
    const movements = await selectMovements(services.db, cinema, tradingDayOn(cinema, date));
    csv += stringify(
      movements.map((movement) => ({ date, ...movement })),
      options,
    );
  }
  return csv;
}
