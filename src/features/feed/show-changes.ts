import { z } from 'zod';
import type { ShowChange } from '../../db/generated/client.ts';
import { parseInput } from '../../domain/input.ts';
import { InvalidInput } from '../../domain/refusal.ts';
import { anyId, optional } from '../common/fields.ts';
import { cursor, cursorOf, pageOf, pageSize, type Page } from '../common/paging.ts';
import type { Services } from '../services.ts';
import { relayShowEvents } from './relay.ts';

const feedQuery = z.object({
  cinemaId: optional(anyId),
  first: pageSize,
  after: optional(cursor(z.tuple([z.string().regex(/^\d{1,18}$/)]))),
});

export async function listShowChanges(
  services: Services,
  given: z.input<typeof feedQuery>,
): Promise<Page<ShowChange> | InvalidInput> {
  const query = parseInput(feedQuery, given);
  if (query instanceof InvalidInput) return query;
  const { cinemaId, first, after = ['0'] } = query;
  // Relay first, or a change would be missing from the feed until the relay's next round.
  await relayShowEvents(services);
  const rows = await services.db.showChange.findMany({
    where: { cinemaId, position: { gt: BigInt(after[0]) } },
    orderBy: { position: 'asc' },
    take: first + 1,
  });
  const page = pageOf(rows, query, (row) => [String(row.position)]);
  // An empty page keeps the reader's place.
  return { ...page, endCursor: page.endCursor ?? cursorOf(after) };
}
