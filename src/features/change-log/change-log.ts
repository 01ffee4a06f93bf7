import { z } from 'zod';
import type { ChangeLogEntry, Prisma } from '../../db/generated/client.ts';
import { authorize, type Caller } from '../../domain/caller.ts';
import { parseInput } from '../../domain/input.ts';
import { InvalidInput } from '../../domain/refusal.ts';
import { anyId, optional } from '../common/fields.ts';
import { cursor, pageOf, pageSize, type Page } from '../common/paging.ts';
import type { Services } from '../services.ts';

export interface FieldChange {
  readonly field: string;
  readonly from: string | null;
  readonly to: string | null;
}

const logQuery = z.object({
  cinemaId: anyId,
  subjectId: optional(anyId),
  first: pageSize,
  after: optional(cursor(z.tuple([z.string().regex(/^\d{1,18}$/)]))),
});

export async function listChanges(
  { db }: Services,
  caller: Caller,
  given: z.input<typeof logQuery>,
): Promise<Page<ChangeLogEntry> | InvalidInput> {
  authorize(caller, 'manage', given.cinemaId);
  const query = parseInput(logQuery, given);
  if (query instanceof InvalidInput) return query;
  const { cinemaId, subjectId, first, after } = query;
  const entries = await db.changeLogEntry.findMany({
    where: {
      subjectId,
      id: after && { lt: BigInt(after[0]) },
      OR: [{ cinemaIds: { isEmpty: true } }, { cinemaIds: { has: cinemaId } }],
    },
    orderBy: { id: 'desc' },
    take: first + 1,
  });
  return pageOf(entries, query, ({ id }) => [String(id)]);
}

export function fieldChangesOf({ before, after }: ChangeLogEntry): FieldChange[] {
  const [was, is] = [before, after] as (Prisma.JsonObject | null)[];
  const jsonOf = (value: unknown): string | null => (value == null ? null : JSON.stringify(value));
  return Object.keys({ ...was, ...is })
    .sort()
    .map((field) => ({ field, from: jsonOf(was?.[field]), to: jsonOf(is?.[field]) }));
}
