import type { Database } from '../../../db/database.ts';

/**
 * Counts without loading any seat map. A hold that has run out counts as free. The count is null
 * for a show with seats set aside, which needs its seat map.
 */
export function countAvailable(
  db: Database,
  showIds: readonly string[],
  now: Date,
): Promise<{ id: string; available: number | null }[]> {
  return db.$queryRaw`
    SELECT s.id, CASE WHEN s.status = 'CANCELED' THEN 0
      WHEN EXISTS (SELECT FROM "SetAside" WHERE "showId" = s.id) THEN NULL ELSE p."seatCount" - (
      SELECT count(*)::int FROM "ShowSeat"
      WHERE "showId" = s.id
        AND (status <> 'HELD' OR "blockReason" IS NOT NULL OR ${now}::timestamptz < "expiresAt")
    ) END AS available
    FROM "Show" s JOIN "SeatingPlan" p ON p.id = s."planId"
    WHERE s.id = ANY(${showIds}::text[])`;
}
