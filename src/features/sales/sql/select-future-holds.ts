import type { Database } from '../../../db/database.ts';

/** Raw, because only a literal status lets PostgreSQL use the partial index on `expiresAt`. */
export function selectFutureHolds(
  db: Database,
  madeAfter: Date,
): Promise<{ showId: string; id: string }[]> {
  return db.$queryRaw`
    SELECT "showId", id FROM "Hold"
    WHERE status = 'ACTIVE' AND "expiresAt" > ${madeAfter}::timestamptz
      AND "createdAt" > ${madeAfter}::timestamptz`;
}
