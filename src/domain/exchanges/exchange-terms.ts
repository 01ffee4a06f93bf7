import { Refusal } from '../refusal.ts';
import { bookingCanceled, liveTickets, type Booking } from '../sales/booking.ts';
import { customerCancelsUntil } from '../sales/cancellation-terms.ts';
import type { Hold } from '../sales/hold.ts';
import type { ShowTerms } from '../show.ts';

/** A customer may exchange a booking for as long as they may cancel it. */
export function whyNotExchangeable(
  show: ShowTerms,
  now: Date,
  { booking, hold, amountDue }: { booking: Booking; hold: Hold; amountDue: number },
): Refusal | null {
  if (booking.status === 'CANCELED') return bookingCanceled(booking);
  const used = liveTickets(booking).find((ticket) => ticket.checkedInAt);
  if (used) return new Refusal('TICKET_USED', { seat: used.label });
  if (booking.channel === 'PARTNER') return new Refusal('EXCHANGE_NOT_ALLOWED', { why: 'partner' });
  if (amountDue > 0) return new Refusal('EXCHANGE_NOT_ALLOWED', { why: 'unpaid' });
  const until = customerCancelsUntil(show, hold);
  if (!until) return new Refusal('EXCHANGE_NOT_ALLOWED', { why: 'terms' });
  return now < until ? null : new Refusal('EXCHANGE_NOT_ALLOWED', { why: 'late' });
}
