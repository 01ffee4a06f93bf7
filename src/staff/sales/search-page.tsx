import { type ReactNode, useEffect, useState } from 'react';
import { formatMoney } from 'usher-react';
import { Link, useSearchParams } from 'wouter';
import { formatDateTime } from '../../ui/dates.ts';
import { useQuery } from '../../ui/queries.ts';
import { FindBookingsDocument } from '../generated/operations.ts';
import { useStaff } from '../shell/staff.ts';
import { Field } from '../ui/fields.tsx';
import { Loading } from '../ui/loading.tsx';
import { Page } from '../ui/page.tsx';
import { Table } from '../ui/table.tsx';
import './bookings.css';
import { Standing } from './standing.tsx';
import { useTypedSearch } from './use-typed-search.ts';
import { seatList } from '../ui/seat-names.ts';

const TYPING_PAUSE_MS = 200;

export function SearchPage(): ReactNode {
  const { cinema } = useStaff();
  const showId = useSearchParams()[0].get('show');
  const [typed, setTyped] = useTypedSearch();
  const [search, setSearch] = useState(typed.trim() || null);
  useEffect(() => {
    const timer = setTimeout(() => setSearch(typed.trim() || null), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  const filter = { ...(showId ? { showId } : { cinemaId: cinema.id }), search };
  const query = useQuery(FindBookingsDocument, { filter }, { keepPreviousData: true });
  const found = query.data?.bookings;
  return (
    <Page
      title="Bookings"
      subtitle={showId ? 'Of one show, newest first' : 'Newest first'}
      actions={
        showId && (
          <Link className="button" href="/bookings">
            Search all shows
          </Link>
        )
      }
    >
      <div className="finder" role="search">
        <Field
          label="Booking number, name, email, phone or seat"
          type="search"
          maxLength={320}
          autoFocus
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
      </div>
      {found ? (
        <Table
          label="Bookings"
          rows={found.nodes}
          keyOf={({ id }) => id}
          empty={search ? 'No booking matches that.' : 'There are no bookings yet.'}
          columns={[
            {
              title: 'Number',
              cell: ({ id, number, importedNumber }) => (
                <>
                  <Link className="number" href={`/bookings/${id}`}>
                    {number}
                  </Link>
                  {importedNumber && <p className="small muted">Order {importedNumber}</p>}
                </>
              ),
            },
            {
              title: 'Customer',
              cell: ({ contact }) => (
                <>
                  {contact.name ?? <span className="muted">No name</span>}
                  <p className="small muted">{contact.email ?? contact.phone}</p>
                </>
              ),
            },
            {
              title: 'Show',
              cell: ({ show }) => (
                <>
                  {show.movie.title}
                  <p className="small muted">{formatDateTime(show.startsAt, cinema)}</p>
                </>
              ),
            },
            { title: 'Seats', cell: ({ seats }) => seatList(seats) },
            { title: 'Status', cell: (booking) => <Standing booking={booking} /> },
            {
              title: 'Total',
              kind: 'figure',
              cell: ({ total }) => formatMoney(total, cinema.locale),
            },
          ]}
        />
      ) : (
        <Loading query={query} />
      )}
      {found?.pageInfo.hasNextPage && (
        <p className="small muted">There are older ones too. Type more to find them.</p>
      )}
    </Page>
  );
}
