import type { Database } from '../../../db/database.ts';

/**
 * Holds that have run out, and the holds of reservations that were not paid in time. It is raw SQL
 * because only a literal status lets PostgreSQL use the partial indexes.
 */
export function selectLapsedHolds(
  db: Database,
  now: Date,
  exceptShowIds: readonly string[],
): Promise<{ showId: string; id: string }[]> {
  return db.$queryRaw`
    SELECT "showId", id FROM (
      SELECT "showId", id, "expiresAt" FROM "Hold" WHERE status = 'ACTIVE'
      UNION ALL
      SELECT "showId", "holdId", "payBy" FROM "Booking" WHERE status = 'CONFIRMED'
    ) claims
    WHERE "expiresAt" <= ${now}::timestamptz AND "showId" <> ALL(${exceptShowIds}::text[])
    ORDER BY "expiresAt" LIMIT 1000`;
}
