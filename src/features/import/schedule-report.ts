import type { Transaction } from '../../db/database.ts';
import type { Show } from '../../db/generated/client.ts';
import type { Problem } from '../../domain/import/problems.ts';
import { byId } from '../../domain/collections.ts';
import { batchesOf } from './pace.ts';
import type { SchedulePlan } from './plan-schedule.ts';
import type { FullCinema } from './venue.ts';

export interface ShowChange extends Pick<Show, 'reference' | 'localDate' | 'localTime'> {
  readonly kind: 'CREATE' | 'UPDATE' | 'DROP';
  readonly line: number | null;
  /** Null for a show that a dry run has not made. */
  readonly showId: string | null;
  readonly hall: string;
  readonly title: string;
  readonly changed: readonly string[];
}

export interface ScheduleImport {
  readonly dryRun: boolean;
  readonly created: number;
  readonly updated: number;
  readonly dropped: number;
  readonly unchanged: number;
  readonly skippedPast: number;
  readonly newMovies: readonly string[];
  readonly changes: readonly ShowChange[];
  readonly warnings: readonly Problem[];
}

type Shown = Pick<Show, 'id' | 'hallId' | 'reference' | 'localDate' | 'localTime'>;

export async function reportOn(
  tx: Transaction,
  cinema: FullCinema,
  { created, updated, dropped, ...plan }: SchedulePlan,
  dryRun: boolean,
): Promise<ScheduleImport> {
  const halls = byId(cinema.halls);
  const titles = await titlesOf(tx, dropped);
  function change(
    kind: ShowChange['kind'],
    show: Shown,
    title = '',
    line: number | null = null,
    changed: readonly string[] = [],
  ): ShowChange {
    const { reference, localDate, localTime } = show;
    const showId = dryRun && kind === 'CREATE' ? null : show.id;
    const hall = halls.get(show.hallId)?.name ?? '';
    return { kind, line, showId, reference, hall, title, localDate, localTime, changed };
  }
  return {
    dryRun,
    created: created.length,
    updated: updated.length,
    dropped: dropped.length,
    unchanged: plan.unchanged.length,
    skippedPast: plan.pastRows.length,
    newMovies: plan.movies.map((movie) => movie.title),
    // What deserves a second look comes first.
    changes: [
      ...dropped.map((show) => change('DROP', show, titles.get(show.movieId))),
      ...updated.map((it) =>
        change('UPDATE', it.show, it.movie.title, it.row.cells.line, it.changed),
      ),
      ...created.map((it) => change('CREATE', it.show, it.movie.title, it.row.cells.line)),
    ],
    warnings: plan.warnings,
  };
}

async function titlesOf(tx: Transaction, shows: readonly Show[]): Promise<Map<string, string>> {
  const titles = new Map<string, string>();
  for (const ids of batchesOf([...new Set(shows.map((show) => show.movieId))])) {
    const movies = await tx.movie.findMany({ where: { id: { in: ids } } });
    for (const { id, title } of movies) titles.set(id, title);
  }
  return titles;
}
