import { type ReactNode, useRef, useState } from 'react';
import { formatMoney } from 'usher-react';
import { FRESHNESS, useQuery } from '../../ui/queries.ts';
import { UntakenPayments } from '../checkout/untaken-payments.tsx';
import { Screening } from '../film/screening.tsx';
import { ShowMoved } from '../film/show-moved.tsx';
import { NotFound } from '../frame/not-found.tsx';
import { usePage } from '../frame/use-page.ts';
import { BookingPageDocument, type PurchaseFragment } from '../generated/operations.ts';
import { formatDateTime } from '../../ui/dates.ts';
import { Icon } from '../../ui/icon.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Pending } from '../frame/pending.tsx';
import './booking.css';
import { Cancellation } from './cancellation.tsx';
import { LostSeats } from './lost-seats.tsx';
import { Receipt } from './receipt.tsx';
import { isMoneyMoving, Refunds } from './refunds.tsx';
import { ShareLink } from './share-link.tsx';
import { Ticket } from './ticket.tsx';

const WHILE_MONEY_MOVES_MS = 2000;

export function BookingPage({ token }: { token: string }): ReactNode {
  const [refreshInterval, setRefreshInterval] = useState(FRESHNESS.refreshInterval);
  const query = useQuery(BookingPageDocument, { token }, { refreshInterval });
  const heading = useRef<HTMLHeadingElement>(null);
  const booking = query.data?.booking;
  const wanted =
    booking && isMoneyMoving(booking) ? WHILE_MONEY_MOVES_MS : FRESHNESS.refreshInterval;
  if (wanted !== refreshInterval) setRefreshInterval(wanted);
  usePage(booking ? `Booking ${booking.number}` : undefined, booking?.show.cinema);
  if (!query.data) return <Pending query={query} />;
  if (!booking) {
    return (
      <NotFound what="booking">
        Open the link in your confirmation email again, and check that all of it was copied.
      </NotFound>
    );
  }

  async function showCancellation(): Promise<void> {
    await query.mutate();
    heading.current?.focus();
  }

  const { now } = query.data;
  const payment = booking.hold.payments.find(({ endReason }) => !endReason);
  const isLive = booking.status === 'CONFIRMED';
  return (
    <div className="booking wrap narrow page stack">
      <div className="booking-heading">
        <p className="eyebrow">
          Booking <span className="booking-number">{booking.number}</span>
          {booking.contact.name && ` · ${booking.contact.name}`}
        </p>
        <h1 ref={heading} tabIndex={-1}>
          {headline(booking, now)}
        </h1>
        {isLive && booking.show.endsAt > now && (
          <p className="muted">Show each code at the door, on your phone or on paper.</p>
        )}
      </div>
      {isLive && <ShowMoved show={booking.show} from={payment?.showStartsAt} />}
      {isLive && <StillToPay booking={booking} />}
      <LostSeats booking={booking} />
      <Refunds booking={booking} />
      <UntakenPayments payments={booking.hold.payments} locale={booking.show.cinema.locale} />
      {isLive ? (
        <>
          <ul className="stack tickets" aria-label="Tickets">
            {booking.seats.map((seat) => (
              <Ticket key={seat.label} seat={seat} booking={booking} />
            ))}
          </ul>
          <div className="row screen-only">
            <button className="button" onClick={() => print()}>
              <Icon name="print" /> Print tickets
            </button>
            <ShareLink url={booking.url} />
          </div>
          <Receipt booking={booking} />
          <Cancellation booking={booking} token={token} now={now} onCanceled={showCancellation} />
        </>
      ) : (
        <>
          <div className="card">
            <Screening show={booking.show} />
          </div>
          {!booking.wasExchanged && <Receipt booking={booking} />}
        </>
      )}
    </div>
  );
}

function headline({ status, show, wasExchanged }: PurchaseFragment, now: string): string {
  if (wasExchanged) return 'This booking was exchanged';
  if (show.status === 'CANCELED') return 'This show is cancelled';
  if (status === 'CANCELED') return 'This booking is cancelled';
  return show.endsAt > now ? 'You’re booked' : 'This show is over';
}

function StillToPay({ booking: { payBy, total, show } }: { booking: PurchaseFragment }): ReactNode {
  if (!payBy) return null;
  return (
    <Notice title={`Please pay ${formatMoney(total, show.cinema.locale)} at the box office`}>
      <p>We’ll keep your seats until {formatDateTime(payBy, show.cinema)}.</p>
    </Notice>
  );
}
