import { afterAll, beforeAll, expect, test } from 'vitest';
import { OPERATOR } from '../../src/domain/caller.ts';
import { holdIdOf } from '../../src/domain/ids.ts';
import { NOTHING } from '../../src/domain/payments/parts.ts';
import { openLedger } from '../../src/domain/payments/sale-ledger.ts';
import { cancelTickets } from '../../src/domain/sales/cancel.ts';
import { claimSeats, freeSeats } from '../../src/domain/sales/claims.ts';
import { auditFaults } from '../support/audit.ts';
import { createShow } from '../support/fixtures.ts';
import { confirmHold, holdSeats, takenSeats } from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';

let usher, showId, holdId;

beforeAll(async () => {
  usher = await startTestUsher();
  ({ showId } = await createShow(usher));
  const hold = await holdSeats(usher.operator, showId, ['A1', 'A2']);
  holdId = holdIdOf((await confirmHold(usher.operator, hold.id, 'cash')).id);
});
afterAll(() => usher.stop());

const submit = (eventsOf) =>
  usher.services.writer.submit({
    showIds: [showId],
    holdIds: [holdId],
    subject: 'booking',
    actor: OPERATOR,
    decide: (locked) => ({ result: null, events: eventsOf(locked) }),
  });

const onLedger = (write) => (locked) => {
  const ledger = openLedger(locked, holdId, OPERATOR);
  write(ledger, ledger.entries[0]);
  return ledger.events;
};
const parts = (amount) => ({ ...NOTHING, amount });

test.each([
  [
    'a cancellation that forgets the money',
    (locked) => {
      const booking = locked.bookings.get(holdId);
      return cancelTickets(locked, booking, booking.tickets.slice(1)).events;
    },
    /books of hold .* out by 1000,/,
  ],
  [
    'a payment for nothing',
    onLedger((ledger) => ledger.record('PAYMENT', parts(1), { method: 'CASH' })),
    /out by 1,/,
  ],
  [
    'tax from nowhere',
    onLedger((ledger) => ledger.adjust({ ...NOTHING, tax: 1 }, null)),
    /out by 0, .* -1 in tax/,
  ],
  [
    'a refund that is paid twice',
    onLedger((ledger, payment) => {
      const [due] = ledger.oweRefund(parts(300), [payment], null);
      ledger.adjust(parts(-300), null);
      ledger.recordUnder(due, 'REFUND', due, {});
      ledger.recordUnder(due, 'REFUND', due, {});
    }),
    /owe -300 on a refund of 300/,
  ],
  [
    'a transfer that arrives nowhere',
    onLedger((ledger, payment) => {
      ledger.recordUnder(payment, 'TRANSFER_OUT', parts(300), {});
      ledger.adjust(parts(-300), null);
    }),
    /transfers .* out by 300,/,
  ],
])('the writer stores nothing of %s', async (_, eventsOf, error) => {
  await expect(submit(eventsOf)).rejects.toThrow(error);

  expect(await usher.services.db.ledgerEntry.count()).toBe(1);
  expect(await takenSeats(usher.operator, showId)).toEqual({ A1: 'BOOKED', A2: 'BOOKED' });
  expect(await auditFaults(usher.operator)).toEqual([]);
});

test('a ticket that is given another seat stays the same ticket', async () => {
  const stored = () => usher.services.db.ticket.findMany({ orderBy: { position: 'asc' } });
  const [first, second] = await stored();
  const moveFirst = (seats) => seats.with(0, { ...seats[0], label: 'A3' });

  await submit((locked) => {
    const [hold, booking] = [locked.holds.get(holdId), locked.bookings.get(holdId)];
    const moved = { ...hold, seats: moveFirst(hold.seats) };
    return [
      ...freeSeats(locked, holdId, [first], 'EXCHANGED'),
      ...claimSeats(moved, [locked.layout.find('A3')], 'BOOKED'),
      { showId, kind: 'booking', booking: { ...booking, tickets: moveFirst(booking.tickets) } },
    ];
  });

  expect(await stored()).toEqual([{ ...first, label: 'A3' }, second]);
  expect(await takenSeats(usher.operator, showId)).toEqual({ A2: 'BOOKED', A3: 'BOOKED' });
  expect(await auditFaults(usher.operator)).toEqual([]);
});
