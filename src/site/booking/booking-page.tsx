import { type ReactNode, useState } from 'react';
import { type Booking, Tickets } from 'usher-react';
import { NotFound } from '../frame/not-found.tsx';
import { usePage } from '../frame/use-page.ts';

export function BookingPage({ token }: { token: string }): ReactNode {
  const [booking, setBooking] = useState<Booking>();
  usePage(booking && `Booking ${booking.number}`, booking?.show.cinema);
  return (
    <Tickets
      token={token}
      onLoad={setBooking}
      notFound={
        <NotFound what="booking">
          Open the link in your confirmation email again, and check that all of it was copied.
        </NotFound>
      }
    />
  );
}
