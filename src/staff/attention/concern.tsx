import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { formatBriefly, type Region } from '../../ui/dates.ts';
import type { PaidHoldFragment } from '../generated/operations.ts';
import { type Column, Table } from '../ui/table.tsx';
import './attention.css';

/** The number of rows that each list asks the API for. */
const MOST_LISTED = 100;

interface Props<Row> {
  readonly title: string;
  readonly about: string;
  readonly rows: readonly Row[];
  readonly columns: readonly Column<Row>[];
}

/** One kind of thing that needs attention, if there is any of it. */
export function Concern<Row extends { id: string }>({
  title,
  about,
  rows,
  columns,
}: Props<Row>): ReactNode {
  if (rows.length === 0) return null;
  return (
    <section className="concern stack">
      <h2>
        {title}{' '}
        <span className="tag warning">
          {rows.length < MOST_LISTED ? rows.length : `${MOST_LISTED} or more`}
        </span>
      </h2>
      <p className="small muted">{about}</p>
      <Table label={title} rows={rows} columns={columns} keyOf={(row) => row.id} />
    </section>
  );
}

export function customerColumn(region: Region): Column<{ hold: PaidHoldFragment }> {
  return {
    title: 'Customer',
    cell: ({ hold: { contact, booking, show } }) => (
      <>
        <p>
          <b>
            {booking ? (
              <Link href={`/bookings/${booking.id}`}>{booking.number}</Link>
            ) : (
              'No booking'
            )}
          </b>{' '}
          {[contact.name, contact.email, contact.phone].filter(Boolean).join(' · ')}
        </p>
        <p className="small muted">
          <Link href={`/shows/${show.id}`}>{show.movie.title}</Link>,{' '}
          {formatBriefly(show.startsAt, region)}
        </p>
      </>
    ),
  };
}

export function sinceColumn(region: Region): Column<{ createdAt: string }> {
  return { title: 'Since', cell: (row) => <time>{formatBriefly(row.createdAt, region)}</time> };
}
