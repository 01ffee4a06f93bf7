import type { Transaction } from '../../db/database.ts';
import { sqlState } from '../../db/errors.ts';
import type { Show } from '../../db/generated/client.ts';
import { addMinutes } from '../../domain/clock.ts';
import { Refusal } from '../../domain/refusal.ts';

const EXCLUSION_VIOLATION = '23P01';

/** More than the longest pre-show, film and cleaning. It bounds searches by start time. */
export const LONGEST_SHOW_MINUTES = 2 * 24 * 60;

/** Turns a violation of the constraint that keeps a hall's shows apart into a HALL_BUSY refusal. */
export async function unlessHallBusy<T>(
  transaction: Promise<T>,
  by: 'newShow' | 'longerFilm' = 'newShow',
): Promise<T | Refusal> {
  try {
    return await transaction;
  } catch (error) {
    if (sqlState(error) === EXCLUSION_VIOLATION) return new Refusal('HALL_BUSY', { by });
    throw error;
  }
}

type Slot = Pick<
  Show,
  'id' | 'hallId' | 'movieId' | 'startsAt' | 'hallFreeAt' | 'localDate' | 'localTime'
>;

/**
 * Finds an overlapping show so that the refusal can name it. The constraint is the real guard.
 * Shows that are `moving` count as given, and not as they are stored.
 */
export async function showInTheWay(
  tx: Transaction,
  { id, hallId, startsAt, hallFreeAt }: Slot,
  moving: readonly Slot[] = [],
): Promise<Refusal | null> {
  const overlaps = (it: Slot): boolean =>
    it.id !== id && it.hallId === hallId && it.startsAt < hallFreeAt && it.hallFreeAt > startsAt;
  const other =
    moving.find(overlaps) ??
    (await tx.show.findFirst({
      where: {
        hallId,
        id: { notIn: [id, ...moving.map((show) => show.id)] },
        status: { not: 'CANCELED' },
        startsAt: { gt: addMinutes(startsAt, -LONGEST_SHOW_MINUTES), lt: hallFreeAt },
        hallFreeAt: { gt: startsAt },
      },
      orderBy: { startsAt: 'asc' },
    }));
  if (!other) return null;
  const minutes = Math.round((other.hallFreeAt.getTime() - other.startsAt.getTime()) / 60_000);
  const movie = await tx.movie.findUniqueOrThrow({ where: { id: other.movieId } });
  const { localTime: time, localDate: date } = other;
  return new Refusal('HALL_BUSY', {
    by: 'show',
    id: other.id,
    title: movie.title,
    minutes,
    time,
    date,
  });
}
