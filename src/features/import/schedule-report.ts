import type { Transaction } from '../../db/database.ts';
import type { Show } from '../../db/generated/client.ts';
import type { FileProblem } from '../../domain/import/problems.ts';
import { byId } from '../../domain/collections.ts';
import { batchesOf, paceIn } from './pace.ts';
import type { PlannedUpdate, SchedulePlan } from './schedule-plan.ts';
import { fingerprintOf } from './upload.ts';
import type { FullCinema } from './venue.ts';

export interface ShowListing extends Pick<Show, 'localDate' | 'localTime'> {
  readonly hallName: string;
  readonly movieTitle: string;
  readonly isDraft: boolean;
}

export interface ImportedShow extends ShowListing, Pick<Show, 'reference'> {
  readonly kind: 'CREATE' | 'UPDATE' | 'DROP';
  readonly line: number | null;
  /** Null for a show that a dry run has not made. */
  readonly showId: string | null;
  readonly changed: readonly string[];
  /** The show before an update. Null for any other change. */
  readonly before: ShowListing | null;
}

export interface ScheduleImport {
  readonly dryRun: boolean;
  readonly fingerprint: string;
  readonly createdCount: number;
  readonly updatedCount: number;
  readonly droppedCount: number;
  readonly unchangedCount: number;
  readonly pastCount: number;
  readonly newMovieTitles: readonly string[];
  readonly changes: readonly ImportedShow[];
  readonly warnings: readonly FileProblem[];
}

type Shown = Pick<
  Show,
  'id' | 'hallId' | 'movieId' | 'reference' | 'status' | 'localDate' | 'localTime'
>;

export async function reportOn(
  tx: Transaction,
  cinema: FullCinema,
  plan: SchedulePlan,
  dryRun: boolean,
): Promise<ScheduleImport> {
  const { created, updated, dropped } = plan;
  const halls = byId(cinema.halls);
  const titles = await titlesOf(tx, [...dropped, ...updated.map(({ before }) => before)]);
  for (const { movie } of [...created, ...updated]) titles.set(movie.id, movie.title);

  function listing({ hallId, movieId, localDate, localTime, status }: Shown): ShowListing {
    const [hallName = '', movieTitle = ''] = [halls.get(hallId)?.name, titles.get(movieId)];
    return { hallName, movieTitle, localDate, localTime, isDraft: status === 'DRAFT' };
  }
  function change(
    kind: ImportedShow['kind'],
    show: Shown,
    planned: Partial<PlannedUpdate> = {},
  ): ImportedShow {
    return {
      ...listing(show),
      kind,
      line: planned.row?.cells.line ?? null,
      showId: dryRun && kind === 'CREATE' ? null : show.id,
      reference: show.reference,
      changed: planned.changed ?? [],
      before: planned.before ? listing(planned.before) : null,
    };
  }
  return {
    dryRun,
    fingerprint: await fingerprintOf(effectsOf(plan), paceIn(tx)),
    createdCount: created.length,
    updatedCount: updated.length,
    droppedCount: dropped.length,
    unchangedCount: plan.unchanged.length,
    pastCount: plan.pastRows.length,
    newMovieTitles: plan.movies.map((movie) => movie.title),
    // Drops and updates come first, since they most need checking.
    changes: [
      ...dropped.map((show) => change('DROP', show)),
      ...updated.map((it) => change('UPDATE', it.show, it)),
      ...created.map((it) => change('CREATE', it.show, it)),
    ],
    warnings: plan.warnings,
  };
}

/** All that a plan does, without the ids that each run makes up for new shows and films. */
function* effectsOf({ movies, created, updated, dropped }: SchedulePlan): Generator {
  const newTitles = new Map(movies.map(({ id, title }) => [id, title]));
  const film = (id: string): string => newTitles.get(id) ?? id;
  for (const { id, revision } of dropped) yield ['DROP', id, revision];
  for (const { show } of updated) yield ['UPDATE', { ...show, movieId: film(show.movieId) }];
  for (const { show } of created)
    yield ['CREATE', { ...show, id: null, movieId: film(show.movieId) }];
}

async function titlesOf(tx: Transaction, shows: readonly Show[]): Promise<Map<string, string>> {
  const titles = new Map<string, string>();
  for (const ids of batchesOf([...new Set(shows.map((show) => show.movieId))])) {
    const movies = await tx.movie.findMany({ where: { id: { in: ids } } });
    for (const { id, title } of movies) titles.set(id, title);
  }
  return titles;
}
