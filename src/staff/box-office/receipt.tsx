import type { ReactNode } from 'react';
import { formatMoney } from 'usher-react';
import { Link } from 'wouter';
import { formatDateTime } from '../../ui/dates.ts';
import type { PaymentMethod, SoldFragment } from '../generated/operations.ts';
import { Glyph } from '../ui/glyph.tsx';
import { METHOD_NAMES } from './pay-buttons.tsx';
import { PrintButton } from './print-button.tsx';

export interface Sale {
  readonly booking: SoldFragment;
  /** Null for a reservation. */
  readonly method: PaymentMethod | null;
}

export function Receipt({ sale: { booking, method } }: { sale: Sale }): ReactNode {
  const { cinema } = booking.show;
  const unpaid = booking.payBy
    ? `to pay by ${formatDateTime(booking.payBy, cinema)}`
    : 'on invoice';
  return (
    <div className="receipt stack">
      <div role="alert">
        <Glyph name="tick" />
        <h2>
          {method ? 'Sold' : 'Reserved'} {booking.seats.map(({ label }) => label).join(', ')}
        </h2>
        <b>{formatMoney(booking.total, cinema.locale)}</b>
        <p className="muted">{method ? METHOD_NAMES[method] : unpaid}</p>
      </div>
      {!booking.payBy && <PrintButton bookingId={booking.id} autoFocus />}
      <Link href={`/bookings/${booking.id}`}>Booking {booking.number}</Link>
    </div>
  );
}
