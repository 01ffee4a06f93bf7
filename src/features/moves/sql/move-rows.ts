import type { Transaction } from '../../../db/database.ts';
import type { Show } from '../../../db/generated/client.ts';

/**
 * Writes, unchanged, the rows that a move relies on. Whoever edits one of the halls, blocks a seat
 * in it or lengthens one of the films meanwhile then waits, starts again and sees the moved shows.
 */
export async function claimHallsAndMovies(
  tx: Transaction,
  shows: readonly Pick<Show, 'hallId' | 'movieId'>[],
): Promise<void> {
  await tx.$executeRaw`
    UPDATE "Hall" SET "planId" = "planId" WHERE id = ANY(${shows.map((it) => it.hallId)}::text[])`;
  await tx.$executeRaw`
    UPDATE "Movie" SET "runtimeMinutes" = "runtimeMinutes"
    WHERE id = ANY(${shows.map((it) => it.movieId)}::text[])`;
}

/**
 * Gives a show its new start with an empty span, which overlaps nothing, so shows can swap halls in
 * any order. The trigger on "Show" ignores such a row, so the relay never sees the start change and
 * sends no second mail: the move's own mail tells of the hall, seats and time together.
 */
export function leaveHall(tx: Transaction, show: Pick<Show, 'id' | 'startsAt'>): Promise<number> {
  return tx.$executeRaw`
    UPDATE "Show" SET "startsAt" = ${show.startsAt}::timestamptz,
      "hallFreeAt" = ${show.startsAt}::timestamptz
    WHERE id = ${show.id}`;
}
