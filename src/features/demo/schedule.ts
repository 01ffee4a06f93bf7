import { DateTime } from 'luxon';
import type { Cinema, Hall, Movie } from '../../db/generated/client.ts';
import { newId } from '../../domain/ids.ts';
import type { Price } from '../../domain/price.ts';
import { buildShow, type ShowRow } from '../catalogue/build-show.ts';
import type { ShowPlan } from '../unreserved/plans.ts';
import type { DemoHall } from './cinemas.ts';
import { FILMS, FREE_FILM } from './films.ts';

const DAYS_AHEAD = 14;

/** A demo hall as the database has it now, since anyone may have edited it. */
interface Venue {
  readonly cinema: Cinema;
  readonly hall: Hall;
  readonly prices: Price[];
  /** The plan and prices of its unreserved show, if it has one. */
  readonly unreserved: { readonly plan: ShowPlan; readonly prices: Price[] } | null;
  readonly priceListId: string | undefined;
  readonly movies: ReadonlyMap<string, Movie>;
}

/** A hall's shows from now to the end of the 14th day. A slot always has the same reference. */
export function scheduleOf(
  { times, freeAt, unreservedAt }: DemoHall,
  venue: Venue,
  now: Date,
): ShowRow[] {
  const today = DateTime.fromJSDate(now, { zone: venue.cinema.timeZone });
  const days = Array.from({ length: DAYS_AHEAD + 1 }, (_, days) => today.plus({ days }));
  const slots = freeAt ? [...times, freeAt] : times;
  return days.flatMap((day) => slots.flatMap((time) => showAt(day, time) ?? []));

  function showAt(day: DateTime, time: string): ShowRow | null {
    const [hour = 0, minute = 0] = time.split(':').map(Number);
    const startsAt = day.set({ hour, minute }).startOf('minute').toJSDate();
    const isFree = time === freeAt;
    const film = isFree ? FREE_FILM : FILMS[(day.ordinal + hour) % FILMS.length];
    const movie = film && venue.movies.get(film.movie.id);
    if (!movie || startsAt <= now) return null;
    return buildShow({
      ...venue,
      ...film.shown,
      id: newId(),
      movie,
      startsAt,
      reference: `${venue.hall.id} ${day.toFormat('yyyy-MM-dd')} ${time}`,
      priceListId: isFree ? null : venue.priceListId,
      prices: isFree ? venue.prices.map((price) => ({ ...price, amount: 0 })) : venue.prices,
      ...(time === unreservedAt && venue.unreserved),
    });
  }
}
