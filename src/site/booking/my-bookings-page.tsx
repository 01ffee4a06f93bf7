import type { ReactNode } from 'react';
import { MyBookings } from 'usher-react';
import { Link } from 'wouter';
import { useCinemas } from '../frame/use-cinemas.ts';
import { usePage } from '../frame/use-page.ts';
import { useSiteMessages } from '../messages.ts';

export function MyBookingsPage(): ReactNode {
  const messages = useSiteMessages();
  usePage(messages.yourBookings, useCinemas().usual);
  return (
    <MyBookings
      emptyAction={
        <Link className="usher-button usher-primary" href="/">
          {messages.seeWhatsOn}
        </Link>
      }
    />
  );
}
