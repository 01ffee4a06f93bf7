import { liveTickets } from '../sales/booking.ts';
import type { WriterEvent } from '../writer/events.ts';
import type { LockedShow } from '../writer/locked-show.ts';
import { kept, ofKind, owedOf, total } from './ledger.ts';
import { added, isNothing, less, partsOf, type Parts } from './parts.ts';
import { awaitsCapture } from './sale-ledger.ts';

interface ChangedShow extends LockedShow {
  readonly recorded: readonly { readonly event: WriterEvent }[];
}

/**
 * Throws unless every sale whose seats or money a batch changed still balances. An entry can never
 * be corrected in place, so a wrong one must be stopped before it is written.
 */
export function assertLedgers(shows: readonly ChangedShow[]): void {
  for (const show of shows) {
    const holdIds = new Set(show.recorded.flatMap(({ event }) => saleChangedBy(event)));
    for (const holdId of holdIds) assertSale(show, holdId);
  }
  const entries = shows.flatMap(({ recorded }) =>
    recorded.flatMap(({ event }) => (event.kind === 'ledger' ? event.entry : [])),
  );
  const inTransit = less(total(entries, 'TRANSFER_OUT'), total(entries, 'TRANSFER_IN'));
  assertNothing(inTransit, 'The transfers between ledgers');
}

/** The hold whose sale to check. Check-ins are exempt, so a bad ledger keeps nobody at the door. */
function saleChangedBy(event: WriterEvent): string | [] {
  if (event.kind === 'ledger') return event.entry.holdId;
  if (event.kind === 'payment') return event.payment.holdId;
  return event.kind === 'claim' ? event.holdId : [];
}

function assertSale(show: LockedShow, holdId: string): void {
  const booking = show.bookings.get(holdId);
  const ledger = show.ledgers.get(holdId) ?? [];
  if (!booking && ledger.length === 0) return;

  for (const due of ofKind(ledger, 'REFUND_DUE')) {
    const owed = owedOf(ledger, due).amount;
    if (owed < 0 || owed > due.amount) {
      throw new Error(`Hold ${holdId} would owe ${owed} on a refund of ${due.amount}`);
    }
  }
  if (awaitsCapture(show, holdId)) return;
  const covered = added([kept(ledger), total(ledger, 'AMOUNT_DUE')]);
  const worth = partsOf(booking ? liveTickets(booking) : []);
  assertNothing(less(covered, worth, total(ledger, 'ADJUSTMENT')), `The books of hold ${holdId}`);
}

function assertNothing(difference: Parts, subject: string): void {
  if (isNothing(difference)) return;
  const { amount, fee, tax } = difference;
  throw new Error(`${subject} would be out by ${amount}, with ${fee} in fees and ${tax} in tax`);
}
