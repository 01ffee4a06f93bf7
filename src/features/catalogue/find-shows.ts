import type { Show } from '../../db/generated/client.ts';
import { byId } from '../../domain/collections.ts';
import { sharedRead } from '../common/coalesce.ts';
import type { Services } from '../services.ts';

const readShows = sharedRead('id', (db, ids) => db.show.findMany({ where: { id: { in: ids } } }));

/** Includes drafts, so the calling function must check who may see them. */
export async function findShows({ db }: Services, ids: string[]): Promise<Map<string, Show>> {
  return byId(await readShows(db, ids));
}
