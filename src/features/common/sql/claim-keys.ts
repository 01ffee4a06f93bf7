import type { Transaction } from '../../../db/database.ts';

export interface KeyRow {
  readonly callerId: string;
  readonly key: string;
  readonly fingerprint: string;
  readonly resultId: string;
}

/**
 * Inserts the keys that are new, and returns where they went. Inserting first, instead of reading
 * first, takes no predicate lock: reads of this shared index would make all batches conflict.
 */
export function insertKeys(
  tx: Transaction,
  keys: readonly KeyRow[],
  now: Date,
): Promise<{ callerId: string; key: string; place: string }[]> {
  return tx.$queryRaw`
    INSERT INTO "IdempotencyKey" ("callerId", key, fingerprint, "resultId", "createdAt")
    SELECT "callerId", key, fingerprint, "resultId", ${now}::timestamptz
    FROM json_populate_recordset(NULL::"IdempotencyKey", ${JSON.stringify(keys)}::json)
    ORDER BY "callerId", key
    ON CONFLICT DO NOTHING
    RETURNING "callerId", key, ctid::text AS place`;
}

/** Deletes keys that this transaction inserted. It goes by ctid, to take no predicate lock. */
export function deleteKeys(tx: Transaction, places: readonly string[]): Promise<number> {
  return tx.$executeRaw`DELETE FROM "IdempotencyKey" WHERE ctid = ANY(${places}::text[]::tid[])`;
}
