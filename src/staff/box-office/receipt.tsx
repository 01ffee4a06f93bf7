import type { ReactNode } from 'react';
import { formatMoney } from 'usher-react';
import { Link } from 'wouter';
import { formatDateTime } from '../../ui/dates.ts';
import type { SoldFragment as Booking } from '../generated/operations.ts';
import { Glyph } from '../ui/glyph.tsx';
import { METHOD_NAMES } from './pay-buttons.tsx';
import { PrintButton } from './print-button.tsx';
import { seatList } from '../ui/seat-names.ts';

export function Receipt({ booking }: { booking: Booking }): ReactNode {
  return (
    <div className="receipt stack">
      <div role="alert">
        <Glyph name="tick" />
        <h2>{headlineOf(booking)}</h2>
        <b>{formatMoney(booking.total, booking.show.cinema.locale)}</b>
        <p className="muted">{termsOf(booking)}</p>
      </div>
      {!booking.payBy && <PrintButton bookingId={booking.id} autoFocus />}
      <Link href={`/bookings/${booking.id}`}>Booking {booking.number}</Link>
    </div>
  );
}

/** Stays under the next basket, since a quick cashier begins that before the receipt has come. */
export function LastSale({ booking }: { booking: Booking }): ReactNode {
  const total = formatMoney(booking.total, booking.show.cinema.locale);
  return (
    <p className="small muted">
      Before this: <Link href={`/bookings/${booking.id}`}>{headlineOf(booking)}</Link> · {total} ·{' '}
      {termsOf(booking)}
    </p>
  );
}

function headlineOf({ amountDue, seats }: Booking): string {
  return `${amountDue.amount > 0 ? 'Reserved' : 'Sold'} ${seatList(seats)}`;
}

function termsOf({ payBy, onInvoice, ledger, show }: Booking): string {
  if (payBy) return `to pay by ${formatDateTime(payBy, show.cinema)}`;
  const methods = new Set(ledger?.flatMap(({ method }) => (method ? METHOD_NAMES[method] : [])));
  if (methods.size > 0) return [...methods].join(' and ');
  return onInvoice ? 'on invoice' : 'nothing to pay';
}
