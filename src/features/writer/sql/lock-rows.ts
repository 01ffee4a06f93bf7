import type { Transaction } from '../../../db/database.ts';
import { Prisma } from '../../../db/generated/client.ts';
import { newId } from '../../../domain/ids.ts';
import type { LockKind } from '../../../domain/writer/locks.ts';

/**
 * Locks those of the rows that are free, and returns their ids. Each gets a new stamp, so that a
 * transaction whose snapshot predates this one's commit fails to lock it, and starts again.
 */
export async function tryLockRows(
  tx: Transaction,
  kind: LockKind,
  rows: readonly { readonly id: string }[],
): Promise<Set<string>> {
  const table = Prisma.raw(`"${kind}"`);
  const ids = rows.map(({ id }) => id);
  const locked = await tx.$queryRaw<{ id: string }[]>`
    UPDATE ${table} SET stamp = ${newId()}
    WHERE id IN (SELECT id FROM ${table} WHERE id = ANY(${ids}::text[]) FOR NO KEY UPDATE SKIP LOCKED)
    RETURNING id`;
  return new Set(locked.map(({ id }) => id));
}
