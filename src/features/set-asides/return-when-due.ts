import type { Transaction } from '../../db/database.ts';
import { unchanged } from '../../domain/writer/decision.ts';
import type { Services } from '../services.ts';
import { editShows, type RunCommands } from '../writer/edit-shows.ts';

/**
 * Removes the set-asides whose time has come. Their seats are on sale already, so this only tells
 * those who cannot watch the clock, such as partners who follow the feed.
 */
export async function returnDueSeats(services: Services): Promise<void> {
  const due = { returnsAt: { lte: services.clock.now() } };
  for (const { showId } of await services.db.setAside.groupBy({ by: 'showId', where: due })) {
    await editShows(services, async (tx, lock, run) => {
      await lock([showId]);
      const { count } = await tx.setAside.deleteMany({ where: { showId, ...due } });
      if (count > 0) await announceSeats(tx, showId, run);
    });
  }
}

/** Tells the feed that the seats on general sale have changed, and has the writer open the show. */
export async function announceSeats(
  tx: Transaction,
  showId: string,
  run: RunCommands,
): Promise<void> {
  await tx.indirectChange.create({ data: { subjectId: showId } });
  await run([{ showIds: [showId], subject: 'show', actor: null, decide: () => unchanged(null) }]);
}
