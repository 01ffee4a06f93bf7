import type { Transaction } from '../../db/database.ts';
import type { Show } from '../../db/generated/client.ts';
import type { Problem } from '../../domain/import/problems.ts';
import { byId } from '../../domain/collections.ts';
import { batchesOf } from './pace.ts';
import type { SchedulePlan } from './plan-schedule.ts';
import type { FullCinema } from './venue.ts';

export interface ImportedShow extends Pick<Show, 'reference' | 'localDate' | 'localTime'> {
  readonly kind: 'CREATE' | 'UPDATE' | 'DROP';
  readonly line: number | null;
  /** Null for a show that a dry run has not made. */
  readonly showId: string | null;
  readonly hallName: string;
  readonly movieTitle: string;
  readonly changed: readonly string[];
}

export interface ScheduleImport {
  readonly dryRun: boolean;
  readonly createdCount: number;
  readonly updatedCount: number;
  readonly droppedCount: number;
  readonly unchangedCount: number;
  readonly pastCount: number;
  readonly newMovieTitles: readonly string[];
  readonly changes: readonly ImportedShow[];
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
    kind: ImportedShow['kind'],
    show: Shown,
    movieTitle = '',
    line: number | null = null,
    changed: readonly string[] = [],
  ): ImportedShow {
    const { reference, localDate, localTime } = show;
    const showId = dryRun && kind === 'CREATE' ? null : show.id;
    const hallName = halls.get(show.hallId)?.name ?? '';
    return { kind, line, showId, reference, hallName, movieTitle, localDate, localTime, changed };
  }
  return {
    dryRun,
    createdCount: created.length,
    updatedCount: updated.length,
    droppedCount: dropped.length,
    unchangedCount: plan.unchanged.length,
    pastCount: plan.pastRows.length,
    newMovieTitles: plan.movies.map((movie) => movie.title),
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
