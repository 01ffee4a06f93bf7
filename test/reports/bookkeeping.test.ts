import { parse } from 'csv-parse/sync';
import { afterAll, expect, test } from 'vitest';
import { act, buyOnline, reserve, sellSeats } from '../box-office/support.ts';
import { TestClock } from '../support/clock.ts';
import { createShow } from '../support/fixtures.ts';
import { finishJobs } from '../support/jobs.ts';
import { keyHolder } from '../support/keys.ts';
import { recordRefund } from '../support/payments.ts';
import { startTestUsher } from '../support/usher.ts';
import { run } from '../tickets/support.ts';
import { readLedgerCsv } from './support.ts';

const clock = new TestClock('2027-10-01T04:59Z');
const usher = await startTestUsher({ clock, env: { USHER_PAYMENTS: 'sandbox' } });
afterAll(() => usher.stop());
const { operator } = usher;
const { showId, cinemaId } = await createShow(usher, {
  cinema: { onlineFee: 75, taxRateBasisPoints: 2000 },
  prices: [{ category: 'Standard', amount: 999 }],
  startsAt: '2027-11-05T20:00:00Z',
});

async function cashUp(date: string) {
  const answer = await operator.request(`{ cashUp(cinemaId: "${cinemaId}", date: "${date}") {
    total { balance fees tax } } }`);
  return answer.cashUp;
}

test("a month's ledger agrees with each of its cash-ups, to the penny", async () => {
  const ann = await keyHolder(usher, 'BOX_OFFICE', [cinemaId], '=Ann');
  const september = await sellSeats(ann, showId, ['A1', 'A2']);
  clock.set('2027-10-01T05:00Z');
  const online = await buyOnline(usher, showId, ['B1', 'B2', 'B3']);
  await sellSeats(ann, showId, ['C1'], 'COMPLIMENTARY');
  await reserve(ann, showId, ['C2'], { onInvoice: true });
  clock.set('2027-10-15T12:00Z');
  const { ledger } = await act(ann, 'cancelBooking', { bookingId: september.id, seats: ['A2'] });
  await recordRefund(ann, ledger.at(-1).id);
  await act(operator, 'refundBooking', { bookingId: online.id, amount: 333, reason: 'Noise' });
  await finishJobs(usher);
  clock.set('2027-11-01T05:59Z');
  await sellSeats(ann, showId, ['D1'], 'CARD');
  clock.set('2027-11-01T06:00Z');
  await sellSeats(ann, showId, ['D2']);

  const rows = parse(await readLedgerCsv(operator, cinemaId, '2027-10'), { columns: true });
  expect(rows.map((row) => Object.values(row).slice(0, 7).join()).sort()).toEqual([
    '2027-10-01,2027-10-01 06:00:00,PAYMENT,ONLINE,Online,GBP,32.22',
    "2027-10-15,2027-10-15 13:00:00,REFUND,CASH,'=Ann,GBP,-9.99",
    '2027-10-15,2027-10-15 13:00:00,REFUND,ONLINE,Online,GBP,-3.33',
    "2027-10-31,2027-11-01 05:59:00,PAYMENT,CARD,'=Ann,GBP,9.99",
  ]);
  expect(rows[0]).toMatchObject({ Booking: online.number, Show: '2027-11-05 20:00' });
  for (let day = 1; day <= 31; day++) {
    const date = `2027-10-${String(day).padStart(2, '0')}`;
    const sum = (column) =>
      rows
        .filter((row) => row['Trading day'] === date)
        .reduce((total, row) => total + Number(row[column].replace('.', '')), 0);
    const listed = { balance: sum('Amount'), fees: sum('Fees within'), tax: sum('Tax within') };
    expect((await cashUp(date)).total).toEqual(listed);
  }
  await expect(readLedgerCsv(operator, cinemaId, '2027-13')).rejects.toThrow('such as 2027-03');
});

test('a count is set against the float and the cash, and a correction keeps it', async () => {
  clock.set('2027-11-03T12:00Z');
  const fields = '... on CashUp { revision counts { counted expected difference } }';
  const count = (input) =>
    run(
      operator,
      'recordCashCount',
      { cinemaId, date: '2027-11-03', float: 5000, ...input },
      fields,
    );
  expect((await count({})).counts).toEqual([{ counted: null, expected: 5000, difference: null }]);
  await sellSeats(operator, showId, ['E1', 'E2']);
  await sellSeats(operator, showId, ['E3'], 'CARD');

  clock.set('2027-11-04T09:00Z');
  const short = await count({ counted: 6898, expectedRevision: 1 });
  expect(short.counts[0]).toEqual({ counted: 6898, expected: 6998, difference: -100 });
  expect(await count({ counted: 6898, expectedRevision: 1 })).toEqual(short);
  expect((await count({ counted: 1, expectedRevision: 1 })).code).toBe('EDITED_MEANWHILE');
  const { counts } = await count({ counted: 6998, expectedRevision: 2 });
  expect(counts.map(({ difference }) => difference)).toEqual([0, -100, null]);
  expect((await count({ date: '2027-11-05', counted: 1 })).code).toBe('INVALID_INPUT');
});
