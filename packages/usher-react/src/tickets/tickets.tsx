import { type ReactNode, useRef, useState } from 'react';
import { formatMoney } from '../format.ts';
import { UntakenPayments } from '../checkout/untaken-payments.tsx';
import { WithExchange } from '../exchanges/with-exchange.tsx';
import { Screening } from '../film/screening.tsx';
import { ShowMoved } from '../film/show-moved.tsx';
import type { PurchaseFragment } from '../generated/shop.ts';
import { formatDateTime } from '../ui/dates.ts';
import { Message } from '../ui/message.tsx';
import { Notice } from '../ui/notice.tsx';
import { Pending } from '../ui/pending.tsx';
import { Page } from '../ui/page.tsx';
import { useReport } from '../ui/use-report.ts';
import { type Messages, useRegion, useWording } from '../messages.ts';
import { Cancellation } from './cancellation.tsx';
import { LostSeats } from './lost-seats.tsx';
import { PrintButton } from './print-button.tsx';
import { Receipt } from './receipt.tsx';
import { Refunds } from './refunds.tsx';
import { ShareLink } from './share-link.tsx';
import { Ticket } from './ticket.tsx';
import { type Booking, useBooking } from './use-booking.ts';

export interface TicketsProps {
  /** `Booking.token`, the secret within a booking's link. */
  readonly token: string;
  /** Called whenever the booking is read, as for a page's title. */
  readonly onLoad?: (booking: Booking) => void;
  /** Called once an exchange has replaced the booking. Without it, the new tickets are shown. */
  readonly onExchanged?: (booking: { readonly token: string; readonly url: string }) => void;
  /** Shown if no booking has the token. */
  readonly notFound?: ReactNode;
}

/** A booking's tickets and receipt, and the ways to exchange or cancel them. */
export function Tickets(props: TicketsProps): ReactNode {
  return (
    <Page>
      <LatestBooking key={props.token} {...props} />
    </Page>
  );
}

function LatestBooking(props: TicketsProps): ReactNode {
  const [{ token }, follow] = useState({ token: props.token });
  const { onLoad, notFound, onExchanged = follow } = props;
  const { data: booking, error, refresh } = useBooking(token);
  const { messages } = useWording();
  useReport(booking, onLoad);
  if (booking === undefined) return <Pending error={error} retry={refresh} />;
  if (!booking) {
    return (
      notFound ?? (
        <Message icon="ticket" title={messages.bookingNotFound}>
          {messages.bookingNotFoundHelp}
        </Message>
      )
    );
  }
  return (
    <WithExchange key={token} booking={booking} token={token} onExchanged={onExchanged}>
      {(begin) => (
        <BookingDetails booking={booking} token={token} refresh={refresh} onExchange={begin} />
      )}
    </WithExchange>
  );
}

interface DetailsProps {
  readonly booking: Booking;
  readonly token: string;
  readonly refresh: () => Promise<unknown>;
  readonly onExchange: () => void;
}

function BookingDetails({ booking, token, refresh, onExchange }: DetailsProps): ReactNode {
  const { messages, locale } = useWording(booking.show.cinema);
  const heading = useRef<HTMLHeadingElement>(null);

  async function showCancellation(): Promise<void> {
    await refresh();
    heading.current?.focus();
  }

  const { now } = booking;
  const payment = booking.hold.payments.find(({ endReason }) => !endReason);
  const isLive = booking.status === 'CONFIRMED';
  return (
    <div className="usher-booking usher-wrap usher-narrow usher-body usher-stack">
      <div className="usher-booking-heading">
        <p className="usher-eyebrow">
          {messages.booking} <span className="usher-booking-number">{booking.number}</span>
          {booking.contact.name && ` · ${booking.contact.name}`}
        </p>
        <h1 ref={heading} tabIndex={-1}>
          {headline(booking, now, messages)}
        </h1>
        {isLive && booking.show.endsAt > now && <p className="usher-muted">{messages.showCodes}</p>}
      </div>
      {isLive && <ShowMoved show={booking.show} from={payment?.showStartsAt} />}
      {isLive && <StillToPay booking={booking} />}
      <LostSeats booking={booking} />
      <Refunds booking={booking} />
      <UntakenPayments payments={booking.hold.payments} locale={locale} />
      {isLive ? (
        <>
          <ul className="usher-stack usher-tickets" aria-label={messages.tickets}>
            {booking.seats.map((seat) => (
              <Ticket key={seat.label} seat={seat} booking={booking} />
            ))}
          </ul>
          <div className="usher-row usher-screen-only">
            <PrintButton />
            <ShareLink url={booking.url} />
          </div>
          <Receipt booking={booking} />
          <Cancellation
            booking={booking}
            token={token}
            now={now}
            onCanceled={showCancellation}
            onExchange={onExchange}
          />
        </>
      ) : (
        <>
          <div className="usher-card">
            <Screening show={booking.show} />
          </div>
          {!booking.wasExchanged && <Receipt booking={booking} />}
        </>
      )}
    </div>
  );
}

function headline(
  { status, show, wasExchanged }: PurchaseFragment,
  now: string,
  messages: Messages,
): string {
  if (wasExchanged) return messages.bookingIsExchanged;
  if (show.status === 'CANCELED') return messages.showIsCanceled;
  if (status === 'CANCELED') return messages.bookingIsCanceled;
  return show.endsAt > now ? messages.booked : messages.showIsOver;
}

function StillToPay({ booking: { payBy, total, show } }: { booking: PurchaseFragment }): ReactNode {
  const { messages } = useWording();
  const region = useRegion(show.cinema);
  if (!payBy) return null;
  return (
    <Notice title={messages.payAtBoxOffice({ total: formatMoney(total, region.locale) })}>
      <p>{messages.keptUntil({ time: formatDateTime(payBy, region) })}</p>
    </Notice>
  );
}
