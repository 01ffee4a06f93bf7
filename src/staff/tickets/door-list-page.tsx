import { type ReactNode, useState } from 'react';
import { formatMoney } from 'usher-react';
import { Link, useParams } from 'wouter';
import { formatBriefly, formatDateTime } from '../../ui/dates.ts';
import { Message } from '../../ui/message.tsx';
import { useAllPages, useQuery } from '../../ui/queries.ts';
import { DoorListDocument, type GuestFragment, TillShowDocument } from '../generated/operations.ts';
import { MessageDialog } from '../sales/message-dialog.tsx';
import { may, useStaff } from '../shell/staff.ts';
import { count } from '../ui/count.ts';
import { Loading } from '../ui/loading.tsx';
import { Page } from '../ui/page.tsx';
import { seatName } from '../ui/seat-names.ts';
import { Table } from '../ui/table.tsx';
import './door-list.css';

export function DoorListPage(): ReactNode {
  const { showId = '' } = useParams();
  const { viewer, now } = useStaff();
  const query = useQuery(TillShowDocument, { showId });
  const list = useAllPages(DoorListDocument, { showId }, (page) => page.bookings.pageInfo, 15_000);
  const [isWriting, setIsWriting] = useState(false);
  if (!query.data || !list.data) {
    return <Loading query={{ error: query.error ?? list.error }} as="h1" />;
  }
  const { show } = query.data;
  if (!show) {
    return (
      <Message icon="film" title="There is no such show here">
        Choose one from today’s.
      </Message>
    );
  }

  const { cinema } = show;
  const guests = list.data.flatMap((page) => page.bookings.nodes).sort(byName);
  const facts = [
    formatDateTime(show.startsAt, cinema),
    show.hall.name,
    `${count(guests.flatMap(({ seats }) => seats).length, 'ticket')} as of ${formatBriefly(now, cinema)}`,
  ];
  const actions = (
    <>
      {may(viewer, 'manage') && (
        <button className="button" onClick={() => setIsWriting(true)}>
          Write to everyone
        </button>
      )}
      <button className="button primary" onClick={() => print()}>
        Print
      </button>
    </>
  );
  return (
    <Page title={`Door list: ${show.movie.title}`} subtitle={facts.join(' · ')} actions={actions}>
      <div className="door-list">
        <Table
          label="Door list"
          rows={guests}
          keyOf={({ id }) => id}
          empty="Nobody has booked."
          columns={[
            { title: 'Name', cell: ({ contact }) => contact.name && <b>{contact.name}</b> },
            {
              title: 'Booking',
              cell: (it) => <Link href={`/bookings/${it.id}`}>{it.number}</Link>,
            },
            { title: 'Tickets', cell: ({ seats }) => seats.map(ticketOf) },
            { title: 'Notes', cell: (guest) => notesOn(guest, cinema.locale) },
          ]}
        />
      </div>
      {isWriting && (
        <MessageDialog showId={showId} guests={guests} onClose={() => setIsWriting(false)} />
      )}
    </Page>
  );
}

/** Those who gave no name come last, by booking number. */
function byName(a: GuestFragment, b: GuestFragment): number {
  const [one, other] = [a.contact.name ?? '', b.contact.name ?? ''];
  return +!one - +!other || one.localeCompare(other) || a.number.localeCompare(b.number);
}

function ticketOf({ label, ticketType, checkedInAt }: GuestFragment['seats'][number]): ReactNode {
  return (
    <span key={label} className="door-ticket">
      <span role="img" aria-label={checkedInAt ? 'Admitted' : 'Expected'}>
        {checkedInAt && '✓'}
      </span>
      {seatName(label)} <span className="small muted">{ticketType.name}</span>
    </span>
  );
}

function notesOn(guest: GuestFragment, locale: string): string {
  const { seats, amountDue, onInvoice, importedNumber } = guest;
  const notes = [
    importedNumber && `Old order ${importedNumber}`,
    amountDue.amount > 0 && !onInvoice && `To pay ${formatMoney(amountDue, locale)}`,
    seats.some(({ access }) => access === 'WHEELCHAIR') && 'Wheelchair',
    ...new Set(seats.map(({ doorNote }) => doorNote)),
  ];
  return notes.filter(Boolean).join(' · ');
}
