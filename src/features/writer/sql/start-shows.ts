import type { Transaction } from '../../../db/database.ts';
import { newId } from '../../../domain/ids.ts';

/** Readies new shows for sale: each gets its version row, and the blocks that stand in its hall. */
export function startShows(
  tx: Transaction,
  showIds: readonly string[],
  now: Date,
): Promise<number> {
  return tx.$executeRaw`
    WITH block AS (
      SELECT s.id AS "showId", b.* FROM "Show" s
      JOIN "HallBlock" b ON b."hallId" = s."hallId"
      JOIN "Seat" seat ON seat."planId" = s."planId" AND seat.label = b.label
      WHERE s.id = ANY(${showIds}::text[])
    ), seats AS (
      INSERT INTO "ShowSeat" ("showId", label, status, "blockReason")
      SELECT "showId", label, 'BLOCKED', reason FROM block
    ), history AS (
      INSERT INTO "HistoryEntry"
        ("showId", version, position, at, action, labels, "actorId", "actorName", note)
      SELECT "showId", 0, row_number() OVER (PARTITION BY "showId" ORDER BY label),
             ${now}::timestamptz, 'BLOCKED', ARRAY[label], "actorId", "actorName", to_jsonb(reason)
      FROM block
    )
    INSERT INTO "ShowVersion" ("showId", version, stamp, "decidedAt")
    SELECT unnest(${showIds}::text[]), 0, ${newId()}, ${now}::timestamptz`;
}
