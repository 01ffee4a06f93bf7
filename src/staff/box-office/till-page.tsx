import { type ReactNode, useState } from 'react';
import { useSeatMap } from 'usher-react';
import { Link, useParams } from 'wouter';
import { formatDateTime } from '../../ui/dates.ts';
import { Message } from '../../ui/message.tsx';
import { Notice } from '../../ui/notice.tsx';
import { useQuery } from '../../ui/queries.ts';
import { TillShowDocument } from '../generated/operations.ts';
import { useStaff } from '../shell/staff.ts';
import { count } from '../ui/count.ts';
import { Loading } from '../ui/loading.tsx';
import { Page } from '../ui/page.tsx';
import { Blocking } from './blocking.tsx';
import { Selling } from './selling.tsx';

const NOT_ON_SALE: Partial<Record<string, string>> = {
  DRAFT: 'This show is a draft.',
  NOT_YET_ON_SALE: 'This show is not on sale yet.',
  CLOSED: 'This show is over.',
  CANCELED: 'This show is cancelled.',
};

export function TillPage(): ReactNode {
  const { showId = '' } = useParams();
  const { cinemas } = useStaff();
  const query = useQuery(TillShowDocument, { showId });
  const { show: terms, statuses, connection, error } = useSeatMap(showId);
  const [isBlocking, setIsBlocking] = useState(false);
  if (!query.data) return <Loading query={query} as="h1" />;
  const { show } = query.data;
  if (!show || !cinemas.some(({ id }) => id === show.cinema.id)) {
    return (
      <Message icon="film" title="There is no such show here">
        Choose one from today’s.
      </Message>
    );
  }
  if (!terms || statuses.size === 0) return <Loading query={{ error }} as="h1" />;

  const free = [...statuses.values()].filter((status) => status === 'AVAILABLE').length;
  const facts = [
    formatDateTime(show.startsAt, show.cinema),
    show.hall.name,
    show.movie.certificate,
  ];
  const whyNot = NOT_ON_SALE[terms.salesStatus];
  return (
    <Page
      title={show.movie.title}
      subtitle={[...facts, `${count(free, 'seat')} free`].filter(Boolean).join(' · ')}
      actions={
        <>
          <Link className="button" href={`/bookings?show=${showId}`}>
            Find a booking
          </Link>
          <button className="button" onClick={() => setIsBlocking(!isBlocking)}>
            {isBlocking ? 'Back to selling' : 'Block seats'}
          </button>
        </>
      }
    >
      {whyNot && <Notice title={whyNot} />}
      {connection === 'reconnecting' && (
        <Notice tone="warning" title="Reconnecting. The map may be out of date." />
      )}
      {isBlocking ? <Blocking showId={showId} /> : <Selling show={show} />}
    </Page>
  );
}
