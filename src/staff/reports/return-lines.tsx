import type { ReactNode } from 'react';
import { dayAt, formatDateTime, formatTime } from '../../ui/dates.ts';
import type { ReturnLineFragment as Line } from '../generated/operations.ts';
import { useStaff } from '../shell/staff.ts';
import { type Column, Table } from '../ui/table.tsx';
import { CsvButton } from './csv-button.tsx';
import { useAmounts } from './use-amounts.ts';

const NIL = { ticketType: 'No admissions', unitPrice: 0, admissions: 0, gross: 0, tax: 0, net: 0 };
const AMOUNTS = [
  ['Gross', 'gross'],
  ['Tax', 'tax'],
  ['Net', 'net'],
] as const;

/** Adds a line for each show that nobody came to, since a distributor expects every show. */
export function withNilLines(lines: readonly Line[], shows: readonly Pick<Line, 'show'>[]): Line[] {
  const attended = new Set(lines.map(({ show }) => show.id));
  const nil = shows.flatMap(({ show }) => (attended.has(show.id) ? [] : { show, ...NIL }));
  return [...lines, ...nil].sort((a, b) => a.show.startsAt.localeCompare(b.show.startsAt));
}

export function ReturnTable({ lines }: { lines: readonly Line[] }): ReactNode {
  const { cinema } = useStaff();
  const { money } = useAmounts();
  const priceOf = ({ unitPrice }: Line): string => (unitPrice ? money(unitPrice) : 'Complimentary');
  return (
    <Table
      label="By show, ticket type and price"
      rows={lines}
      keyOf={(_, index) => index}
      columns={[
        {
          title: 'Show',
          cell: ({ show }) => (
            <>
              {formatDateTime(show.startsAt, cinema)}{' '}
              <span className="small muted">{show.hall.name}</span>
            </>
          ),
        },
        { title: 'Ticket', cell: (line) => line.ticketType },
        { title: 'Price', kind: 'figure', cell: (line) => line.admissions > 0 && priceOf(line) },
        { title: 'Admissions', kind: 'figure', cell: (line) => line.admissions },
        ...AMOUNTS.map(([title, key]): Column<Line> => ({
          title,
          kind: 'figure',
          cell: (line) => money(line[key]),
        })),
      ]}
    />
  );
}

export function ReturnCsvButton(props: {
  title: string;
  fromDate: string;
  lines: readonly Line[];
}): ReactNode {
  const { title, fromDate, lines } = props;
  const { cinema } = useStaff();
  const { major } = useAmounts();
  const heading = [
    ...['Cinema', 'Film', 'Date', 'Time', 'Hall', 'Ticket type', 'Currency', 'Price'],
    ...['Admissions', 'Complimentary', ...AMOUNTS.map(([name]) => name)],
  ];
  const rows = lines.map(({ show: { startsAt, hall }, ticketType, unitPrice, ...line }) => [
    ...[cinema.name, title, dayAt(startsAt, cinema)],
    formatTime(startsAt, { ...cinema, locale: 'en-GB' }),
    ...[hall.name, ticketType, cinema.currency, major(unitPrice)],
    ...[line.admissions, unitPrice ? 0 : line.admissions],
    ...AMOUNTS.map(([, key]) => major(line[key])),
  ]);
  return <CsvButton fileName={`Return ${fromDate} ${title}.csv`} rows={[heading, ...rows]} />;
}
