import type { ReactNode } from 'react';
import { formatDay } from '../../ui/dates.ts';
import { Notice } from '../../ui/notice.tsx';
import type { Venue } from '../catalogue/use-catalogue.ts';
import {
  type DateOrder,
  ImportScheduleDocument,
  type ScheduleReportFragment,
} from '../generated/operations.ts';
import { useStaff } from '../shell/staff.ts';
import { count } from '../ui/count.ts';
import { Checkbox, Select } from '../ui/fields.tsx';
import { textOf } from '../ui/form.tsx';
import { Table } from '../ui/table.tsx';
import { PriceListChoice } from './price-list-choice.tsx';
import { Findings, UploadDialog } from './upload-dialog.tsx';

const KINDS = {
  CREATE: <span className="tag good">New</span>,
  UPDATE: <span className="tag warning">Changed</span>,
  DROP: <span className="tag danger">Cancelled</span>,
};

interface Props {
  readonly venue: Venue;
  /** With the first day that changed, if any did. */
  readonly onDone: (day?: string) => void;
}

export function ScheduleUpload({ venue, onDone }: Props): ReactNode {
  const { cinema } = useStaff();
  return (
    <UploadDialog<ScheduleReportFragment>
      title="Upload a schedule"
      hint="A CSV with the columns reference, hall, title, runtime, date and time."
      send={(usher, { values, ...upload }) =>
        usher.request(ImportScheduleDocument, {
          input: {
            ...upload,
            cinemaId: cinema.id,
            priceListName: textOf(values, 'priceListName'),
            dateOrder: textOf(values, 'dateOrder') as DateOrder | null,
            dropMissing: values.has('dropMissing'),
            moveSold: values.has('moveSold'),
          },
        })
      }
      preview={(report) => <Changes report={report} />}
      onDone={(applied) => onDone(applied?.changes.map(({ date }) => date).sort()[0])}
    >
      <div className="fields">
        <PriceListChoice venue={venue} hint="For rows that give no price." />
        <Select label="Read 01/02 as" name="dateOrder">
          <option value="">The file’s other dates suggest</option>
          <option value="DAY_FIRST">1 February</option>
          <option value="MONTH_FIRST">2 January</option>
        </Select>
      </div>
      <div>
        <Checkbox
          label="Cancel unsold shows that the file lacks, in its halls and days"
          name="dropMissing"
        />
        <Checkbox
          label="Move shows that have bookings, and write to those customers"
          name="moveSold"
        />
      </div>
    </UploadDialog>
  );
}

function Changes({ report }: { report: ScheduleReportFragment }): ReactNode {
  const { cinema } = useStaff();
  const {
    createdCount,
    updatedCount,
    droppedCount,
    unchangedCount,
    pastCount,
    newMovieTitles,
    changes,
  } = report;
  const shortDay = { weekday: 'short', day: 'numeric', month: 'short', year: 'numeric' } as const;
  return (
    <>
      <Notice
        title={`${count(createdCount, 'new show')}, ${updatedCount} changed, ${droppedCount} cancelled, ${unchangedCount} as they are.`}
      >
        {pastCount > 0 && <p>Left out, being in the past: {count(pastCount, 'row')}.</p>}
        {newMovieTitles.length > 0 && <p>New films: {newMovieTitles.join('; ')}.</p>}
        {changes.length < createdCount + updatedCount + droppedCount && (
          <p>The first {count(changes.length, 'change')} are listed.</p>
        )}
      </Notice>
      <Findings label="Warning" findings={report.warnings} />
      <Table
        label="Changes"
        rows={changes}
        keyOf={(_, index) => index}
        columns={[
          {
            title: 'Change',
            cell: ({ kind, changed }) => (
              <>
                {KINDS[kind]} <span className="small">{changed.join(', ')}</span>
              </>
            ),
          },
          { title: 'Day', cell: ({ date }) => formatDay(date, cinema, shortDay) },
          { title: 'Time', cell: ({ time }) => time },
          { title: 'Hall', cell: ({ hallName }) => hallName },
          { title: 'Film', cell: ({ movieTitle }) => movieTitle },
        ]}
      />
    </>
  );
}
