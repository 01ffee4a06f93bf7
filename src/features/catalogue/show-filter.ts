import { z } from 'zod';
import type { Prisma, ShowStatus } from '../../db/generated/client.ts';
import { may, type Caller } from '../../domain/caller.ts';
import { addMinutes } from '../../domain/clock.ts';
import { text, wholeNumber } from '../../domain/input.ts';
import { tradingDayOn } from '../../domain/reports/trading-day.ts';
import { findCalendars } from '../reports/calendars.ts';
import type { Services } from '../services.ts';
import { anyId, day, idList, languageTag, optional, timeOfDay } from '../common/fields.ts';
import { inCinemasOf } from '../common/filters.ts';
import { outsideId } from './find-movies.ts';
import { selectCinemas } from './list-cinemas.ts';
import { notOver } from './listed.ts';
import { circle, country } from './place-input.ts';
import { showAttributes } from './show-input.ts';

type Where = Prisma.ShowWhereInput;

const DAY_MINUTES = 24 * 60;

export const showFilter = z.object({
  cinemaId: optional(anyId),
  hallId: optional(anyId),
  movieId: optional(anyId),
  ids: optional(idList),
  cinemaIds: optional(idList),
  movieIds: optional(idList),
  imdbId: optional(outsideId),
  tmdbId: optional(outsideId),
  city: optional(text(200)),
  country: optional(country),
  near: optional(circle),
  reference: optional(text(100)),
  date: optional(day),
  fromDate: optional(day),
  toDate: optional(day),
  tradingDate: optional(day),
  fromTime: optional(timeOfDay),
  toTime: optional(timeOfDay),
  attributes: optional(showAttributes),
  language: optional(languageTag),
  seatsTogether: optional(wholeNumber(1, 1000)),
  includePast: optional(z.boolean()),
  includeCanceled: optional(z.boolean()),
  includeDrafts: optional(z.boolean()),
});
type ShowFilter = z.output<typeof showFilter>;

/** The filter as SQL conditions, except `seatsTogether`, which the database cannot answer. */
export async function conditionsOf(
  services: Services,
  caller: Caller,
  filter: ShowFilter,
): Promise<Where[]> {
  const { cinemaId, hallId, movieId, reference, attributes, language } = filter;
  const { ids, cinemaIds, movieIds, imdbId, tmdbId } = filter;
  return [
    { cinemaId, hallId, movieId, reference },
    { id: { in: ids }, cinemaId: { in: cinemaIds }, movieId: { in: movieIds } },
    imdbId || tmdbId ? { movie: { imdbId, tmdbId } } : {},
    withStatus(caller, filter),
    onDays(filter.date, filter.date),
    onDays(filter.fromDate, filter.toDate),
    await onTradingDay(services, filter),
    atTimes(filter),
    filter.includePast ? {} : notOver(services.clock.now()),
    await inPlace(services, filter),
    attributes ? { attributes: { hasEvery: attributes } } : {},
    language ? { OR: [{ language }, { language: { startsWith: `${language}-` } }] } : {},
  ];
}

/** Anybody finds the listed shows. Staff also find the others of their own cinemas. */
function withStatus(caller: Caller, { includeCanceled, includeDrafts }: ShowFilter): Where {
  const statuses: ShowStatus[] = includeCanceled ? ['PUBLISHED', 'CANCELED'] : ['PUBLISHED'];
  const listed = { isListed: true, status: { in: statuses } };
  if (!caller || !may(caller, 'admit')) return listed;
  const own =
    includeDrafts && may(caller, 'sell')
      ? { status: { in: [...statuses, 'DRAFT' as const] } }
      : { status: { in: statuses }, canceledAsDraft: false };
  return { OR: [listed, { ...inCinemasOf(caller), ...own }] };
}

async function inPlace(services: Services, { city, country, near }: ShowFilter): Promise<Where> {
  if (!city && !country && !near) return {};
  const cinemas = await selectCinemas(services, { city, country, near });
  return { cinemaId: { in: cinemas.map((cinema) => cinema.id) } };
}

async function onTradingDay({ db }: Services, filter: ShowFilter): Promise<Where> {
  const { tradingDate, cinemaId } = filter;
  if (!tradingDate) return {};
  const cinemas = await db.cinema.findMany({ where: { id: cinemaId }, select: { id: true } });
  const calendars = await findCalendars(
    { db },
    cinemas.map(({ id }) => id),
  );
  const days = [...calendars].map(([id, calendar]) => {
    const { startsAt, endsAt } = tradingDayOn(calendar, tradingDate);
    return { cinemaId: id, startsAt: { gte: startsAt, lt: endsAt } };
  });
  return { cinemaId: { in: [...calendars.keys()] }, OR: days };
}

/** The bounds on `startsAt` change no answer. They let the query use its index. */
function onDays(first: string | undefined, last: string | undefined): Where {
  return {
    localDate: { gte: first, lte: last },
    startsAt: {
      gt: first && addMinutes(new Date(first), -DAY_MINUTES),
      lt: last && addMinutes(new Date(last), 2 * DAY_MINUTES),
    },
  };
}

function atTimes({ fromTime, toTime }: ShowFilter): Where {
  const bounds = [{ localTime: { gte: fromTime } }, { localTime: { lte: toTime } }];
  const spansMidnight = fromTime !== undefined && toTime !== undefined && fromTime > toTime;
  return spansMidnight ? { OR: bounds } : { AND: bounds };
}
