import type { Transaction } from '../../../db/database.ts';
import type { Actor } from '../../../domain/caller.ts';

/** Names who makes this transaction's changes, for the trigger `log_change`. */
export function signChanges(tx: Transaction, { id, name }: Actor): Promise<number> {
  return tx.$executeRaw`SELECT set_config('usher.actor', ${JSON.stringify({ id, name })}, true)`;
}
