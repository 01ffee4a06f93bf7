import type { Transaction } from '../../../db/database.ts';
import { END_IF_FROZEN } from '../../../db/engine.ts';
import type { ShowEvent } from '../../../db/generated/client.ts';

export async function hasChanges(db: Transaction, now: Date): Promise<boolean> {
  const rows = await db.$queryRaw<unknown[]>`
    SELECT 1 WHERE EXISTS (SELECT FROM "ShowEvent") OR EXISTS (SELECT FROM "IndirectChange")
      OR (SELECT min("staleAt") FROM "ShowChange") <= ${now}::timestamptz`;
  return rows.length > 0;
}

/**
 * The lock is a statement of its own, so that the next one sees what the last holder committed.
 * The timeout makes a frozen node release it.
 */
export function lockFeed(tx: Transaction): Promise<number> {
  return tx.$executeRaw`SELECT ${END_IF_FROZEN}, pg_advisory_xact_lock(hashtext('usher.feed'))`;
}

/**
 * Records an event for each listed show that reads differently although its row is the same.
 * Shows that are over are left alone, or one new fee would replay a cinema's whole history.
 */
export function addIndirectEvents(tx: Transaction, now: Date): Promise<number> {
  return tx.$executeRaw`
    WITH taken AS (DELETE FROM "IndirectChange" RETURNING "subjectId"),
    subjects AS (SELECT DISTINCT "subjectId" FROM taken),
    changed AS (
      SELECT DISTINCT s.id, s."cinemaId" FROM subjects
      JOIN "Show" s ON "subjectId" IN (s.id, s."hallId", s."movieId", s."cinemaId")
      WHERE s."isListed" AND s."endsAt" > ${now}::timestamptz
    )
    INSERT INTO "ShowEvent" (kind, "showId", "cinemaId")
    SELECT 'UPDATED', id, "cinemaId" FROM changed
    -- An event that is already waiting will make readers look at the show anyway.
    WHERE NOT EXISTS (SELECT FROM "ShowEvent" WHERE "showId" = changed.id AND kind = 'UPDATED')`;
}

/** Records an event for each show whose sales have opened or closed since it was last placed. */
export function addTimedEvents(tx: Transaction, now: Date): Promise<number> {
  return tx.$executeRaw`
    WITH due AS (
      SELECT "showId", "cinemaId", "staleAt" FROM "ShowChange" WHERE "staleAt" <= ${now}::timestamptz
    ), cleared AS (
      UPDATE "ShowChange" SET "staleAt" = NULL WHERE "staleAt" <= ${now}::timestamptz
    )
    INSERT INTO "ShowEvent" (kind, "showId", "cinemaId", at)
    SELECT CASE WHEN next_sales_change("showId", ${now}::timestamptz) IS NULL
      THEN 'SALES_CLOSED' ELSE 'SALES_OPENED' END::"ShowEventKind", "showId", "cinemaId", "staleAt"
    FROM due
    -- False if an edit, whose own event is still waiting, has changed the time.
    WHERE next_sales_change("showId", "staleAt" - interval '1 millisecond') = "staleAt"`;
}

/**
 * Takes the oldest committed events, and moves their shows to the end of the feed.
 *
 * Places are given here, under the feed's lock, and not when a show is written. So they become
 * visible in their own order, and a slow commit cannot land behind a reader's cursor. They never
 * fall below the clock, so a cursor also stays good after a restore from a backup.
 */
export function takeShowEvents(tx: Transaction, limit: number, now: Date): Promise<ShowEvent[]> {
  return tx.$queryRaw`
    WITH taken AS (
      DELETE FROM "ShowEvent"
      WHERE id = ANY(ARRAY(SELECT id FROM "ShowEvent" ORDER BY id LIMIT ${limit}))
      RETURNING *
    ), placed AS (
      INSERT INTO "ShowChange" ("showId", "cinemaId", position, "changedAt", "staleAt")
      SELECT "showId", "cinemaId", row_number() OVER (ORDER BY max(id)) + greatest(
          (SELECT max(position) FROM "ShowChange"), (extract(epoch FROM now()) * 1e6)::bigint
        ), max(at), next_sales_change("showId", ${now}::timestamptz)
      FROM taken WHERE kind IS NOT NULL GROUP BY "showId", "cinemaId"
      ON CONFLICT ("showId") DO UPDATE SET position = EXCLUDED.position,
        "changedAt" = EXCLUDED."changedAt", "staleAt" = EXCLUDED."staleAt"
    )
    SELECT * FROM taken ORDER BY id`;
}
