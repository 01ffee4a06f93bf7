import type { Transaction } from '../../db/database.ts';
import type { Actor } from '../../domain/caller.ts';
import { newId } from '../../domain/ids.ts';
import type { Thing } from '../../domain/refusal-codes.ts';
import { notFound, Refusal } from '../../domain/refusal.ts';
import { earlierResultId, keyOf } from './idempotency.ts';
import type { Services } from '../services.ts';
import { editShows, type RunCommands } from '../writer/edit-shows.ts';

interface Creation<T> {
  /** The kind of thing that is created, as a NOT_FOUND refusal names it. */
  readonly thing: Thing;
  readonly input: { readonly idempotencyKey?: string | null };
  find(tx: Transaction, id: string): Promise<T | null>;
  create(tx: Transaction, id: string, run: RunCommands): Promise<T | Refusal>;
}

/** Makes a thing, or finds the one that the same key and input made before. */
export function createOnce<T>(
  services: Services,
  actor: Actor,
  creation: Creation<T>,
): Promise<T | Refusal> {
  const id = newId();
  // Stored keys have the operation in their fingerprint, spelt as in "create price list".
  const operation = `create ${creation.thing.replace(/[A-Z]/g, ' $&').toLowerCase()}`;
  const key = keyOf(actor, operation, creation.input, id);
  return editShows(services, async (tx, _lock, run) => {
    const earlier = await earlierResultId(tx, key, services.clock.now());
    if (earlier === null) return creation.create(tx, id, run);
    if (earlier instanceof Refusal) return earlier;
    return (await creation.find(tx, earlier)) ?? notFound(creation.thing);
  });
}
