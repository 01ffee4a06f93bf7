import { type ReactNode, useState } from 'react';
import { type Booking, Tickets } from 'usher-react';
import { NotFound } from '../frame/not-found.tsx';
import { usePage } from '../frame/use-page.ts';
import { useSiteMessages } from '../messages.ts';

export function BookingPage({ token }: { token: string }): ReactNode {
  const messages = useSiteMessages();
  const [booking, setBooking] = useState<Booking>();
  usePage(booking && `${messages.booking} ${booking.number}`, booking?.show.cinema);
  return <Tickets token={token} onLoad={setBooking} notFound={<NotFound what="booking" />} />;
}
