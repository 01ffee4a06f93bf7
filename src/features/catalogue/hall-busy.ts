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

/** Finds an overlapping show so that the refusal can name it. The constraint is the real guard. */
export async function showInTheWay(
  tx: Transaction,
  { id, hallId, startsAt, hallFreeAt }: Pick<Show, 'id' | 'hallId' | 'startsAt' | 'hallFreeAt'>,
): Promise<Refusal | null> {
  const other = await tx.show.findFirst({
    where: {
      hallId,
      id: { not: id },
      status: { not: 'CANCELED' },
      startsAt: { gt: addMinutes(startsAt, -LONGEST_SHOW_MINUTES), lt: hallFreeAt },
      hallFreeAt: { gt: startsAt },
    },
    orderBy: { startsAt: 'asc' },
    include: { movie: { select: { title: true } } },
  });
  if (!other) return null;
  const minutes = Math.round((other.hallFreeAt.getTime() - other.startsAt.getTime()) / 60_000);
  const { movie, localTime: time, localDate: date } = other;
  return new Refusal('HALL_BUSY', {
    by: 'show',
    id: other.id,
    title: movie.title,
    minutes,
    time,
    date,
  });
}
