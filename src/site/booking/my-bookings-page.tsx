import type { ReactNode } from 'react';
import { MyBookings } from 'usher-react';
import { Link } from 'wouter';
import { AccountBar } from '../account/account-bar.tsx';
import { useCinemas } from '../frame/use-cinemas.ts';
import { usePage } from '../frame/use-page.ts';
import { useSiteMessages } from '../messages.ts';

export function MyBookingsPage(): ReactNode {
  const messages = useSiteMessages();
  usePage(messages.yourBookings, useCinemas().usual);
  return (
    <>
      <AccountBar />
      <MyBookings
        emptyAction={
          <Link className="usher-button usher-primary" href="/">
            {messages.seeWhatsOn}
          </Link>
        }
      />
    </>
  );
}
