import type { Transaction } from '../../../db/database.ts';
import { Prisma } from '../../../db/generated/client.ts';
import { keyInsertion, type InsertedKey, type KeyRow } from '../../common/sql/claim-keys.ts';

export interface Stamp {
  readonly showId: string;
  readonly stamp: string;
}

/** A key that is inserted only if all of these shows were locked. */
export interface WantedKey extends KeyRow {
  readonly showIds: readonly string[];
}

interface Locked {
  readonly stamps: readonly Stamp[];
  readonly insertedKeys: readonly InsertedKey[];
}

/** Locks shows in id order, so that two writers cannot deadlock, and then inserts keys. */
export async function lockShows(
  tx: Transaction,
  showIds: readonly string[],
  whenLocked: 'skip' | 'wait',
  keys: readonly WantedKey[],
  now: Date,
): Promise<Locked> {
  const keysOfLocked = Prisma.sql`
    json_to_recordset(${JSON.stringify(keys)}::json)
      k ("callerId" text, key text, fingerprint text, "resultId" text, "showIds" text[])
    WHERE "showIds" <@ ARRAY(SELECT "showId" FROM locked)`;
  const [locked] = await tx.$queryRaw<[Locked]>`
    WITH locked AS (
      SELECT "showId", stamp FROM "ShowVersion" WHERE "showId" = ANY(${showIds}::text[])
      ORDER BY "showId" FOR UPDATE ${whenLocked === 'skip' ? Prisma.sql`SKIP LOCKED` : Prisma.empty}
    ), inserted AS (${keyInsertion(keysOfLocked, now)})
    SELECT (SELECT coalesce(json_agg(locked), '[]') FROM locked) AS stamps,
           (SELECT coalesce(json_agg(inserted), '[]') FROM inserted) AS "insertedKeys"`;
  return locked;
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
