import type { Transaction } from '../../db/database.ts';
import type { Show } from '../../db/generated/client.ts';
import { addMinutes } from '../../domain/clock.ts';
import { LONGEST_SHOW_MINUTES } from '../catalogue/hall-busy.ts';
import { BATCH_SIZE, batchesOf } from './pace.ts';

/** The cinema's shows that an import can meet: all that are not over, and any that it names. */
export async function storedShows(
  tx: Transaction,
  cinemaId: string,
  references: readonly string[],
  now: Date,
): Promise<Show[]> {
  const shows: Show[] = [];
  let after = { startsAt: addMinutes(now, -LONGEST_SHOW_MINUTES), id: '' };
  for (;;) {
    const { startsAt, id } = after;
    const page = await tx.show.findMany({
      where: { cinemaId, startsAt: { gte: startsAt }, NOT: { startsAt, id: { lte: id } } },
      orderBy: [{ startsAt: 'asc' }, { id: 'asc' }],
      take: BATCH_SIZE,
    });
    shows.push(...page);
    const last = page[BATCH_SIZE - 1];
    if (!last) break;
    after = last;
  }
  const found = new Set(shows.map((show) => show.reference));
  for (const batch of batchesOf(references.filter((reference) => !found.has(reference)))) {
    shows.push(...(await tx.show.findMany({ where: { cinemaId, reference: { in: batch } } })));
  }
  return shows;
}
