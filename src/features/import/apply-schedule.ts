import type { Transaction } from '../../db/database.ts';
import { WHOLE_FILE, type FileProblem } from '../../domain/import/problems.ts';
import { insertShows } from '../catalogue/build-show.ts';
import { prepareMoves, showsWithSales, type Editor } from '../catalogue/reseat-shows.ts';
import { batchesOf } from './pace.ts';
import type { PlannedUpdate, SchedulePlan } from './schedule-plan.ts';
import { claimMovies } from './sql/claim-catalogue.ts';
import { rewriteShows, vacateHalls } from './sql/rewrite-shows.ts';

/** The problems that the plan would cause for shows with sales. */
export async function harmToSales(
  tx: Transaction,
  { updated, dropped }: SchedulePlan,
  moveSold: boolean,
): Promise<FileProblem[]> {
  const problems: FileProblem[] = [];
  const harmful = updated.flatMap((update) => {
    const problem = ifSold(update, moveSold);
    return problem ? [{ showId: update.show.id, problem }] : [];
  });
  for (const { id, localDate, localTime } of dropped) {
    const message = `The show at ${localTime} on ${localDate} is not in the file, but has sales. Put it back, or cancel that show first, which refunds them.`;
    harmful.push({ showId: id, problem: { ...WHOLE_FILE, message } });
  }
  for (const batch of batchesOf(harmful)) {
    const sold = await showsWithSales(
      tx,
      batch.map(({ showId }) => showId),
    );
    problems.push(...batch.filter(({ showId }) => sold.has(showId)).map(({ problem }) => problem));
  }
  return problems;
}

function ifSold({ row, before, show }: PlannedUpdate, moveSold: boolean): FileProblem | null {
  if (show.hallId !== before.hallId) {
    return row.cells.problem('hall', 'The show has sales, so it cannot move to another hall.');
  }
  if (show.movieId !== before.movieId) {
    return row.cells.problem('title', 'The show has sales, so it cannot change its film.');
  }
  if (show.status === 'DRAFT' && before.status !== 'DRAFT') {
    return row.cells.problem('status', 'The show has sales, so it cannot become a draft again.');
  }
  if (moveSold || +show.startsAt === +before.startsAt) return null;
  const message = `The show has sales for ${before.localTime} on ${before.localDate}. It moves only if you ask for that.`;
  return { ...row.cells.problem('time', message), option: 'moveSold' };
}

export function showsToLock({ updated, dropped }: SchedulePlan): string[] {
  return [...updated.map(({ show }) => show.id), ...dropped.map((show) => show.id)];
}

/** Stores a plan. The shows that `showsToLock` lists must be locked first. */
export async function applySchedule(
  tx: Transaction,
  { movies, created, updated, dropped }: SchedulePlan,
  editor: Editor,
): Promise<void> {
  const updatedIds = updated.map(({ show }) => show.id);
  const droppedIds = dropped.map((show) => show.id);
  await claimMovies(tx, [...new Set([...created, ...updated].map(({ movie }) => movie.id))]);

  for (const data of batchesOf(movies)) await tx.movie.createMany({ data });
  for (const ids of batchesOf(droppedIds)) {
    await tx.show.updateMany({
      where: { id: { in: ids }, status: 'DRAFT' },
      data: { canceledAsDraft: true },
    });
    // The reference is cleared, so that a row that returns in a later file makes a new show.
    const data = { status: 'CANCELED', reference: null } as const;
    await tx.show.updateMany({ where: { id: { in: ids } }, data });
  }
  for (const moves of batchesOf(updated)) await prepareMoves(tx, moves, editor);
  for (const ids of batchesOf(updatedIds)) await vacateHalls(tx, ids);
  for (const shows of batchesOf(updated.map(({ show }) => show))) await rewriteShows(tx, shows);
  for (const shows of batchesOf(created.map(({ show }) => show)))
    await insertShows(tx, shows, editor);
}
