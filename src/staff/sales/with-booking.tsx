import type { ReactNode } from 'react';
import { useParams } from 'wouter';
import { Message } from '../../ui/message.tsx';
import { useQuery } from '../../ui/queries.ts';
import { BookingFileDocument, type DossierFragment } from '../generated/operations.ts';
import { Loading } from '../ui/loading.tsx';

/** Loads the booking whose id is in the URL, and passes it to `children`. */
export function WithBooking({
  children,
}: {
  children: (booking: DossierFragment) => ReactNode;
}): ReactNode {
  const { bookingId = '' } = useParams();
  const query = useQuery(BookingFileDocument, { bookingId }, { refreshInterval: 5000 });
  if (!query.data) return <Loading query={query} as="h1" />;
  if (query.data.booking) return children(query.data.booking);
  return (
    <Message icon="film" title="There is no such booking here">
      Search for it under Bookings.
    </Message>
  );
}
