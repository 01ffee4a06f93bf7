import type { Show } from '../../db/generated/client.ts';
import type { FileProblem } from '../../domain/import/problems.ts';
import type { ShowRow } from '../catalogue/build-show.ts';
import type { KnownMovie } from './match-movies.ts';
import type { ScheduleRow } from './read-schedule.ts';

export interface PlannedShow {
  readonly row: ScheduleRow;
  readonly show: ShowRow;
  readonly movie: KnownMovie;
}

export interface PlannedUpdate extends PlannedShow {
  readonly before: Show;
  readonly changed: readonly string[];
}

/** The difference between a file and the cinema's schedule. */
export interface SchedulePlan {
  readonly movies: readonly KnownMovie[];
  readonly created: PlannedShow[];
  readonly updated: PlannedUpdate[];
  readonly unchanged: PlannedShow[];
  readonly dropped: Show[];
  readonly pastRows: ScheduleRow[];
  readonly problems: FileProblem[];
  readonly warnings: FileProblem[];
}
