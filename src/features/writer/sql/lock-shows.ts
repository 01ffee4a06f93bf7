import type { Transaction } from '../../../db/database.ts';
import { Prisma } from '../../../db/generated/client.ts';

export interface Stamp {
  readonly showId: string;
  readonly stamp: string;
}

/** Locks shows in id order, so that two writers cannot deadlock, and returns those it locked. */
export function lockShows(
  tx: Transaction,
  showIds: readonly string[],
  whenLocked: 'skip' | 'wait',
): Promise<Stamp[]> {
  return tx.$queryRaw`
    SELECT "showId", stamp FROM "ShowVersion" WHERE "showId" = ANY(${showIds}::text[])
    ORDER BY "showId" FOR UPDATE ${whenLocked === 'skip' ? Prisma.sql`SKIP LOCKED` : Prisma.empty}`;
}

/** An edit's lock, which also makes every node's cached state of these shows stale. */
export function restampShows(
  tx: Transaction,
  showIds: readonly string[],
  stamp: string,
): Promise<number> {
  return tx.$executeRaw`
    UPDATE "ShowVersion" SET version = version + 1, stamp = ${stamp}
    WHERE "showId" IN (
      SELECT "showId" FROM "ShowVersion" WHERE "showId" = ANY(${showIds}::text[])
      ORDER BY "showId" FOR NO KEY UPDATE)`;
}

/** FOR KEY SHARE is the one row lock that stops `lockShows` and lets `restampShows` through. */
export function keepBatchesOut(tx: Transaction, showIds: readonly string[]): Promise<number> {
  return tx.$executeRaw`
    SELECT FROM "ShowVersion" WHERE "showId" = ANY(${showIds}::text[])
    ORDER BY "showId" FOR KEY SHARE`;
}
