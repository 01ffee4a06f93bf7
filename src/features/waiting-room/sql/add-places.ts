import type { Database } from '../../../db/database.ts';

/**
 * Puts customers at the end of the line in the order given, or each at a random place among the
 * early ones. Whoever has a place keeps it. Rows go in by key, so that two nodes cannot deadlock.
 */
export function addPlaces(
  db: Database,
  showId: string,
  customerIds: readonly string[],
  isEarly: boolean,
  now: Date,
): Promise<number> {
  return db.$executeRaw`
    WITH arrival AS MATERIALIZED (
      SELECT id, nextval('"QueuePlace_number_seq"') AS number FROM unnest(${customerIds}::text[]) id
    )
    INSERT INTO "QueuePlace" ("showId", "customerId", lot, number, "seenAt")
    SELECT ${showId}, id, CASE WHEN ${isEarly}::boolean THEN random() ELSE 1 END, number,
           ${now}::timestamptz
    FROM arrival ORDER BY id
    ON CONFLICT DO NOTHING`;
}
