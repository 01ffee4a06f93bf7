import { z } from 'zod';
import { authorize, type Caller } from '../../domain/caller.ts';
import { holdIdOf } from '../../domain/ids.ts';
import { parseInput } from '../../domain/input.ts';
import { Refusal } from '../../domain/refusal.ts';
import type { Ticket } from '../../domain/sales/booking.ts';
import * as door from '../../domain/tickets/check-in.ts';
import { ticketCodeOf } from '../../domain/tickets/ticket-code.ts';
import { onHold } from '../sales/holds.ts';
import { idempotencyKey, keyOf } from '../common/idempotency.ts';
import type { Services } from '../services.ts';

const scanInput = z.object({
  // A door is shown all sorts of barcodes. None is an error, and a long one is no ticket.
  code: z.string().transform((typed) => ticketCodeOf(typed.slice(0, 100))),
  showId: z.string().nullish(),
  idempotencyKey,
});

export type Scan = z.input<typeof scanInput>;

export async function scanTicket(
  { db, writer }: Services,
  caller: Caller,
  operation: 'checkIn' | 'undoCheckIn',
  input: Scan,
): Promise<Ticket | Refusal> {
  const actor = authorize(caller, 'admit');
  const request = parseInput(scanInput, input);
  if (request instanceof Refusal) return request;
  const read = async (): Promise<Ticket | Refusal> =>
    (await db.ticket.findUnique({ where: { code: request.code } })) ?? door.unknownTicket();

  // This read only finds the show to lock. The writer decides on what it reads under that lock.
  const ticket = await read();
  if (ticket instanceof Refusal) return ticket;
  const holdId = holdIdOf(ticket.bookingId);
  return writer.submit({
    ...onHold(holdId),
    subject: 'ticket',
    actor,
    key: keyOf(actor, operation, request, ticket.bookingId),
    recall: read,
    decide: (locked) => door[operation](locked, actor, { ...request, holdId }),
  });
}
