import type { Transaction } from '../../../db/database.ts';
import type { Party, WaitlistEntry } from '../../../domain/waitlist/entry.ts';

/**
 * For each kind of party, the earliest ones, as many as the free seats could take. Whoever is
 * offered seats is among these, and the time to find them does not grow with the list.
 */
export function selectFirstInLine(
  tx: Transaction,
  showId: string,
  free: { readonly seats: number; readonly wheelchairSpaces: number },
  exceptIds: readonly string[],
): Promise<WaitlistEntry[]> {
  return tx.$queryRaw`
    SELECT entry.*
    FROM (SELECT max(count) FROM "WaitlistEntry" WHERE "showId" = ${showId} AND stage = 'WAITING') largest,
      generate_series(1, least(largest.max, ${free.seats}::int)) size,
      generate_series(0, least(size, ${free.wheelchairSpaces}::int)) spaces,
      unnest(ARRAY[false, true]) split,
      LATERAL (
        SELECT * FROM "WaitlistEntry"
        WHERE "showId" = ${showId} AND stage = 'WAITING' AND id <> ALL(${exceptIds}::text[])
          AND count = size AND "wheelchairSpaces" = spaces AND "allowSplit" = split
        ORDER BY "joinedVersion", id LIMIT ${free.seats}::int / size
      ) entry`;
}

/** The kinds of party that wait, in every show. */
export function selectWaitingParties(db: Transaction): Promise<(Party & { showId: string })[]> {
  return db.$queryRaw`
    SELECT DISTINCT "showId", count, "wheelchairSpaces", "allowSplit"
    FROM "WaitlistEntry" WHERE stage = 'WAITING'`;
}

/** It is raw SQL because only a literal status lets PostgreSQL use the index of active holds. */
export function selectLiveOffers(db: Transaction): Promise<{ showId: string; id: string }[]> {
  return db.$queryRaw`
    SELECT "showId", id FROM "Hold" WHERE status = 'ACTIVE' AND "waitlistEntryId" IS NOT NULL`;
}
