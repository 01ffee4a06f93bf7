import type { Transaction } from '../../../db/database.ts';
import { Prisma } from '../../../db/generated/client.ts';

export interface KeyRow {
  readonly callerId: string;
  readonly key: string;
  readonly fingerprint: string;
  readonly resultId: string;
}

export interface InsertedKey extends Pick<KeyRow, 'callerId' | 'key'> {
  readonly place: string;
}

/**
 * Inserts the keys that are new, and returns where they went. Inserting first, instead of reading
 * first, takes no predicate lock: reads of this shared index would make all batches conflict.
 */
export function keyInsertion(source: Prisma.Sql, now: Date): Prisma.Sql {
  return Prisma.sql`
    INSERT INTO "IdempotencyKey" ("callerId", key, fingerprint, "resultId", "createdAt")
    SELECT "callerId", key, fingerprint, "resultId", ${now}::timestamptz
    FROM ${source}
    ORDER BY "callerId", key
    ON CONFLICT DO NOTHING
    RETURNING "callerId", key, ctid::text AS place`;
}

export function insertKey(tx: Transaction, key: KeyRow, now: Date): Promise<InsertedKey[]> {
  const source = Prisma.sql`json_populate_record(NULL::"IdempotencyKey", ${JSON.stringify(key)}::json)`;
  return tx.$queryRaw(keyInsertion(source, now));
}

/** Deletes keys that this transaction inserted. It goes by ctid, to take no predicate lock. */
export function deleteKeys(tx: Transaction, places: readonly string[]): Promise<number> {
  return tx.$executeRaw`DELETE FROM "IdempotencyKey" WHERE ctid = ANY(${places}::text[]::tid[])`;
}
