import { DateTime } from 'luxon';
import type { ReactNode } from 'react';
import { ATTRIBUTE_NAMES } from '../../../ui/presentation.ts';
import { Problem } from '../../api.ts';
import { warnUnlessSoldOnline } from '../price-words.ts';
import { filmName, type Venue } from '../use-catalogue.ts';
import type {
  FilmEntryFragment,
  ShowAttribute,
  ShowVisibility,
} from '../../generated/operations.ts';
import { Checkbox, Field, Select } from '../../ui/fields.tsx';
import { textOf } from '../../ui/form.tsx';
import { SeatingFields, seatingIn, type SeatingValues } from './seating-fields.tsx';
import { VisibilityField } from './visibility-field.tsx';
import { SaleFields, saleIn, type SaleValues } from './sale-fields.tsx';

export interface ShowValues extends SaleValues {
  readonly movieId: string;
  readonly hallId: string;
  /** Such as 2027-03-28T19:30. */
  readonly wallClock: string;
  /** Null keeps a show's prices. */
  readonly priceListId: string | null;
  readonly attributes: ShowAttribute[];
  readonly draft: boolean;
  readonly seating: SeatingValues['seating'];
  readonly capacity: SeatingValues['capacity'];
  readonly visibility: ShowVisibility;
}

interface Props {
  readonly venue: Venue;
  readonly films: readonly FilmEntryFragment[];
  /** A new show has no film yet, and a `wallClock` that is only a day. */
  readonly start: Partial<ShowValues>;
}

export function ShowFields({ venue, films, start }: Props): ReactNode {
  const isNew = start.movieId === undefined;
  const [day, time] = start.wallClock?.split('T') ?? [];
  return (
    <>
      <Select label="Film" name="movieId" defaultValue={start.movieId} required>
        {isNew && <option value="">Choose a film</option>}
        {films.map((film) => (
          <option key={film.id} value={film.id}>
            {filmName(film)}
          </option>
        ))}
      </Select>
      <div className="fields">
        <Field label="Day" name="day" type="date" defaultValue={day} required />
        <Field label="Starts at" name="time" type="time" defaultValue={time} required />
        <Select label="Hall" name="hallId" defaultValue={start.hallId}>
          {venue.halls.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </Select>
        <Select label="Prices" name="priceListId" defaultValue={start.priceListId ?? undefined}>
          {!isNew && <option value="">Keep its prices</option>}
          {venue.priceLists.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </Select>
      </div>
      <SeatingFields start={start} />
      <VisibilityField start={start.visibility} />
      <details open={Boolean(start.attributes?.length)}>
        <summary>Format and access</summary>
        <div className="attributes">
          {Object.entries(ATTRIBUTE_NAMES).map(([code, name]) => (
            <Checkbox
              key={code}
              label={name}
              name="attributes"
              value={code}
              defaultChecked={start.attributes?.includes(code as ShowAttribute)}
            />
          ))}
        </div>
      </details>
      <SaleFields start={start} />
      <Checkbox
        label="Draft, which customers can’t see"
        name="draft"
        defaultChecked={start.draft}
      />
    </>
  );
}

export function checkedShow(values: FormData, venue: Venue, zone: string): ShowValues {
  const list = venue.priceLists.find(({ id }) => id === textOf(values, 'priceListId'));
  if (list) warnUnlessSoldOnline(values, list.priceLines);
  return {
    ...saleIn(values, zone),
    wallClock: wallClockOf(values),
    movieId: textOf(values, 'movieId') ?? '',
    hallId: textOf(values, 'hallId') ?? '',
    priceListId: textOf(values, 'priceListId'),
    attributes: (values.getAll('attributes') as ShowAttribute[]).sort(),
    ...seatingIn(values),
    draft: values.has('draft'),
    visibility: textOf(values, 'visibility') as ShowVisibility,
  };
}

export function wallClockOf(values: FormData): string {
  return `${textOf(values, 'day') ?? ''}T${textOf(values, 'time') ?? ''}`;
}

/** The typed time is on the cinema's clock, wherever the manager is. */
export function startOf(typed: string, zone: string, now: string): string {
  const start = DateTime.fromISO(typed, { zone });
  const instant = start.toISO();
  if (!instant) throw new Problem('That isn’t a day of the calendar.', 'day');
  if (!instant.startsWith(typed))
    throw new Problem('The clocks skip that time that night.', 'time');
  if (start.getPossibleOffsets().length > 1) {
    throw new Problem('The clocks go back that night, so that time comes twice.', 'time');
  }
  if (start.toMillis() < Date.parse(now)) throw new Problem('That time has passed.', 'time');
  return instant;
}
