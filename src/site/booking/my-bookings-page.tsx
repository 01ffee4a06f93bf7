import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useAllPages } from '../../ui/queries.ts';
import { Screening } from '../film/screening.tsx';
import { useCinemas } from '../frame/use-cinemas.ts';
import { usePage } from '../frame/use-page.ts';
import { MyBookingsDocument, type OwnBookingFragment } from '../generated/operations.ts';
import { bookingPath } from '../paths.ts';
import { Message } from '../../ui/message.tsx';
import { Pending } from '../frame/pending.tsx';
import './booking.css';

const ELSEWHERE = 'If you booked on another device, open the link in your confirmation email.';

export function MyBookingsPage(): ReactNode {
  usePage('Your bookings', useCinemas().usual);
  const query = useAllPages(MyBookingsDocument, {}, (page) => page.myBookings.pageInfo);
  if (!query.data) return <Pending query={query} />;

  const bookings = query.data.flatMap((page) => page.myBookings.nodes);
  if (bookings.length === 0) {
    const home = (
      <Link className="button primary" href="/">
        See what’s on
      </Link>
    );
    return (
      <Message icon="ticket" title="No bookings yet" actions={home}>
        Bookings that you make in this browser appear here. {ELSEWHERE}
      </Message>
    );
  }

  const now = query.data[0]?.now ?? '';
  const coming = bookings
    .filter(({ status, show }) => status === 'CONFIRMED' && show.endsAt > now)
    .sort((one, other) => one.show.startsAt.localeCompare(other.show.startsAt));
  const rest = bookings.filter((booking) => !coming.includes(booking));
  return (
    <div className="wrap narrow page stack">
      <h1>Your bookings</h1>
      <BookingList name="Coming up" bookings={coming} />
      <BookingList name="Past and cancelled" bookings={rest} />
      <p className="small muted">{ELSEWHERE}</p>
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
  if (bookings.length === 0) return null;
  return (
    <section className="stack" aria-label={name}>
      <p className="eyebrow" aria-hidden>
        {name}
      </p>
      {bookings.map((booking) => (
        <Link key={booking.number} className="own-booking card" href={bookingPath(booking)}>
          <Screening show={booking.show}>
            <p className="small muted">
              <span className="tag">
                {booking.seats.map((seat) => seat.label).join(', ') ||
                  (booking.wasExchanged ? 'Exchanged' : 'Cancelled')}
              </span>{' '}
              Booking {booking.number}
            </p>
          </Screening>
        </Link>
      ))}
    </section>
  );
}
