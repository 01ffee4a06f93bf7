import { type ReactNode, useState } from 'react';
import type { PurchaseFragment } from '../generated/shop.ts';
import { formatDateTime } from '../ui/dates.ts';
import { useRegion, useWording } from '../messages.ts';
import { CancelDialog } from './cancel-dialog.tsx';

interface Props {
  readonly booking: PurchaseFragment;
  readonly token: string;
  readonly now: string;
  readonly onCanceled: () => Promise<void>;
  readonly onExchange: () => void;
}

export function Cancellation({ booking, token, now, onCanceled, onExchange }: Props): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const { cancelableUntil, show } = booking;
  const { messages } = useWording();
  const region = useRegion(show.cinema);
  const unused = booking.seats.filter((seat) => !seat.checkedInAt);
  if (show.endsAt <= now || unused.length === 0) return null;

  return (
    <section className="usher-cancellation usher-card usher-stack usher-screen-only">
      <h2>{messages.changeOfPlan}</h2>
      {cancelableUntil && now < cancelableUntil ? (
        <div className="usher-row">
          <p className="usher-muted">
            {messages.cancelableUntil({ time: formatDateTime(cancelableUntil, region) })}
            {booking.hold.keepsFeeOnCancellation && ` ${messages.feeKept}`}
          </p>
          <div className="usher-row">
            {booking.exchangeableUntil && (
              <button type="button" className="usher-button" onClick={onExchange}>
                {messages.exchangeTickets}
              </button>
            )}
            <button type="button" className="usher-button" onClick={() => setAsking(true)}>
              {messages.cancelTickets}
            </button>
          </div>
        </div>
      ) : (
        <p className="usher-muted">
          {cancelableUntil ? messages.tooLateToCancel : messages.noOnlineCancellation}{' '}
          {messages.quoteBooking({ number: booking.number })}
        </p>
      )}
      {isAsking && (
        <CancelDialog
          token={token}
          seats={unused}
          locale={region.locale}
          onCanceled={onCanceled}
          onClose={() => setAsking(false)}
        />
      )}
    </section>
  );
}
