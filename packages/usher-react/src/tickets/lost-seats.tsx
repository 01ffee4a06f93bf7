import type { ReactNode } from 'react';
import type { PurchaseFragment } from '../generated/shop.ts';
import { Notice } from '../ui/notice.tsx';
import { Link } from '../ui/link.tsx';
import { useWording } from '../messages.ts';
import { namesOfSeats } from '../seats/places.ts';

interface Props {
  readonly booking: PurchaseFragment;
}

/** The seats that a booking no longer has, and why. */
export function LostSeats({ booking }: Props): ReactNode {
  const { messages } = useWording();
  const labels = booking.canceledSeats.map((seat) => seat.label);
  if (labels.length === 0) return null;
  const seats = namesOfSeats(labels, messages).join(', ');
  // An exchange can be paid for again after a failed capture.
  const endings = booking.hold.payments.map(({ endReason }) => endReason);
  if (endings.includes('CAPTURE_FAILED') && endings.every(Boolean)) {
    return (
      <Notice tone="danger" title={messages.captureFailed}>
        <p>
          {messages.captureFailedHelp({ seats })}{' '}
          <Link to={{ page: 'show', show: booking.show }}>{messages.chooseAgain}</Link>
        </p>
      </Notice>
    );
  }

  const { wasExchanged } = booking;
  return (
    <Notice title={messages[wasExchanged ? 'seatsReplaced' : 'seatsCanceled']({ seats })}>
      <p>{messages.noLongerValid({ count: labels.length })}</p>
      {wasExchanged && <NewTickets booking={booking} />}
    </Notice>
  );
}

/** Links to an exchange's tickets only in the browser that booked: the old link may be shared. */
function NewTickets({ booking: { exchangedFor } }: Props): ReactNode {
  const { messages } = useWording();
  return (
    <p>
      {exchangedFor ? (
        <Link to={{ page: 'booking', booking: exchangedFor }}>{messages.seeNewTickets}</Link>
      ) : (
        messages.newTicketsElsewhere
      )}
    </p>
  );
}
