import type { ReactNode } from 'react';
import { SeatMap } from 'usher-react';
import { Notice } from '../../ui/notice.tsx';
import type { Venue } from '../catalogue/use-catalogue.ts';
import { type HallReportFragment, ImportHallDocument } from '../generated/operations.ts';
import { useStaff } from '../shell/staff.ts';
import { count } from '../ui/count.ts';
import { Field } from '../ui/fields.tsx';
import { textOf } from '../ui/form.tsx';
import { PriceListChoice } from './price-list-choice.tsx';
import { UploadDialog } from './upload-dialog.tsx';

const MOST_LABELS_LISTED = 30;

interface Props {
  readonly venue: Venue;
  /** The name of the hall to replace. */
  readonly name?: string;
  readonly onDone: (hallId?: string) => void;
}

export function HallUpload({ venue, name, onDone }: Props): ReactNode {
  const { cinema } = useStaff();
  return (
    <UploadDialog<HallReportFragment>
      title="Upload a hall"
      hint="A CSV or .xlsx of seats, a pretix seating plan, or a text file of rows like “A: 1-8 _ 9-12”."
      send={(usher, { values, ...upload }) =>
        usher.request(ImportHallDocument, {
          input: {
            ...upload,
            cinemaId: cinema.id,
            name: textOf(values, 'name') ?? '',
            priceListName: textOf(values, 'priceListName'),
          },
        })
      }
      preview={(report) => <DrawnHall report={report} />}
      onDone={(applied) => onDone(applied?.hall?.id)}
    >
      <div className="fields">
        <Field
          label="Hall’s name"
          name="name"
          defaultValue={name}
          hint="A hall of this name gets the new seats."
          required
        />
        <PriceListChoice venue={venue} hint="If its shows have no price for a new seat category." />
      </div>
    </UploadDialog>
  );
}

function DrawnHall({ report }: { report: HallReportFragment }): ReactNode {
  const { isNew, seats, added, removed, changed, keptShows } = report;
  const size = count(seats.length, 'seat');
  if (isNew) {
    return (
      <>
        <Notice title={`A new hall of ${size}.`} />
        <SeatMap seats={seats} />
      </>
    );
  }
  return (
    <>
      <Notice tone={removed.length > 0 ? 'warning' : 'plain'} title={`The hall will have ${size}.`}>
        <p>Added: {listed(added)}.</p>
        <p>Changed: {listed(changed)}.</p>
        <p>Removed: {listed(removed)}.</p>
        {keptShows.length > 0 && (
          <p>
            The old seats stay for {count(keptShows.length, 'show')} with sales. Move a show to its
            own hall to give it the new ones.
          </p>
        )}
      </Notice>
      <SeatMap seats={seats} flagged={new Set([...added, ...changed])} />
    </>
  );
}

function listed(labels: readonly string[]): string {
  const more = labels.length - MOST_LABELS_LISTED;
  const first = labels.slice(0, MOST_LABELS_LISTED).join(', ');
  return more > 0 ? `${first} and ${more} more` : first || 'none';
}
