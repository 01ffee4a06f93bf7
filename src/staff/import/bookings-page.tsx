import { type ReactNode, useState } from 'react';
import { formatMoney } from 'usher-react';
import { Notice } from '../../ui/notice.tsx';
import {
  type BookingsReportFragment as Report,
  type DateOrder,
  ImportBookingsDocument,
} from '../generated/operations.ts';
import { useStaff } from '../shell/staff.ts';
import { count } from '../ui/count.ts';
import { textOf } from '../ui/form.tsx';
import { Page } from '../ui/page.tsx';
import { Table } from '../ui/table.tsx';
import { DateOrderChoice } from './date-order-choice.tsx';
import { Findings } from './findings.tsx';
import { UploadDialog } from './upload-dialog.tsx';

const COLUMNS = [
  ['order', 'The old order number. Staff can search for it.'],
  ['show', 'The show’s reference in the schedule. Or give hall, date and time.'],
  ['seat', 'Such as D4. Its row may have a column of its own.'],
  ['ticket type', 'Such as Adult.'],
  ['price', 'What the ticket cost, without any booking fee.'],
  ['barcode', 'Optional. With it, the old ticket scans at the door.'],
  ['name, email, phone', 'Optional. With them, customers hear if their show changes.'],
] as const;

export function ImportBookingsPage(): ReactNode {
  const { cinema } = useStaff();
  const [isOpen, setIsOpen] = useState(false);
  const [applied, setApplied] = useState<Report>();

  const summaryOf = ({ ticketCount, showCount, total, unchangedCount }: Report): ReactNode => (
    <p>
      {count(ticketCount, 'ticket')} for {count(showCount, 'show')}, worth{' '}
      {formatMoney(total, cinema.locale)}.
      {unchangedCount > 0 && ` Imported before: ${count(unchangedCount, 'booking')}.`}
    </p>
  );

  return (
    <Page
      title="Import bookings"
      subtitle="Tickets that another system has sold"
      actions={
        <button className="button primary" onClick={() => setIsOpen(true)}>
          Upload a file
        </button>
      }
    >
      {applied && (
        <>
          <Notice title={`Imported ${count(applied.createdCount, 'booking')}.`}>
            {summaryOf(applied)}
          </Notice>
          <Findings label="Warning" findings={applied.warnings} />
        </>
      )}
      <p>
        Add the shows first, then upload a file with a row for each ticket. Nobody is sent mail. The
        tickets count in the distributor’s return, and stay out of the cash-up. The same file again
        changes nothing.
      </p>
      <Table
        label="The file’s columns"
        rows={COLUMNS}
        keyOf={([name]) => name}
        columns={[
          { title: 'Column', cell: ([name]) => <b>{name}</b> },
          { title: 'Holds', cell: ([, about]) => about },
        ]}
      />
      {isOpen && (
        <UploadDialog<Report>
          title="Upload bookings"
          hint="A CSV or .xlsx with the columns order, show, seat, ticket type and price."
          send={(usher, { values, ...upload }) => {
            const dateOrder = textOf(values, 'dateOrder') as DateOrder | null;
            const input = { ...upload, cinemaId: cinema.id, dateOrder };
            return usher.request(ImportBookingsDocument, { input });
          }}
          preview={(report) => (
            <Notice title={`${count(report.createdCount, 'new booking')}.`}>
              {summaryOf(report)}
            </Notice>
          )}
          onDone={(report) => {
            setApplied(report);
            setIsOpen(false);
          }}
        >
          <DateOrderChoice />
        </UploadDialog>
      )}
    </Page>
  );
}
