import { type ReactNode, useState } from 'react';
import type { PurchaseFragment } from '../generated/shop.ts';
import { formatDateTime } from '../ui/dates.ts';
import { CancelDialog } from './cancel-dialog.tsx';

interface Props {
  readonly booking: PurchaseFragment;
  readonly token: string;
  readonly now: string;
  readonly onCanceled: () => Promise<void>;
}

export function Cancellation({ booking, token, now, onCanceled }: Props): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const { cancelableUntil, show } = booking;
  const unused = booking.seats.filter((seat) => !seat.checkedInAt);
  if (show.endsAt <= now || unused.length === 0) return null;

  return (
    <section className="usher-cancellation usher-card usher-stack usher-screen-only">
      <h2>Change of plan?</h2>
      {cancelableUntil && now < cancelableUntil ? (
        <div className="usher-row">
          <p className="usher-muted">
            You can cancel until {formatDateTime(cancelableUntil, show.cinema)}.
          </p>
          <button type="button" className="usher-button" onClick={() => setAsking(true)}>
            Cancel tickets
          </button>
        </div>
      ) : (
        <p className="usher-muted">
          {cancelableUntil ? 'It’s too late to cancel online.' : 'We don’t cancel online.'} Please
          speak to the box office, and quote booking {booking.number}.
        </p>
      )}
      {isAsking && (
        <CancelDialog
          token={token}
          seats={unused}
          locale={show.cinema.locale}
          onCanceled={onCanceled}
          onClose={() => setAsking(false)}
        />
      )}
    </section>
  );
}
