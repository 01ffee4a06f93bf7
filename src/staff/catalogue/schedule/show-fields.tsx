import { DateTime } from 'luxon';
import type { ReactNode } from 'react';
import { ATTRIBUTE_NAMES } from '../../../ui/presentation.ts';
import { Problem } from '../../api.ts';
import { filmName, type Venue } from '../use-catalogue.ts';
import type {
  CreateShowInput,
  FilmEntryFragment,
  ShowAttribute,
  SlotFragment,
} from '../../generated/operations.ts';
import { Checkbox, Field, Select } from '../../ui/fields.tsx';
import { textOf } from '../../ui/form.tsx';

interface Props {
  readonly venue: Venue;
  readonly films: readonly FilmEntryFragment[];
  /** Absent for a new one. */
  readonly show?: SlotFragment;
  readonly day: string;
  readonly hallId?: string;
}

export function ShowFields({ venue, films, show, day, hallId }: Props): ReactNode {
  return (
    <>
      <Select label="Film" name="movieId" defaultValue={show?.movie.id} required>
        {!show && <option value="">Choose a film</option>}
        {films.map((film) => (
          <option key={film.id} value={film.id}>
            {filmName(film)}
          </option>
        ))}
      </Select>
      <div className="fields">
        <Field label="Day" name="day" type="date" defaultValue={day} required />
        <Field
          label="Starts at"
          name="time"
          type="time"
          defaultValue={show?.localStartsAt.slice(11, 16)}
          required
        />
        <Select label="Hall" name="hallId" defaultValue={hallId}>
          {venue.halls.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </Select>
        <Select label="Prices" name="priceListId">
          {show && <option value="">Keep its prices</option>}
          {venue.priceLists.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </Select>
      </div>
      <details open={Boolean(show?.attributes.length)}>
        <summary>Format and access</summary>
        <div className="attributes">
          {Object.entries(ATTRIBUTE_NAMES).map(([code, name]) => (
            <Checkbox
              key={code}
              label={name}
              name="attributes"
              value={code}
              defaultChecked={show?.attributes.includes(code as ShowAttribute)}
            />
          ))}
        </div>
      </details>
      <Checkbox
        label="Draft, which customers can’t see"
        name="draft"
        defaultChecked={show?.status === 'DRAFT'}
      />
    </>
  );
}

/** All but the start. */
export function detailsOf(values: FormData): Omit<CreateShowInput, 'startsAt'> {
  return {
    movieId: textOf(values, 'movieId') ?? '',
    hallId: textOf(values, 'hallId') ?? '',
    priceListId: textOf(values, 'priceListId'),
    attributes: values.getAll('attributes') as ShowAttribute[],
    draft: values.has('draft'),
  };
}

/** Such as 2027-03-28T19:30. */
export function wallClockOf(values: FormData): string {
  return `${textOf(values, 'day') ?? ''}T${textOf(values, 'time') ?? ''}`;
}

/** The typed time is on the cinema's clock, wherever the manager is. */
export function startOf(values: FormData, zone: string, now: string): string {
  const typed = wallClockOf(values);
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
