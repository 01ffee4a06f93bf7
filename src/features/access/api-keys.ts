import { randomBytes } from 'node:crypto';
import { z } from 'zod';
import { KeyRole, type ApiKey } from '../../db/generated/client.ts';
import { serializable } from '../../db/serializable.ts';
import { authorize, type Caller } from '../../domain/caller.ts';
import { parseInput, text } from '../../domain/input.ts';
import { notFound, Refusal } from '../../domain/refusal.ts';
import { createOnce } from '../common/create-once.ts';
import { anyId } from '../common/fields.ts';
import { idempotencyKey } from '../common/idempotency.ts';
import { endSessions } from '../people/sessions.ts';
import type { Services } from '../services.ts';
import { hashOfKey, KEY_PREFIX } from './credentials.ts';

/** A key as it is listed. `secret` is present only in the answer that created the key. */
export type ShownKey = ApiKey & { readonly secret?: string };

const newKey = z.object({
  name: text(100),
  role: z.enum(KeyRole),
  cinemaIds: z.array(anyId).min(1, 'must name a cinema, or be left out').max(1000).nullish(),
  idempotencyKey,
});

export async function createApiKey(
  services: Services,
  caller: Caller,
  given: z.input<typeof newKey>,
): Promise<ShownKey | Refusal> {
  const actor = authorize(caller, 'operate');
  const input = parseInput(newKey, given);
  if (input instanceof Refusal) return input;
  const { name, role } = input;
  const cinemaIds = [...new Set(input.cinemaIds)];
  const secret = KEY_PREFIX + randomBytes(24).toString('hex');

  return createOnce<ShownKey>(services, actor, {
    thing: 'key',
    input,
    find: (tx, id) => tx.apiKey.findUnique({ where: { id } }),
    async create(tx, id) {
      const known = await tx.cinema.count({ where: { id: { in: cinemaIds } } });
      if (known < cinemaIds.length) return notFound('cinema');
      const createdAt = services.clock.now();
      const data = { id, name, role, cinemaIds, createdAt, secretHash: hashOfKey(secret) };
      return { ...(await tx.apiKey.create({ data })), secret };
    },
  });
}

export async function revokeApiKey(
  { db, clock }: Services,
  caller: Caller,
  { apiKeyId }: { apiKeyId: string },
): Promise<ApiKey | Refusal> {
  authorize(caller, 'operate');
  const id = anyId.parse(apiKeyId);
  return serializable(db, async (tx) => {
    await tx.apiKey.updateMany({
      where: { id, revokedAt: null },
      data: { revokedAt: clock.now() },
    });
    await endSessions(tx, id);
    return (await tx.apiKey.findUnique({ where: { id } })) ?? notFound('key');
  });
}

export function listApiKeys({ db }: Services, caller: Caller): Promise<ApiKey[]> {
  authorize(caller, 'operate');
  return db.apiKey.findMany({ orderBy: [{ createdAt: 'asc' }, { id: 'asc' }] });
}
