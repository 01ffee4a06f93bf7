import type { Transaction } from '../../../db/database.ts';

// An import runs on a snapshot, and writes the rows that it relies on without changing them. So
// whoever edits one meanwhile waits and then starts again, and sees the new shows. Sales only read
// these rows, and do not wait.

/** Claims every cinema, so that imports take turns and two cannot both create a missing film. */
export async function claimCinemasAndHalls(tx: Transaction, cinemaId: string): Promise<void> {
  await tx.$executeRaw`
    UPDATE "Cinema" SET city = city
    WHERE id IN (SELECT id FROM "Cinema" ORDER BY id FOR NO KEY UPDATE)`;
  await tx.$executeRaw`UPDATE "Hall" SET "planId" = "planId" WHERE "cinemaId" = ${cinemaId}`;
}

export function claimMovies(tx: Transaction, movieIds: readonly string[]): Promise<number> {
  return tx.$executeRaw`
    UPDATE "Movie" SET "runtimeMinutes" = "runtimeMinutes" WHERE id = ANY(${movieIds}::text[])`;
}
