import { DateTime } from 'luxon';
import { isDeepStrictEqual } from 'node:util';
import type { Transaction } from '../../db/database.ts';
import type { Hall, Show } from '../../db/generated/client.ts';
import type { FileProblem } from '../../domain/import/problems.ts';
import type { LocalStart } from '../../domain/price-bands.ts';
import { timesOf } from '../catalogue/build-show.ts';
import { pricesOf } from '../catalogue/price-lines.ts';
import { filmKey, MovieMatcher, type KnownMovie } from './match-movies.ts';
import { ShowMatcher } from './match-shows.ts';
import { overlapsAmong, type Slot } from './overlaps.ts';
import { paceIn } from './pace.ts';
import { differences, planIdFor, showFor } from './plan-row.ts';
import type { ScheduleRow } from './read-schedule.ts';
import type { Column } from './schedule-cells.ts';
import type { PlannedShow, SchedulePlan } from './schedule-plan.ts';
import { storedShows } from './stored-shows.ts';
import { surprisesIn } from './surprises.ts';
import { Venue, type FullCinema, type Pricing } from './venue.ts';

interface PlanOptions {
  readonly now: Date;
  /** For rows that name neither a price nor a price list. */
  readonly prices: string | number | null;
  readonly dropMissing: boolean;
  readonly keepPrices: boolean;
}

interface Planning extends PlanOptions {
  readonly plan: SchedulePlan;
  readonly venue: Venue;
  readonly shows: ShowMatcher;
  readonly movies: ReadonlyMap<string, KnownMovie | string>;
}

/** Works out what importing these rows would change. It writes nothing. */
export async function planSchedule(
  tx: Transaction,
  cinema: FullCinema,
  allRows: readonly ScheduleRow[],
  options: PlanOptions,
): Promise<SchedulePlan> {
  const { now } = options;
  const rows = allRows.filter((row) => row.status !== 'CANCELED');
  const references = rows.flatMap((row) => row.reference ?? []);
  const stored = await storedShows(tx, cinema.id, references, now);
  const films = rows.flatMap((row) => (isPast(row, now) ? [] : (row.film ?? [])));
  const matcher = new MovieMatcher();
  const movies = await matcher.match(tx, films);
  const plan: SchedulePlan = {
    ...{ movies: matcher.created, created: [], updated: [], unchanged: [], dropped: [] },
    ...{ pastRows: [], problems: [], warnings: allRows.flatMap(leftOut) },
  };
  const shows = new ShowMatcher(stored, rows);
  const planning = { ...options, plan, shows, movies, venue: new Venue(tx, cinema) };

  const pause = paceIn(tx);
  for (const row of rows) {
    await planRow(row, planning);
    await pause();
  }
  const planned = [...plan.created, ...plan.updated, ...plan.unchanged];
  const isCovered = coverageOf(planned);
  const staying: Show[] = [];
  for (const show of shows.unmatched().filter((it) => it.status !== 'CANCELED')) {
    if (options.dropMissing && show.startsAt >= now && isCovered(show)) plan.dropped.push(show);
    else staying.push(show);
  }
  const running = plan.pastRows.flatMap((row) => shows.named(row) ?? []).filter(isLive);
  const slots: Slot[] = [...planned, ...[...staying, ...running].map((show) => ({ show }))];
  const surprises = surprisesIn(
    plan,
    staying.filter((show) => show.startsAt >= now),
  );
  return {
    ...plan,
    problems: [...plan.problems, ...overlapsAmong(slots)],
    warnings: [...plan.warnings, ...surprises],
  };
}

