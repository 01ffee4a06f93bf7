import { type ReactNode, useState } from 'react';
import { Link, useParams } from 'wouter';
import { formatBriefly, formatDateTime, formatTime, type Region } from '../../ui/dates.ts';
import { Message } from '../../ui/message.tsx';
import { useAllPages, useQuery } from '../../ui/queries.ts';
import { type EntryFragment, TillShowDocument, WaitlistDocument } from '../generated/operations.ts';
import { Loading } from '../ui/loading.tsx';
import { Page } from '../ui/page.tsx';
import { seatList } from '../ui/seat-names.ts';
import { Table } from '../ui/table.tsx';
import { describeParty, nameOf, STATUS_NAMES } from './party.ts';
import { AddCallerDialog, RemoveDialog, SellOfferDialog } from './waitlist-dialogs.tsx';

const REFRESH_MS = 15_000;
const NO_MORE = { hasNextPage: false };
/** Offers come first, since their time is running. Within a status, the earliest party does. */
const ORDER = ['OFFERED', 'WAITING', 'BOOKED', 'ENDED'];

type Task = { kind: 'add' } | { kind: 'sell' | 'remove'; entry: EntryFragment };

export function WaitlistPage(): ReactNode {
  const { showId = '' } = useParams();
  const query = useQuery(TillShowDocument, { showId });
  const list = useAllPages(
    WaitlistDocument,
    { showId },
    (page) => page.show?.waitlist?.pageInfo ?? NO_MORE,
    REFRESH_MS,
  );
  const [task, setTask] = useState<Task | null>(null);
  if (!query.data || !list.data) {
    return <Loading query={{ error: query.error ?? list.error }} as="h1" />;
  }
  const { show } = query.data;
  if (!show || !list.data[0]?.show?.waitlist) {
    return (
      <Message icon="film" title="There is no such show here">
        Choose one from today’s.
      </Message>
    );
  }

  const { cinema } = show;
  const entries = list.data
    .flatMap((page) => page.show?.waitlist?.nodes ?? [])
    .sort((a, b) => ORDER.indexOf(a.status) - ORDER.indexOf(b.status));
  const waiting = entries.filter(({ status }) => status === 'WAITING');
  const places = new Map(waiting.map(({ id }, index) => [id, index + 1]));
  const facts = [formatDateTime(show.startsAt, cinema), show.hall.name, `${places.size} waiting`];
  const close = (): void => setTask(null);
  const button = (kind: 'sell' | 'remove', label: string, entry: EntryFragment): ReactNode => (
    <button
      className="button compact"
      aria-label={`${label}: ${nameOf(entry)}`}
      onClick={() => setTask({ kind, entry })}
    >
      {label}
    </button>
  );
  return (
    <Page
      title={`Waitlist: ${show.movie.title}`}
      subtitle={facts.join(' · ')}
      actions={
        <>
          <Link className="button" href={`/shows/${showId}`}>
            Back to the till
          </Link>
          <button className="button primary" onClick={() => setTask({ kind: 'add' })}>
            Add a caller
          </button>
        </>
      }
    >
      <Table
        label="Waitlist"
        rows={entries}
        keyOf={({ id }) => id}
        empty="Nobody has joined this show’s waitlist."
        columns={[
          { title: 'Place', cell: ({ id }) => places.get(id) },
          { title: 'Customer', cell: (entry) => <Customer entry={entry} /> },
          { title: 'Party', cell: describeParty },
          { title: 'Joined', cell: ({ createdAt }) => formatBriefly(createdAt, cinema) },
          { title: 'Status', cell: (entry) => statusOf(entry, cinema) },
          {
            title: 'Actions',
            kind: 'actions',
            cell: (entry) => (
              <>
                {entry.status === 'OFFERED' && button('sell', 'Sell', entry)}{' '}
                {['OFFERED', 'WAITING'].includes(entry.status) && button('remove', 'Remove', entry)}
              </>
            ),
          },
        ]}
      />
      {task?.kind === 'add' && <AddCallerDialog show={show} onClose={close} />}
      {task?.kind === 'remove' && <RemoveDialog entry={task.entry} onClose={close} />}
      {task?.kind === 'sell' && task.entry.hold && (
        <SellOfferDialog show={show} entry={task.entry} offer={task.entry.hold} onClose={close} />
      )}
    </Page>
  );
}

function Customer({ entry }: { entry: EntryFragment }): ReactNode {
  const { name, email, phone } = entry.contact;
  return (
    <>
      {nameOf(entry)}
      <p className="small muted">{[name && email, phone].filter(Boolean).join(' · ')}</p>
    </>
  );
}

function statusOf({ status, hold }: EntryFragment, region: Region): ReactNode {
  if (hold?.booking) {
    return <Link href={`/bookings/${hold.booking.id}`}>Booking {hold.booking.number}</Link>;
  }
  if (!hold) return STATUS_NAMES[status];
  return status === 'OFFERED'
    ? `Offered ${seatList(hold.seats)} until ${formatTime(hold.expiresAt, region)}`
    : 'Offer not taken';
}
