import type { Database } from '../../../db/database.ts';

/** Raw, because only a literal status lets PostgreSQL use the partial index. */
export function selectLapsedHolds(
  db: Database,
  now: Date,
  exceptShowIds: readonly string[],
): Promise<{ showId: string; id: string }[]> {
  return db.$queryRaw`
    SELECT "showId", id FROM "Hold"
    WHERE status = 'ACTIVE' AND "expiresAt" <= ${now}::timestamptz
      AND "showId" <> ALL(${exceptShowIds}::text[])
    ORDER BY "expiresAt" LIMIT 1000`;
}
