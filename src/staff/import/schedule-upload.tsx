import type { ReactNode } from 'react';
import { formatDay } from '../../ui/dates.ts';
import { Notice } from '../../ui/notice.tsx';
import type { Venue } from '../catalogue/use-catalogue.ts';
import {
  type DateOrder,
  ImportScheduleDocument,
  type ScheduleReportFragment as Report,
} from '../generated/operations.ts';
import { useStaff } from '../shell/staff.ts';
import { count } from '../ui/count.ts';
import { Checkbox } from '../ui/fields.tsx';
import { textOf } from '../ui/form.tsx';
import { type Column, Table } from '../ui/table.tsx';
import { DateOrderChoice } from './date-order-choice.tsx';
import { OPTION_LABELS } from './findings.tsx';
import { PriceListChoice } from './price-list-choice.tsx';
import { UploadDialog } from './upload-dialog.tsx';

type Change = Report['changes'][number];
type Listing = Pick<Change, 'date' | 'time' | 'hallName' | 'movieTitle'>;

const KINDS = {
  CREATE: <span className="tag good">New</span>,
  UPDATE: <span className="tag warning">Changed</span>,
  DROP: <span className="tag danger">Cancelled</span>,
};

interface Props {
  readonly venue: Venue;
  /** Given the first day that changed, if any did. */
  readonly onDone: (day?: string) => void;
}

export function ScheduleUpload({ venue, onDone }: Props): ReactNode {
  const { cinema } = useStaff();
  return (
    <UploadDialog<Report>
      title="Upload a schedule"
      hint="A CSV or .xlsx with the columns reference, hall, title, runtime, date and time."
      send={(usher, { values, ...upload }) =>
        usher.request(ImportScheduleDocument, {
          input: {
            ...upload,
            cinemaId: cinema.id,
            priceListName: textOf(values, 'priceListName'),
            dateOrder: textOf(values, 'dateOrder') as DateOrder | null,
            dropMissing: values.has('dropMissing'),
            moveSold: values.has('moveSold'),
            keepPrices: values.has('keepPrices'),
          },
        })
      }
      preview={(report, outdated) => <Changes report={report} outdated={outdated} />}
      onDone={(applied) => onDone(applied?.changes.map(({ date }) => date).sort()[0])}
    >
      <div className="fields">
        <PriceListChoice venue={venue} hint="For rows that give no price." />
        <DateOrderChoice />
      </div>
      <div>
        <Checkbox label={OPTION_LABELS.keepPrices} name="keepPrices" defaultChecked />
        <Checkbox label={OPTION_LABELS.dropMissing} name="dropMissing" />
        <Checkbox label={OPTION_LABELS.moveSold} name="moveSold" />
      </div>
    </UploadDialog>
  );
}

function Changes({ report, outdated }: { report: Report; outdated?: Report }): ReactNode {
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
  const seen = new Set((outdated ?? report).changes.map((change) => JSON.stringify(change)));
  const column = (title: string, words: (show: Listing) => string): Column<Change> => ({
    title,
    cell: (change) => (
      <>
        {words(change)}
        {change.before && words(change.before) !== words(change) && (
          <span className="small muted was"> was {words(change.before)}</span>
        )}
      </>
    ),
  });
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
      <Table
        label="Changes"
        rows={changes}
        keyOf={(_, index) => index}
        columns={[
          {
            title: 'Change',
            cell: (change) => (
              <>
                {KINDS[change.kind]} {change.isDraft && <span className="tag">Draft</span>}{' '}
                <span className="small">{change.changed.join(', ')}</span>{' '}
                {!seen.has(JSON.stringify(change)) && <b className="small">since the check</b>}
              </>
            ),
          },
          column('Day', ({ date }) => formatDay(date, cinema, shortDay)),
          column('Time', ({ time }) => time),
          column('Hall', ({ hallName }) => hallName),
          column('Film', ({ movieTitle }) => movieTitle),
        ]}
      />
    </>
  );
}
