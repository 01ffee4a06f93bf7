import type { Show } from '../../db/generated/client.ts';
import { byId } from '../../domain/collections.ts';
import { sharedStatement } from '../common/coalesce.ts';
import type { Services } from '../services.ts';

const readShows = sharedStatement(async (db, lists: string[][]) =>
  byId(await db.show.findMany({ where: { id: { in: [...new Set(lists.flat())] } } })),
);

/** Includes drafts, so the calling function must check who may see them. */
export async function findShows({ db }: Services, ids: string[]): Promise<Map<string, Show>> {
  const shows = await readShows(db, ids);
  return byId(ids.flatMap((id) => shows.get(id) ?? []));
}
