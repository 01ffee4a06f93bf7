import { authorize, type Caller } from '../../domain/caller.ts';
import { editShows } from '../writer/edit-shows.ts';
import type { Services } from '../services.ts';

const DEADLINE_MS = 120_000;

/** Deletes the demo's cinemas with all that is in them, and says how many there were. */
export function removeDemo(services: Services, caller: Caller): Promise<number> {
  authorize(caller, 'operate');
  return editShows(
    services,
    async (tx, lock) => {
      const shows = await tx.show.findMany({
        where: { cinema: { isDemo: true } },
        select: { id: true },
      });
      await lock(shows.map((show) => show.id));
      const { count } = await tx.cinema.deleteMany({ where: { isDemo: true } });
      await tx.seatingPlan.deleteMany({ where: { halls: { none: {} }, shows: { none: {} } } });
      await tx.movie.deleteMany({ where: { isDemo: true, shows: { none: {} } } });
      // The demo's remaining films have shows in a real cinema, so they become ordinary films.
      await tx.movie.updateMany({ where: { isDemo: true }, data: { isDemo: false } });
      return count;
    },
    DEADLINE_MS,
  );
}
