import fc from 'fast-check';
import { afterAll, expect, it } from 'vitest';
import { act, reserve, sellSeats } from '../box-office/support.ts';
import { importBookings } from '../import/support.ts';
import { readReturn } from '../reports/support.ts';
import { auditFaults } from '../support/audit.ts';
import { TestClock } from '../support/clock.ts';
import { createShow, grid } from '../support/fixtures.ts';
import { recordRefund } from '../support/payments.ts';
import { takenSeats } from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';

const usher = await startTestUsher({ clock: new TestClock('2027-03-04T19:30Z') });
afterAll(() => usher.stop());
const till = usher.operator;

const [PRICE, OLD_PRICE, FEE] = [1200, 900, 50];
/** What one ticket adds to the return's gross, and to the cash-up. */
const WAYS = {
  cash: { gross: PRICE, taken: PRICE + FEE },
  gift: { gross: 0, taken: 0 },
  invoice: { gross: PRICE, taken: 0 },
  import: { gross: OLD_PRICE, taken: 0 },
};
const step = fc.record({
  action: fc.constantFrom('cash', 'gift', 'invoice', 'import', 'import', 'again', 'cancel'),
  seats: fc.subarray(['A1', 'A2', 'A3', 'A4', 'B1', 'B2', 'B3'], { minLength: 1, maxLength: 2 }),
});

async function play({ showId, cinemaId }, model, { action, seats }) {
  const isFree = seats.every((seat) => !model.tickets.has(seat));
  const importRows = (rows) =>
    importBookings(till, { cinemaId, file: ['order,show,seat,type,price', ...rows].join('\n') });

  if (action === 'again') {
    if (model.rows.length > 0) expect((await importRows(model.rows)).createdCount).toBe(0);
    return;
  }
  if (action === 'cancel') {
    const [seat, way] = [...model.tickets].at(-1) ?? [];
    if (!seat) return;
    const where = { showId, label: seat, canceledAt: null };
    const { bookingId } = await usher.services.db.ticket.findFirst({ where });
    const { ledger } = await act(till, 'cancelBooking', { bookingId, seats: [seat] });
    const refund = { cash: PRICE + FEE, import: OLD_PRICE }[way];
    if (refund) await recordRefund(till, ledger.at(-1).id);
    model.balance -= refund ?? 0;
    model.tickets.delete(seat);
    return;
  }
  if (action === 'import') {
    const rows = seats.map((seat) => `${model.rows.length},S1,${seat},Adult,${OLD_PRICE / 100}`);
    const answer = await importRows([...model.rows, ...rows]);
    expect(answer.createdCount ?? answer.code).toBe(isFree ? 1 : 'INVALID_FILE');
    if (isFree) model.rows.push(...rows);
  } else if (isFree && action === 'invoice') {
    await reserve(till, showId, seats, { onInvoice: true });
  } else if (isFree) {
    await sellSeats(till, showId, seats, action === 'cash' ? 'CASH' : 'COMPLIMENTARY');
  }
  for (const seat of isFree ? seats : []) {
    model.tickets.set(seat, action);
    model.balance += WAYS[action].taken;
  }
}

it('keeps the return and the cash-up as a model does, through sales and imports', async () => {
  const steps = fc.array(step, { minLength: 10, maxLength: 14 });
  const agrees = fc.asyncProperty(steps, async (steps) => {
    const show = await createShow(usher, {
      seats: grid(2, 4),
      prices: [{ category: 'Standard', amount: PRICE }],
      cinema: { tillFee: FEE },
      show: { reference: 'S1' },
    });
    const model = { tickets: new Map(), rows: [], balance: 0 };
    for (const step of steps) {
      await play(show, model, step);
      const gross = [...model.tickets.values()].reduce((sum, way) => sum + WAYS[way].gross, 0);
      const { total } = await readReturn(till, show);
      expect(total).toMatchObject({ admissions: model.tickets.size, gross });
    }
    const query = `{ cashUp(cinemaId: "${show.cinemaId}") { total { balance } } }`;
    expect((await till.request(query)).cashUp.total.balance).toBe(model.balance);
    const sold = [...model.tickets.keys()].map((seat) => [seat, 'BOOKED']);
    expect(await takenSeats(till, show.showId)).toEqual(Object.fromEntries(sold));
  });
  await fc.assert(agrees, { seed: 1, numRuns: 5 });
  expect(await auditFaults(till)).toEqual([]);
});
