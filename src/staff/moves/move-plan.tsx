import type { ReactNode } from 'react';
import { formatDateTime } from '../../ui/dates.ts';
import { Notice } from '../../ui/notice.tsx';
import type { MovePlanFragment } from '../generated/operations.ts';
import { useStaff } from '../shell/staff.ts';
import { count } from '../ui/count.ts';
import { seatList } from '../ui/seat-names.ts';
import { Table } from '../ui/table.tsx';

export function fits({ unseated, unseatedHolds }: MovePlanFragment): boolean {
  return unseated.length + unseatedHolds.length === 0;
}

export function MovePlan({ plan }: { plan: MovePlanFragment }): ReactNode {
  const { cinema } = useStaff();
  const { shows, reseated, unseated, unseatedHolds } = plan;
  const listed = (labels: readonly string[]): string =>
    seatList(labels.map((label) => ({ label })));
  const cautions = shows.flatMap(({ show, borrowedPrices, unblocked, lostSetAsideCount }) =>
    [
      ...borrowedPrices.map(({ category, from }) => `${category} will sell at ${from} prices.`),
      unblocked.length > 0 && `The block on ${listed(unblocked)} does not come along.`,
      lostSetAsideCount > 0 && `No room for ${count(lostSetAsideCount, 'seat')} set aside.`,
    ].flatMap((words) => (words ? `${formatDateTime(show.startsAt, cinema)}: ${words}` : [])),
  );
  return (
    <>
      {fits(plan) ? (
        <Notice title="Everybody fits.">
          <p>Tickets and prices stay as they are, and the customers concerned are written to.</p>
        </Notice>
      ) : (
        <Notice tone="danger" title="Not everybody fits.">
          {unseated.length > 0 && <p>Exchange or cancel the bookings below, then check again.</p>}
          {unseatedHolds.length > 0 && (
            <p>
              There is no room for {count(unseatedHolds.length, 'customer')} still choosing seats.
              Check again in a few minutes.
            </p>
          )}
        </Notice>
      )}
      {cautions.length > 0 && (
        <Notice tone="warning" title="Before you move">
          {cautions.map((words) => (
            <p key={words}>{words}</p>
          ))}
        </Notice>
      )}
      <Table
        label="Bookings that do not fit"
        rows={unseated}
        keyOf={({ id }) => id}
        columns={[
          {
            title: 'Does not fit',
            // Another tab, so that the chosen shows are still here afterwards.
            cell: ({ id, number }) => (
              <a className="button compact" href={`/staff/bookings/${id}`} target="_blank">
                {number}
              </a>
            ),
          },
          { title: 'Show', cell: ({ show }) => formatDateTime(show.startsAt, cinema) },
          { title: 'Seats', cell: ({ seats }) => seatList(seats) },
        ]}
      />
      {reseated.length > 0 && (
        <details open={reseated.length <= 10}>
          <summary>New seats for {count(reseated.length, 'booking')}</summary>
          <Table
            label="New seats"
            rows={reseated}
            keyOf={({ booking }) => booking.id}
            columns={[
              { title: 'Booking', cell: ({ booking }) => booking.number },
              { title: 'From', cell: ({ from }) => listed(from) },
              { title: 'To', cell: ({ to }) => listed(to) },
            ]}
          />
        </details>
      )}
    </>
  );
}
