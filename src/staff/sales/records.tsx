import type { ReactNode } from 'react';
import { formatMoney } from 'usher-react';
import { formatBriefly, formatTime, type Region } from '../../ui/dates.ts';
import { METHOD_NAMES } from '../box-office/pay-buttons.tsx';
import type {
  DossierFragment as Booking,
  HistoryAction,
  LedgerEntryKind,
} from '../generated/operations.ts';
import { type Column, Table } from '../ui/table.tsx';
import { labelList, seatName } from '../ui/seat-names.ts';

const KINDS: Record<LedgerEntryKind, string> = {
  PAYMENT: 'Paid',
  REFUND_DUE: 'Refund due',
  REFUND: 'Refunded',
  REFUND_FAILED: 'Refund failed',
  ADJUSTMENT: 'Kept',
  AMOUNT_DUE: 'To pay',
  TRANSFER_OUT: 'Moved to the new booking',
  TRANSFER_IN: 'From the old booking',
  REFUND_PENDING: 'Refund accepted, not yet paid',
  REFUND_WITHHELD: 'Not owed: the bank took it back',
  DISPUTE_OPENED: 'Disputed: the bank took it back',
  DISPUTE_WON: 'Dispute won',
  DISPUTE_LOST: 'Dispute lost',
};

const ACTIONS: Record<HistoryAction, string> = {
  HELD: 'Held',
  CHANGED: 'Changed',
  EXTENDED: 'Held for longer',
  RELEASED: 'Released',
  EXPIRED: 'Ran out',
  BOOKED: 'Booked',
  PAID: 'Paid for',
  CANCELED: 'Cancelled',
  EXCHANGED: 'Exchanged',
  MOVED_OUT: 'Left as the show moved',
  MOVED_IN: 'Given as the show moved',
  BLOCKED: 'Blocked',
  UNBLOCKED: 'Unblocked',
  CHECKED_IN: 'Checked in',
  CHECK_IN_UNDONE: 'Check-in undone',
};

type Entry = NonNullable<Booking['ledger']>[number];

function nameOf(entry: Entry, ledger: readonly Entry[]): string {
  const { kind, total } = entry;
  if (total.amount < 0 && kind === 'REFUND_WITHHELD') return 'No longer withheld';
  if (total.amount < 0) return kind === 'AMOUNT_DUE' ? 'No longer due' : 'Taken off the price';
  // After a refund that kept the seats, an adjustment only undoes that reduction. No money is kept.
  const adjustedBefore = ledger
    .slice(0, ledger.indexOf(entry))
    .reduce((sum, other) => sum + (other.kind === 'ADJUSTMENT' ? other.total.amount : 0), 0);
  return kind === 'ADJUSTMENT' && adjustedBefore < 0
    ? 'Set against the earlier refund'
    : KINDS[kind];
}

export function Seats({
  booking: { seats, canceledSeats, show },
}: {
  booking: Booking;
}): ReactNode {
  const rows = [
    ...seats.map((seat) => ({
      ...seat,
      use: seat.checkedInAt ? `In at ${formatTime(seat.checkedInAt, show.cinema)}` : 'Not used yet',
    })),
    ...canceledSeats.map((seat) => ({ ...seat, use: 'Cancelled' })),
  ];
  return (
    <Part
      title="Seats"
      rows={rows}
      columns={[
        { title: 'Seat', cell: ({ label }) => <b>{seatName(label)}</b> },
        { title: 'Ticket', cell: ({ ticketType }) => ticketType.name },
        { title: 'Status', cell: ({ use }) => use },
        {
          title: 'Price',
          kind: 'figure',
          cell: ({ price }) => formatMoney(price, show.cinema.locale),
        },
      ]}
    />
  );
}

export function Payments({ booking: { ledger, show } }: { booking: Booking }): ReactNode {
  return (
    <Part
      title="Payments"
      rows={ledger ?? []}
      columns={[
        ...stampColumns(show.cinema),
        {
          title: 'What',
          cell: (entry) =>
            noted(
              [nameOf(entry, ledger ?? []), entry.method && METHOD_NAMES[entry.method]],
              entry.reason,
            ),
        },
        {
          title: 'Amount',
          kind: 'figure',
          cell: ({ total }) =>
            formatMoney({ ...total, amount: Math.abs(total.amount) }, show.cinema.locale),
        },
      ]}
    />
  );
}

export function History({ booking: { history, show } }: { booking: Booking }): ReactNode {
  return (
    <Part
      title="History"
      rows={history}
      columns={[
        ...stampColumns(show.cinema),
        { title: 'What', cell: ({ action, reason }) => noted([ACTIONS[action]], reason) },
        { title: 'Seats', cell: ({ labels }) => labelList(labels) },
      ]}
    />
  );
}

interface PartProps<Row> {
  readonly title: string;
  readonly rows: readonly Row[];
  readonly columns: readonly Column<NoInfer<Row>>[];
}

function Part<Row>({ title, rows, columns }: PartProps<Row>): ReactNode {
  return (
    <div className="part stack">
      <h2>{title}</h2>
      <Table label={title} rows={rows} columns={columns} keyOf={(_, i) => i} empty="None." />
    </div>
  );
}

function stampColumns(region: Region): Column<{ at: string; actorName: string | null }>[] {
  return [
    { title: 'When', cell: ({ at }) => formatBriefly(at, region) },
    { title: 'By', cell: ({ actorName }) => actorName ?? 'Usher' },
  ];
}

function noted(words: (string | null)[], note: string | null): ReactNode {
  return (
    <>
      {words.filter(Boolean).join(' · ')}
      <p className="small muted">{note}</p>
    </>
  );
}
