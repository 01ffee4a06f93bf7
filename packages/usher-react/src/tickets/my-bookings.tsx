import type { ReactNode } from 'react';
import { useAllPages } from '../ui/queries.ts';
import { Screening } from '../film/screening.tsx';
import { MyBookingsDocument, type OwnBookingFragment } from '../generated/shop.ts';
import { Message } from '../ui/message.tsx';
import { Page } from '../ui/page.tsx';
import { Pending } from '../ui/pending.tsx';
import { Link } from '../ui/link.tsx';
import { useWording } from '../messages.ts';
import { namesOfSeats } from '../seats/places.ts';

export interface MyBookingsProps {
  /** What to offer a customer who has no booking, such as a link to the showtimes. */
  readonly emptyAction?: ReactNode;
}

/** The customer's bookings, each a link to its tickets. */
export function MyBookings(props: MyBookingsProps): ReactNode {
  return (
    <Page>
      <BookingLists {...props} />
    </Page>
  );
}

function BookingLists({ emptyAction }: MyBookingsProps): ReactNode {
  const { messages } = useWording();
  const query = useAllPages(MyBookingsDocument, {}, (page) => page.myBookings.pageInfo);
  if (!query.data) return <Pending error={query.error} retry={query.mutate} />;

  const bookings = query.data.flatMap((page) => page.myBookings.nodes);
  if (bookings.length === 0) {
    return (
      <Message icon="ticket" title={messages.noBookings} actions={emptyAction}>
        {messages.noBookingsHelp} {messages.bookedElsewhere}
      </Message>
    );
  }

  const now = query.data[0]?.now ?? '';
  const coming = bookings
    .filter(({ status, show }) => status === 'CONFIRMED' && show.endsAt > now)
    .sort((one, other) => one.show.startsAt.localeCompare(other.show.startsAt));
  const rest = bookings.filter((booking) => !coming.includes(booking));
  return (
    <div className="usher-wrap usher-narrow usher-body usher-stack">
      <h1>{messages.yourBookings}</h1>
      <BookingList name={messages.comingUp} bookings={coming} />
      <BookingList name={messages.pastAndCanceled} bookings={rest} />
      <p className="usher-small usher-muted">{messages.bookedElsewhere}</p>
    </div>
  );
}

function BookingList({
  name,
  bookings,
}: {
  name: string;
  bookings: OwnBookingFragment[];
}): ReactNode {
  const { messages } = useWording();
  if (bookings.length === 0) return null;
  return (
    <section className="usher-stack" aria-label={name}>
      <p className="usher-eyebrow" aria-hidden>
        {name}
      </p>
      {bookings.map((booking) => (
        <Link
          key={booking.number}
          className="usher-own-booking usher-card"
          to={{ page: 'booking', booking: booking }}
        >
          <Screening show={booking.show}>
            <p className="usher-small usher-muted">
              <span className="usher-chip">
                {namesOfSeats(
                  booking.seats.map((seat) => seat.label),
                  messages,
                ).join(', ') ||
                  (booking.wasExchanged ? messages.exchangedBooking : messages.canceledBooking)}
              </span>{' '}
              {messages.booking} {booking.number}
            </p>
          </Screening>
        </Link>
      ))}
    </section>
  );
}
