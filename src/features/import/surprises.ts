import type { Show } from '../../db/generated/client.ts';
import { groupBy } from '../../domain/collections.ts';
import { quoted, type FileProblem } from '../../domain/import/problems.ts';
import type { PlannedShow, PlannedUpdate, SchedulePlan } from './schedule-plan.ts';

/**
 * Warnings of what a file asks for but its author may not mean. `unlisted` has the cinema's shows
 * to come that the file lacks, and that stay.
 */
export function surprisesIn(
  { created, updated }: SchedulePlan,
  unlisted: readonly Show[],
): FileProblem[] {
  const lookalikes = groupBy(unlisted, filmAndDay);
  return [
    ...updated.flatMap((update) => [reusedReference(update), newPrices(update)]),
    ...created.flatMap((it) => [
      doubledShow(it, lookalikes.get(filmAndDay(it.show))),
      noOnlinePrice(it),
    ]),
    ...updated.filter(isRepriced).map(noOnlinePrice),
  ].filter((warning) => warning !== null);
}

function reusedReference({ row, show, before }: PlannedUpdate): FileProblem | null {
  if (show.localDate === before.localDate && show.movieId === before.movieId) return null;
  const fate = show.movieId === before.movieId ? 'moves to another day' : 'gets another film';
  const message = `The reference ${quoted(row.reference ?? '')} belongs to the show at ${when(before)}, which ${fate}. To add a show instead, give it a new reference.`;
  // A row without a reference has found its show by the slot, where another film is no surprise.
  return row.reference === before.reference && row.reference !== null
    ? row.cells.problem('reference', message)
    : null;
}

function newPrices(update: PlannedUpdate): FileProblem | null {
  const { row, show, before } = update;
  if (!isRepriced(update) || show.hallId !== before.hallId) return null;
  const message = 'The show has other prices now, and loses them even if they were set by hand.';
  return row.cells.problem('price', message, 'keepPrices');
}

function doubledShow(
  { row, show, movie }: PlannedShow,
  lookalikes: readonly Show[] = [],
): FileProblem | null {
  const twin = lookalikes.find((other) => show.reference === null || other.reference === null);
  if (!twin) return null;
  const message = `${movie.title} at ${when(twin)} is not in the file, and stays beside this new show. If its time or hall has changed, move that show, or cancel what the file lacks.`;
  return row.cells.problem('time', message, 'dropMissing');
}

function noOnlinePrice({ row, show }: PlannedShow): FileProblem | null {
  if (show.prices.some(({ channels }) => channels.includes('ONLINE'))) return null;
  return row.cells.problem(
    'priceList',
    'None of the prices is sold online, so customers cannot book the show themselves.',
  );
}

function isRepriced({ changed }: PlannedUpdate): boolean {
  return changed.includes('prices');
}

function filmAndDay({ movieId, localDate }: Pick<Show, 'movieId' | 'localDate'>): string {
  return `${movieId} ${localDate}`;
}

function when({ localTime, localDate }: Show): string {
  return `${localTime} on ${localDate}`;
}
