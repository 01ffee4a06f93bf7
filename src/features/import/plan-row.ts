import { isDeepStrictEqual } from 'node:util';
import type { Hall, Show } from '../../db/generated/client.ts';
import { newId } from '../../domain/ids.ts';
import type { Price } from '../../domain/price.ts';
import { buildShow, timesOf, type ShowRow } from '../catalogue/build-show.ts';
import type { KnownMovie } from './match-movies.ts';
import type { ScheduleRow } from './read-schedule.ts';
import type { FullCinema } from './venue.ts';

/** What a row can change of a show, and what each is called in a report. */
const FIELDS = {
  startsAt: 'start',
  hallId: 'hall',
  movieId: 'film',
  prices: 'prices',
  status: 'status',
  attributes: 'attributes',
  language: 'language',
  subtitleLanguage: 'subtitle language',
  reference: 'reference',
} as const;

interface RowParts {
  readonly cinema: FullCinema;
  readonly hall: Hall;
  readonly movie: KnownMovie;
  readonly startsAt: Date;
  readonly prices: Price[];
  readonly priceListId: string | null;
}

/** A show that stays in its hall keeps its seats, whatever the hall has become since. */
export function planIdFor(hall: Hall, before?: Show): string {
  return before?.hallId === hall.id ? before.planId : hall.planId;
}

/** The show as the row would have it. */
export function showFor(row: ScheduleRow, parts: RowParts, before?: Show): ShowRow {
  const { cinema, hall, movie, startsAt, prices, priceListId } = parts;
  if (!before)
    return buildShow({
      id: newId(),
      ...parts,
      ...row.details,
      reference: row.reference,
      draft: row.status === 'DRAFT',
    });
  const isRetimed = +startsAt !== +before.startsAt || movie.id !== before.movieId;
  return {
    ...before,
    ...(isRetimed && timesOf(startsAt, cinema, movie)),
    ...row.details,
    reference: row.reference ?? before.reference,
    status: row.status ?? before.status,
    hallId: hall.id,
    planId: planIdFor(hall, before),
    movieId: movie.id,
    prices,
    priceListId,
  };
}

export function differences(before: Show, after: ShowRow): string[] {
  return (Object.keys(FIELDS) as (keyof typeof FIELDS)[])
    .filter((field) => !isDeepStrictEqual(before[field], after[field]))
    .map((field) => FIELDS[field]);
}
