import type { ReactNode } from 'react';
import { formatBriefly } from '../../ui/dates.ts';
import type { PersonalEntryFragment } from '../generated/operations.ts';
import { useStaff } from '../shell/staff.ts';
import { Table } from '../ui/table.tsx';
import { describeParty, STATUS_NAMES } from '../waitlist/party.ts';

export function WaitlistEntries(props: { entries: readonly PersonalEntryFragment[] }): ReactNode {
  const { cinema } = useStaff();
  return (
    <Table
      label="Waitlist entries"
      rows={props.entries}
      keyOf={({ id }) => id}
      columns={[
        { title: 'Waitlist', cell: (it) => `${STATUS_NAMES[it.status]}: ${describeParty(it)}` },
        { title: 'Film', cell: ({ show }) => show.movie.title },
        { title: 'Show', cell: ({ show }) => formatBriefly(show.startsAt, cinema) },
        { title: 'Name', cell: ({ contact }) => contact.name },
        { title: 'Email', cell: ({ contact }) => contact.email },
        { title: 'Phone', cell: ({ contact }) => contact.phone },
      ]}
    />
  );
}
