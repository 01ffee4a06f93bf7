import type { ReactNode } from 'react';
import { MyBookings } from 'usher-react';
import { Link } from 'wouter';
import { useCinemas } from '../frame/use-cinemas.ts';
import { usePage } from '../frame/use-page.ts';

export function MyBookingsPage(): ReactNode {
  usePage('Your bookings', useCinemas().usual);
  return (
    <MyBookings
      emptyAction={
        <Link className="usher-button usher-primary" href="/">
          See what’s on
        </Link>
      }
    />
  );
}
