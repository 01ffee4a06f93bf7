import type { Database } from '../../../db/database.ts';
import { addSeconds } from '../../../domain/clock.ts';

/** However often a customer asks, their row is written no more often than this. */
const PRESENCE_SECONDS = 15;

/**
 * Notes that these customers are still here. It skips locked rows, which are being marked or
 * removed already, so it never waits and cannot deadlock.
 */
export function markPresent(
  db: Database,
  showId: string,
  customerIds: readonly string[],
  now: Date,
): Promise<number> {
  return db.$executeRaw`
    UPDATE "QueuePlace" SET "seenAt" = ${now}::timestamptz
    WHERE ctid = ANY(ARRAY(
      SELECT ctid FROM "QueuePlace"
      WHERE "showId" = ${showId} AND "customerId" = ANY(${customerIds}::text[])
        AND "seenAt" <= ${addSeconds(now, -PRESENCE_SECONDS)}::timestamptz
      FOR UPDATE SKIP LOCKED))`;
}
