import { type ReactNode, useState } from 'react';
import { useSeatMap } from 'usher-react';
import { Link, useParams } from 'wouter';
import { formatDateTime } from '../../ui/dates.ts';
import { Message } from '../../ui/message.tsx';
import { Notice } from '../../ui/notice.tsx';
import { useQuery } from '../../ui/queries.ts';
import { TillShowDocument } from '../generated/operations.ts';
import { SettingAside } from '../set-asides/setting-aside.tsx';
import { may, useStaff } from '../shell/staff.ts';
import { count } from '../ui/count.ts';
import { Loading } from '../ui/loading.tsx';
import { Page } from '../ui/page.tsx';
import { Audience } from './audience.tsx';
import { Blocking } from './blocking.tsx';
import { LateSale } from './late-sale.tsx';
import { Selling } from './selling.tsx';

const NOT_ON_SALE: Partial<Record<string, string>> = {
  DRAFT: 'This show is a draft.',
  CLOSED: 'This show is over.',
  CANCELED: 'This show is cancelled.',
};

/** What can be done on the show's map in place of selling. */
const TASKS = {
  block: { label: 'Block seats', Panel: Blocking },
  setAside: { label: 'Set seats aside', Panel: SettingAside },
  lateSale: { label: 'Enter a late sale', Panel: LateSale },
};
type Task = keyof typeof TASKS;

export function TillPage(): ReactNode {
  const { showId = '' } = useParams();
  const { cinemas, viewer } = useStaff();
  const query = useQuery(TillShowDocument, { showId });
  const { show: terms, statuses, connection, error } = useSeatMap(showId);
  const [task, setTask] = useState<Task | null>(null);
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
  const isOver = terms.salesStatus === 'CLOSED';
  const offered: Task[] = isOver ? ['lateSale'] : may(viewer, 'manage') ? ['setAside'] : [];
  const Panel = task ? TASKS[task].Panel : Selling;
  return (
    <Page
      title={show.movie.title}
      subtitle={[...facts, `${count(free, 'seat')} free`].filter(Boolean).join(' · ')}
      actions={
        <>
          <Link className="button" href={`/bookings?show=${showId}`}>
            Find a booking
          </Link>
          <Link className="button" href={`/shows/${showId}/door-list`}>
            Door list
          </Link>
          <Link className="button" href={`/shows/${showId}/waitlist`}>
            Waitlist
          </Link>
          {(task ? [null] : (['block', ...offered] as const)).map((next) => (
            <button key={next ?? 'block'} className="button" onClick={() => setTask(next)}>
              {next ? TASKS[next].label : 'Back to selling'}
            </button>
          ))}
        </>
      }
    >
      {whyNot ? <Notice title={whyNot} /> : <Audience show={show} />}
      {connection === 'reconnecting' && (
        <Notice tone="warning" title="Reconnecting. The map may be out of date." />
      )}
      <Panel show={show} />
    </Page>
  );
}
