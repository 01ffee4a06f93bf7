import { readdirSync, readFileSync } from 'node:fs';
import { afterAll, expect, test, vi } from 'vitest';
import { OPERATOR } from '../../src/domain/caller.ts';
import { claimSeats, freeSeats } from '../../src/domain/sales/claims.ts';
import { buildLayout } from '../../src/domain/seating/layout.ts';
import { editShows } from '../../src/features/writer/edit-shows.ts';
import { createShow } from '../support/fixtures.ts';
import { confirmHold, holdSeats, takenSeats } from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';

const usher = await startTestUsher();
afterAll(usher.stop);

const TABLES = '(ShowSeat|Hold|Booking|Ticket|Payment|LedgerEntry|HistoryEntry|DiscountUse)';
const WRITE = new RegExp(
  [
    `\\.${TABLES}\\s*\\.(create|update|upsert|delete)`,
    `(INSERT INTO|UPDATE|DELETE FROM|MERGE INTO|TRUNCATE)\\s+"${TABLES}"`,
    `insertRows\\(\\s*\\w+,\\s*'${TABLES}'`,
  ].join('|'),
  'i',
);

test('one statement in the source writes seats, sales and money', () => {
  const writers = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.ts') && !path.includes('generated'))
    .filter((path) => WRITE.test(readFileSync(`src/${path}`, 'utf8')));
  expect(writers).toEqual(['features/writer/sql/save-changes.ts']);
});

test('no function in the database writes them', async () => {
  const functions = await usher.services.db.$queryRaw<{ name: string; body: string }[]>`
    SELECT proname::text AS name, prosrc AS body FROM pg_proc
    WHERE pronamespace = 'public'::regnamespace`;
  expect(functions.map(({ name }) => name)).toContain('record_show_event');
  expect(functions.filter(({ body }) => WRITE.test(body))).toEqual([]);
});

/** A show with A1 held and B1 booked, and a command on both. */
async function twoSales(eventsOf) {
  const { showId } = await createShow(usher);
  const held = await holdSeats(usher.operator, showId, ['A1']);
  const sold = await holdSeats(usher.operator, showId, ['B1']);
  await confirmHold(usher.operator, sold.id, 'till');
  const decide = (locked) => {
    const [hold, booking] = [locked.holds.get(held.id), locked.bookings.get(sold.id)];
    const events = eventsOf({ locked, hold, booking, seat: locked.layout.find });
    return { result: null, events: events.map((event) => ({ showId, ...event })) };
  };
  const holdIds = [held.id, sold.id];
  return {
    showId,
    command: { showIds: [showId], subject: 'show', actor: OPERATOR, holdIds, decide },
  };
}

test.each(
  Object.entries({
    'ends a hold and keeps its seat': ({ hold }) => [
      { kind: 'hold', hold: { ...hold, status: 'RELEASED' } },
    ],
    'extends a hold but not its claim': ({ hold }) => [
      { kind: 'hold', hold: { ...hold, expiresAt: new Date(+hold.expiresAt + 1) } },
    ],
    'claims a seat that the hold does not name': ({ hold, seat }) =>
      claimSeats(hold, [seat('C1')], 'CHANGED'),
    "takes another's seat": ({ locked, hold, seat }) => [
      ...freeSeats(locked, hold.id, hold.seats, 'CHANGED'),
      ...claimSeats(
        { ...hold, seats: [{ ...hold.seats[0], label: 'B1' }] },
        [seat('B1')],
        'CHANGED',
      ),
    ],
    'frees the seat of a live ticket': ({ locked, booking }) =>
      freeSeats(locked, booking.holdId, booking.tickets, 'CANCELED'),
    'drops a held seat from the plan': ({ locked }) => {
      const seats = locked.layout.seats.slice(1).map((seat, index) => ({ ...seat, index }));
      return [{ kind: 'plan', layout: buildLayout(seats) }];
    },
  }),
)('nothing is stored of a decision that %s', async (_, eventsOf) => {
  const { showId, command } = await twoSales(eventsOf);
  await expect(usher.services.writer.submit(command)).rejects.toThrow('disagree with its records');
  expect(await takenSeats(usher.operator, showId)).toEqual({ A1: 'HELD', B1: 'BOOKED' });
});

test("an edit's commands commit with it, or not at all", async () => {
  const { showId, command } = await twoSales(({ seat }) => [
    { kind: 'block', seats: [seat('C1')], reason: 'Broken' },
  ]);
  const finish = vi.fn().mockRejectedValueOnce(new Error('Halfway'));
  const edit = () => editShows(usher.services, (_tx, _lock, run) => run([command]).then(finish));

  await expect(edit()).rejects.toThrow('Halfway');
  expect(await takenSeats(usher.operator, showId)).not.toHaveProperty('C1');
  await edit();
  expect(await takenSeats(usher.operator, showId)).toHaveProperty('C1', 'BLOCKED');
});

test('one command can take sold seats to another hall', async () => {
  const other = await createShow(usher, {
    seats: [1, 2].map((x) => ({ row: 'Z', number: `${x}`, x, y: 0, category: 'Standard' })),
  });
  const { layout, show } = (await usher.services.showStates.current([other.showId])).get(
    other.showId,
  );
  const [Z1, Z2] = layout.seats;
  const { showId, command } = await twoSales(({ locked, hold, booking }) => [
    { kind: 'plan', layout },
    ...claimSeats({ ...hold, seats: [{ ...hold.seats[0], label: Z1.label }] }, [Z1], 'CHANGED'),
    ...claimSeats(locked.holds.get(booking.holdId), [Z2], 'CHANGED'),
    {
      kind: 'booking',
      booking: { ...booking, tickets: [{ ...booking.tickets[0], label: Z2.label }] },
    },
  ]);

  await editShows(usher.services, async (tx, _lock, run) => {
    await run([command]);
    await tx.show.update({ where: { id: showId }, data: { planId: show.planId } });
  });

  expect(await takenSeats(usher.operator, showId)).toEqual({ Z1: 'HELD', Z2: 'BOOKED' });
  expect(await usher.services.db.showSeat.count({ where: { showId } })).toBe(2);
});
