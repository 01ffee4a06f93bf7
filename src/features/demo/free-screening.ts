import { addMinutes } from '../../domain/clock.ts';
import { suggestSeats } from '../../domain/sales/hold-seats.ts';
import type { Services } from '../services.ts';
import { FREE_FILM } from './films.ts';

/** How far off a screening must be, so that a visitor can try everything before its sales close. */
const NOTICE_MINUTES = 30;

export interface FreeScreening {
  readonly showId: string;
  /** Two free seats that a customer may hold. */
  readonly seats: readonly string[];
}

/** The demo's next free screening that has room for two. Null where there is no demo. */
export async function nextFreeScreening({
  db,
  clock,
  showStates,
}: Services): Promise<FreeScreening | null> {
  const now = clock.now();
  const shows = await db.show.findMany({
    where: {
      movieId: FREE_FILM.movie.id,
      status: 'PUBLISHED',
      startsAt: { gt: addMinutes(now, NOTICE_MINUTES) },
    },
    orderBy: { startsAt: 'asc' },
    take: 15,
  });
  const states = await showStates.current(shows.map((show) => show.id));
  for (const { id } of shows) {
    const state = states.get(id);
    const seats = state && suggestSeats(state, now, null, { count: 2, maxPrice: 0 });
    if (seats) return { showId: id, seats: seats.map((seat) => seat.label) };
  }
  return null;
}