async function planRow(row: ScheduleRow, planning: Planning): Promise<void> {
  const { plan, venue, shows, now } = planning;
  const complain = (column: Column, message: string): void => {
    plan.problems.push(row.cells.problem(column, message));
  };
  const named = shows.named(row);
  const fault = shows.repeatIn(row) ?? crossesNow(row, named, now);
  if (fault) {
    complain('reference', fault);
    return;
  }
  if (isPast(row, now)) return void plan.pastRows.push(row);

  const { startsAt, film } = row;
  const hall = venue.hall(row.hall);
  const movie = film && planning.movies.get(filmKey(film));
  if (typeof hall === 'string') complain('hall', hall);
  if (typeof movie === 'string') complain('title', movie);
  if (typeof hall === 'string' || typeof movie === 'string' || !movie || !startsAt) return;

  const before = named ?? shows.inSlot(row, hall.id, startsAt, movie.id);
  if (before && !isLive(before)) {
    const message = 'This show was cancelled, and stays so. A new reference would make a new show.';
    return void plan.warnings.push(row.cells.problem('reference', message));
  }
  if (before?.seating === 'UNRESERVED' && before.hallId !== hall.id) {
    complain('hall', 'The show is unreserved, so a file cannot change its hall. Move it instead.');
    return;
  }
  if (row.price !== null && row.priceList !== null) {
    complain('price', 'Give a price or a price list, not both.');
    return;
  }
  const start = timesOf(startsAt, venue.cinema, movie);
  const pricing = await pricingForRow(row, hall, start, before, planning);
  if (!pricing) return;
  if ((film.runtimeMinutes ?? movie.runtimeMinutes) !== movie.runtimeMinutes) {
    const message = `${movie.title} keeps its runtime of ${movie.runtimeMinutes} minutes. Edit the film to change it.`;
    plan.warnings.push(row.cells.problem('runtime', message));
  }

  const show = showFor(row, { cinema: venue.cinema, hall, movie, startsAt, ...pricing }, before);
  const changed = before ? differences(before, show) : [];
  if (!before) plan.created.push({ row, show, movie });
  else if (changed.length > 0) plan.updated.push({ row, show, movie, before, changed });
  else plan.unchanged.push({ row, show, movie });
}

/** The row's prices, or null after adding a problem to the plan. */
async function pricingForRow(
  row: ScheduleRow,
  hall: Hall,
  start: LocalStart,
  before: Show | undefined,
  { plan, venue, keepPrices, prices: fallback }: Planning,
): Promise<Pricing | null> {
  const planId = planIdFor(hall, before);
  const own = before ? { prices: pricesOf(before), priceListId: before.priceListId } : null;
  const choice = row.price ?? row.priceList ?? fallback ?? own;
  const pricing = await venue.pricing(planId, choice, start);
  if (typeof pricing === 'string') {
    const option = choice === null ? 'priceListName' : undefined;
    // An unreadable price cell has been reported already, so it gets no second problem.
    if (row.cells.text('price') === '')
      plan.problems.push(row.cells.problem('priceList', pricing, option));
    return null;
  }
  // In another hall, a show's own prices may not cover every seat, and then cannot be kept.
  const kept = keepPrices && own ? await venue.pricing(planId, own, start) : pricing;
  if (typeof kept === 'string' || isDeepStrictEqual(kept.prices, pricing.prices)) return pricing;
  const message = 'The show keeps its own prices, which are not the ones given here.';
  plan.warnings.push(row.cells.problem('price', message, 'keepPrices'));
  return kept;
}

/** Warns of a row marked as cancelled. Only `dropMissing` cancels, and never a show with sales. */
function leftOut({ status, cells }: ScheduleRow): FileProblem[] {
  if (status !== 'CANCELED') return [];
  const message = 'The row is marked as cancelled, so it counts as missing from the file.';
  return [cells.problem('status', message, 'dropMissing')];
}

function isPast({ startsAt }: ScheduleRow, now: Date): boolean {
  return startsAt !== null && startsAt < now;
}

function isLive(show: Show): boolean {
  return show.status !== 'CANCELED';
}

/** Why a row may not move its show: into the past, or out of the past once it has started. */
function crossesNow(row: ScheduleRow, show: Show | undefined, now: Date): string | null {
  if (!show || !isLive(show) || !row.startsAt) return null;
  if (isPast(row, now) === show.startsAt < now) return null;
  const when = `${show.localTime} on ${show.localDate}`;
  return show.startsAt < now
    ? `The show with this reference started at ${when}. A new show needs a new reference.`
    : `The show with this reference is at ${when}, and cannot move into the past.`;
}

/** Whether the file covers a show: it is in a hall that the file names, within the file's days. */
function coverageOf(planned: readonly PlannedShow[]): (show: Show) => boolean {
  const halls = new Set(planned.map(({ show }) => show.hallId));
  const days = [...new Set(planned.map(listedDay))].sort();
  const [first = '', last = first] = [days[0], days.at(-1)];
  return ({ hallId, localDate }) => halls.has(hallId) && localDate >= first && localDate <= last;
}

/** The day that the file lists a show under. A last row at 24:15 must not cover the next day. */
function listedDay({ row, show: { localDate } }: PlannedShow): string {
  if (!row.isPastMidnight) return localDate;
  return DateTime.fromISO(localDate, { zone: 'utc' }).minus({ days: 1 }).toFormat('yyyy-MM-dd');
}
