import { z } from 'zod';
import { authorize, type Caller } from '../../domain/caller.ts';
import { holdIdOf } from '../../domain/ids.ts';
import { parseInput } from '../../domain/input.ts';
import { Refusal } from '../../domain/refusal.ts';
import type { Booking, Ticket } from '../../domain/sales/booking.ts';
import * as door from '../../domain/tickets/check-in.ts';
import { readingsOf } from '../../domain/tickets/scanned-code.ts';
import { ticketCodeOf } from '../../domain/tickets/ticket-code.ts';
import { onHold } from '../sales/holds.ts';
import { idempotencyKey, keyOf } from '../common/idempotency.ts';
import { bookingOfHold } from '../sales/records.ts';
import type { Services } from '../services.ts';
import { findImportedTicket } from './imported-tickets.ts';

// A door scans all sorts of barcodes, so none is invalid input. A long one is cut, and not found.
const scannedCode = z.string().transform((typed) => typed.slice(0, 100));
const atDoor = { showId: z.string().nullish(), cinemaId: z.string().nullish(), idempotencyKey };
const scanInput = z.object({ code: scannedCode, ...atDoor });
const partyInput = z.object({
  codes: z.array(scannedCode.transform(ticketCodeOf)).min(1).max(1000),
  ...atDoor,
});

export type Scan = z.input<typeof scanInput>;

export async function scanTicket(
  { db, writer, clock }: Services,
  caller: Caller,
  operation: 'checkIn' | 'undoCheckIn',
  input: Scan,
): Promise<Ticket | Refusal> {
  const actor = authorize(caller, 'admit');
  const scan = parseInput(scanInput, input);
  if (scan instanceof Refusal) return scan;

  // This read only finds the show to lock. The writer decides on what it reads under that lock.
  const codes = readingsOf(scan.code);
  const own = await firstTicketOf(db, codes);
  const ticket =
    own instanceof Refusal
      ? ((await findImportedTicket({ db, clock }, actor, scan, codes)) ?? own)
      : own;
  if (ticket instanceof Refusal) return ticket;
  const request = { ...scan, code: ticket.code };
  const holdId = holdIdOf(ticket.bookingId);
  return writer.submit({
    ...onHold(holdId),
    subject: 'ticket',
    actor,
    key: keyOf(actor, operation, request, ticket.bookingId),
    recall: () => firstTicketOf(db, [ticket.code]),
    decide: (locked) => door[operation](locked, actor, { ...request, holdId }),
  });
}

export async function checkInParty(
  { db, writer }: Services,
  caller: Caller,
  input: z.input<typeof partyInput>,
): Promise<Booking | Refusal> {
  const actor = authorize(caller, 'admit');
  const request = parseInput(partyInput, input);
  if (request instanceof Refusal) return request;
  const ticket = await firstTicketOf(db, request.codes.slice(0, 1));
  if (ticket instanceof Refusal) return ticket;
  const holdId = holdIdOf(ticket.bookingId);
  return writer.submit({
    ...onHold(holdId),
    subject: 'ticket',
    actor,
    key: keyOf(actor, 'checkInParty', request, ticket.bookingId),
    recall: () => bookingOfHold(db, holdId),
    decide: (locked) => door.checkInParty(locked, actor, { ...request, holdId }),
  });
}

async function firstTicketOf(db: Services['db'], codes: string[]): Promise<Ticket | Refusal> {
  const tickets = await db.ticket.findMany({ where: { code: { in: codes } } });
  tickets.sort((a, b) => codes.indexOf(a.code) - codes.indexOf(b.code));
  return tickets[0] ?? door.unknownTicket();
}
