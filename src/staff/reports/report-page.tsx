import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { addDays, dayAt, formatDateTime } from '../../ui/dates.ts';
import { useQuery } from '../../ui/queries.ts';
import { useDayParam } from '../box-office/use-day.ts';
import { type FiguresFragment, SalesReportDocument } from '../generated/operations.ts';
import { useStaff } from '../shell/staff.ts';
import { count } from '../ui/count.ts';
import { DayInput } from '../ui/day-stepper.tsx';
import { Meter, Tiles } from '../ui/figures.tsx';
import { Loading } from '../ui/loading.tsx';
import { Page } from '../ui/page.tsx';
import { type Column, Table } from '../ui/table.tsx';
import { CsvButton } from './csv-button.tsx';
import { OccupancyChart, percent } from './occupancy-chart.tsx';
import './reports.css';
import { useAmounts } from './use-amounts.ts';

const CSV_HEADING = [
  'Film',
  'Date',
  'Time',
  'Hall',
  'Seats',
  'Admissions',
  'Checked in',
  'Occupancy %',
  'Currency',
  'Gross',
  'Fees',
  'Tax',
  'Net',
  'Due',
];

export function ReportPage(): ReactNode {
  const { cinema } = useStaff();
  const { money, major } = useAmounts();
  const [toDate, setToDate] = useDayParam('to', cinema.tradingDay.date);
  const [fromDate, setFromDate] = useDayParam('from', addDays(cinema.tradingDay.date, -6));
  const query = useQuery(SalesReportDocument, { cinemaId: cinema.id, fromDate, toDate });
  const report = query.data?.salesReport;
  const shows = (report?.movies ?? [])
    .flatMap(({ movie, shows }) => shows.map((one) => ({ ...one, title: movie.title })))
    .sort((a, b) => a.show.startsAt.localeCompare(b.show.startsAt));

  const figures: Column<{ figures: FiguresFragment }>[] = [
    {
      title: 'Occupancy',
      cell: ({ figures: { occupancy } }) => (
        <div className="occupancy">
          <Meter share={occupancy} /> {percent(occupancy)}
        </div>
      ),
    },
    {
      title: 'Admissions',
      kind: 'figure',
      cell: (row) => row.figures.admissions.toLocaleString(cinema.locale),
    },
    { title: 'Paid, with fees', kind: 'figure', cell: (row) => money(row.figures.gross) },
    { title: 'Paid, less tax', kind: 'figure', cell: (row) => money(row.figures.net) },
  ];
  const clock = { timeZone: cinema.timeZone, timeStyle: 'short' } as const;
  const csv = shows.map(({ title, show: { startsAt, hall }, figures: f }) => [
    ...[title, dayAt(startsAt, cinema), new Date(startsAt).toLocaleTimeString('en-GB', clock)],
    ...[
      hall.name,
      f.seatCount,
      f.admissions,
      f.checkedInCount,
      Math.round(f.occupancy * 1000) / 10,
    ],
    ...[cinema.currency, ...[f.gross, f.fees, f.tax, f.net, f.due].map(major)],
  ]);

  return (
    <Page
      title="Sales report"
      subtitle="By the day of the show, whenever its tickets were sold"
      actions={
        <>
          {report && (
            <CsvButton
              fileName={`sales-${fromDate}-to-${toDate}.csv`}
              rows={[CSV_HEADING, ...csv]}
            />
          )}
          <DayInput label="First day" day={fromDate} onChange={setFromDate} /> to
          <DayInput label="Last day" day={toDate} onChange={setToDate} />
        </>
      }
    >
      {!report && <Loading query={query} />}
      {report?.movies.length === 0 && <p className="empty muted">Nothing is on in these days.</p>}
      {report && shows.length > 0 && (
        <>
          <Tiles
            figures={{
              'Paid, with fees': money(report.total.gross),
              'Paid, less tax': money(report.total.net),
              Admissions: report.total.admissions.toLocaleString(cinema.locale),
              Occupancy: percent(report.total.occupancy),
              'Still to pay': money(report.total.due),
            }}
          />
          <p className="small muted">
            These amounts include booking fees and leave out unpaid invoices. For a film’s net box
            office, see the <Link href="/return">distributor’s return</Link>.
          </p>
          <OccupancyChart shows={shows} />
          <div className="part stack sales-lines">
            <h2>By film</h2>
            <Table
              label="By film"
              rows={report.movies}
              keyOf={({ movie }) => movie.id}
              columns={[
                {
                  title: 'Film',
                  cell: (row) => named(row.movie.title, count(row.shows.length, 'show')),
                },
                ...figures,
              ]}
            />
          </div>
          <div className="part stack sales-lines">
            <h2>By show</h2>
            <Table
              label="By show"
              rows={shows}
              keyOf={({ show }) => show.id}
              columns={[
                {
                  title: 'Show',
                  cell: ({ title, show }) =>
                    named(title, `${formatDateTime(show.startsAt, cinema)} · ${show.hall.name}`),
                },
                ...figures,
              ]}
            />
          </div>
        </>
      )}
    </Page>
  );
}

function named(title: string, detail: string): ReactNode {
  return (
    <>
      {title} <span className="small muted">{detail}</span>
    </>
  );
}
