import type { ReactNode } from 'react';
import type { PurchaseFragment } from '../generated/shop.ts';
import { Notice } from '../ui/notice.tsx';
import { Link } from '../ui/link.tsx';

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
          <Link to={{ page: 'show', show: booking.show }}>Choose seats again</Link>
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
        <Link to={{ page: 'booking', booking: exchangedFor }}>See your new tickets</Link>
      ) : (
        'The new tickets have a link of their own. Look for our latest email, or ask at the box office.'
      )}
    </p>
  );
}
