import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { PurchaseFragment } from '../generated/operations.ts';
import { bookingPath, showPath } from '../paths.ts';
import { Notice } from '../../ui/notice.tsx';

interface Props {
  readonly booking: PurchaseFragment;
}

/** The seats that a booking no longer has, and why. */
export function LostSeats({ booking }: Props): ReactNode {
  const labels = booking.canceledSeats.map((seat) => seat.label);
  if (labels.length === 0) return null;
  if (booking.hold.payments.some(({ endReason }) => endReason === 'CAPTURE_FAILED')) {
    return (
      <Notice tone="danger" title="We couldn’t take your payment">
        <p>
          You have not been charged, and we’ve had to let {labels.join(', ')} go.{' '}
          <Link href={showPath(booking.show)}>Choose seats again</Link>
        </p>
      </Notice>
    );
  }

  const { wasExchanged } = booking;
  return (
    <Notice title={`${wasExchanged ? 'Replaced' : 'Cancelled'}: ${labels.join(', ')}`}>
      <p>{labels.length === 1 ? 'Its ticket is' : 'Their tickets are'} no longer valid.</p>
      {wasExchanged && <NewTickets booking={booking} />}
    </Notice>
  );
}

/** Links to an exchange's tickets only in the browser that booked: the old link may be shared. */
function NewTickets({ booking: { exchangedFor } }: Props): ReactNode {
  return (
    <p>
      {exchangedFor ? (
        <Link href={bookingPath(exchangedFor)}>See your new tickets</Link>
      ) : (
        'The new tickets have a link of their own. Look for our latest email, or ask at the box office.'
      )}
    </p>
  );
}
