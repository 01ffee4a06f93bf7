import { z } from 'zod';
import { authorize, type Caller } from '../../domain/caller.ts';
import type { Order } from '../../domain/import/orders.ts';
import { InvalidFile, quoted, type FileProblem } from '../../domain/import/problems.ts';
import { parseInput } from '../../domain/input.ts';
import { sum, type Money } from '../../domain/money.ts';
import { notFound, Refusal } from '../../domain/refusal.ts';
import { anyId, optional } from '../common/fields.ts';
import type { Services } from '../services.ts';
import { checkOrders } from './check-orders.ts';
import { pace } from './pace.ts';
import { readOrders } from './read-orders.ts';
import { storeOrders } from './store-orders.ts';
import { fingerprintOf, isAsChecked, uploadFields } from './upload.ts';

export interface BookingImport {
  readonly dryRun: boolean;
  readonly fingerprint: string;
  readonly createdCount: number;
  readonly unchangedCount: number;
  /** These three are of the new bookings. */
  readonly ticketCount: number;
  readonly showCount: number;
  readonly total: Money;
  readonly warnings: readonly FileProblem[];
}

const bookingsInput = z.object({
  cinemaId: anyId,
  ...uploadFields,
  dateOrder: optional(z.enum(['DAY_FIRST', 'MONTH_FIRST'])),
});

/** Adds the tickets that another system sold. With any problem in the file, it adds none. */
export async function importBookings(
  services: Services,
  caller: Caller,
  given: z.input<typeof bookingsInput>,
): Promise<BookingImport | Refusal> {
  const actor = authorize(caller, 'manage', given.cinemaId);
  const input = parseInput(bookingsInput, given);
  if (input instanceof Refusal) return input;
  const { cinemaId: id, dryRun } = input;
  const cinema = await services.db.cinema.findUnique({ where: { id }, include: { halls: true } });
  if (!cinema) return notFound('cinema');

  const file = await readOrders(services.db, cinema, input);
  if (file instanceof Refusal) return file;
  const { fresh, problems } = await checkOrders(services, id, file.orders);
  if (file.problems.length + problems.length > 0) {
    return new InvalidFile([...file.problems, ...problems]);
  }
  const effects = fresh.map(({ showId, number, hash, contact }) => [showId, number, hash, contact]);
  const fingerprint = await fingerprintOf(effects, pace());
  if (!isAsChecked({ fingerprint }, input)) return new Refusal('EDITED_MEANWHILE');

  const stored = dryRun ? { missed: [] } : await storeOrders(services, actor, fresh);
  if (stored instanceof Refusal) return stored;
  const missed = new Set<Order>(stored.missed);
  const created = fresh.filter((order) => !missed.has(order));
  const tickets = created.flatMap((order) => order.tickets);
  return {
    dryRun,
    fingerprint,
    createdCount: created.length,
    unchangedCount: file.orders.length - fresh.length,
    ticketCount: tickets.length,
    showCount: new Set(created.map(({ showId }) => showId)).size,
    total: { amount: sum(tickets, ({ price }) => price), currency: cinema.currency },
    warnings: [...[...missed].map(leftOut), ...file.warnings],
  };
}

function leftOut({ number, tickets }: Order): FileProblem {
  const message = `Order ${quoted(number)} was left out, because its show changed during the import. Check the file again.`;
  return { line: tickets[0]?.place.line ?? null, column: null, message };
}
