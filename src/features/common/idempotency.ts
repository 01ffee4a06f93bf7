import { hash } from 'node:crypto';
import type { Transaction } from '../../db/database.ts';
import type { Actor } from '../../domain/caller.ts';
import { text } from '../../domain/input.ts';
import { Refusal } from '../../domain/refusal.ts';
import { insertKey, type InsertedKey, type KeyRow } from './sql/claim-keys.ts';

export const idempotencyKey = text(200).nullish();

/** `earlier` is the answer to a repeat: the first result's id, or a refusal for other input. */
type KeyClaim = { readonly place: string } | { readonly earlier: string | Refusal };

/** Null when the caller sent no key. `resultId` is the id of what the operation makes or changes. */
export function keyOf(
  caller: Actor,
  operation: string,
  { idempotencyKey: key, ...input }: { readonly idempotencyKey?: string | null },
  resultId: string,
): KeyRow | null {
  if (!key) return null;
  const fingerprint = hash('sha256', JSON.stringify([operation, input]), 'base64url').slice(0, 22);
  return { callerId: caller.id, key, fingerprint, resultId };
}

export function nameOfKey({ callerId, key }: Pick<KeyRow, 'callerId' | 'key'>): string {
  return `${callerId}\0${key}`;
}

/** What became of keys that this transaction tried to insert. The answers are by `nameOfKey`. */
export async function claimsOf(
  tx: Transaction,
  keys: readonly KeyRow[],
  inserted: readonly InsertedKey[],
): Promise<Map<string, KeyClaim>> {
  const claims = new Map<string, KeyClaim>(inserted.map((row) => [nameOfKey(row), row]));
  const repeats = keys.filter((key) => !claims.has(nameOfKey(key)));
  if (repeats.length === 0) return claims;

  const fingerprints = new Map(repeats.map((key) => [nameOfKey(key), key.fingerprint]));
  const stored = await tx.idempotencyKey.findMany({
    where: { OR: repeats.map(({ callerId, key }) => ({ callerId, key })) },
  });
  for (const row of stored) {
    const isSameInput = row.fingerprint === fingerprints.get(nameOfKey(row));
    claims.set(nameOfKey(row), { earlier: isSameInput ? row.resultId : keyReused() });
  }
  return claims;
}

/**
 * Claims a key for work outside the writer, as the first step of its transaction. Returns the id of
 * an earlier result, or null if the work is still to do. A refusal rolls the key back too.
 */
export async function earlierResultId(
  tx: Transaction,
  key: KeyRow | null,
  now: Date,
): Promise<string | Refusal | null> {
  if (!key) return null;
  const claim = (await claimsOf(tx, [key], await insertKey(tx, key, now))).get(nameOfKey(key));
  return claim && 'earlier' in claim ? claim.earlier : null;
}

function keyReused(): Refusal {
  return new Refusal('IDEMPOTENCY_KEY_REUSED');
}
