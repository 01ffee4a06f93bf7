import { type ReactNode, useState } from 'react';
import { type Booking, Tickets } from 'usher-react';
import { useLocation } from 'wouter';
import { NotFound } from '../frame/not-found.tsx';
import { usePage } from '../frame/use-page.ts';
import { useSiteMessages } from '../messages.ts';
import { bookingPath } from '../paths.ts';

export function BookingPage({ token }: { token: string }): ReactNode {
  const messages = useSiteMessages();
  const [booking, setBooking] = useState<Booking>();
  const [, navigate] = useLocation();
  usePage(booking && `${messages.booking} ${booking.number}`, booking?.show.cinema);
  return (
    <Tickets
      token={token}
      onLoad={setBooking}
      onExchanged={(made) => navigate(bookingPath(made), { replace: true })}
      notFound={<NotFound what="booking" />}
    />
  );
}
