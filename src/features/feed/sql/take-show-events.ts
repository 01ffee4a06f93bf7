import type { Transaction } from '../../../db/database.ts';
import { END_IF_FROZEN } from '../../../db/engine.ts';
import type { ShowEvent } from '../../../db/generated/client.ts';

/**
 * Takes the oldest committed events, and moves their shows to the end of the feed.
 *
 * Places are given here, under a lock held until the commit, and not when a show is written. So
 * they become visible in their own order, and a slow commit cannot land behind a reader's cursor.
 * They never fall below the clock, so a cursor also stays good after a restore from a backup.
 */
export async function takeShowEvents(tx: Transaction, limit: number): Promise<ShowEvent[]> {
  // The lock is a statement of its own, so that the next one sees what the last holder committed.
  // The timeout makes a frozen node release it.
  await tx.$executeRaw`
    SELECT ${END_IF_FROZEN},
           pg_advisory_xact_lock(hashtext('usher.feed'))`;
  return tx.$queryRaw`
    WITH taken AS (
      DELETE FROM "ShowEvent"
      WHERE id = ANY(ARRAY(SELECT id FROM "ShowEvent" ORDER BY id LIMIT ${limit}))
      RETURNING *
    ), placed AS (
      INSERT INTO "ShowChange" ("showId", "cinemaId", position, "changedAt")
      SELECT "showId", "cinemaId", row_number() OVER (ORDER BY max(id)) + greatest(
          (SELECT max(position) FROM "ShowChange"), (extract(epoch FROM now()) * 1e6)::bigint
        ), max(at)
      FROM taken GROUP BY "showId", "cinemaId"
      ON CONFLICT ("showId") DO UPDATE
        SET position = EXCLUDED.position, "changedAt" = EXCLUDED."changedAt"
    )
    SELECT * FROM taken ORDER BY id`;
}
