import type { Movie } from '../../db/generated/client.ts';
import { isId } from '../../domain/ids.ts';
import type { Services } from '../services.ts';
import { inProgramme } from './listed.ts';

/** The ids of every cinema, and of the first `limit` shows in the programme and their films. */
export async function listProgramme(
  { db, clock }: Services,
  limit: number,
): Promise<Record<'cinemaIds' | 'movieIds' | 'showIds', string[]>> {
  const cinemas = await db.cinema.findMany({ select: { id: true }, orderBy: { id: 'asc' } });
  const shows = await db.show.findMany({
    where: inProgramme(clock.now()),
    select: { id: true, movieId: true },
    orderBy: [{ startsAt: 'asc' }, { id: 'asc' }],
    take: limit,
  });
  return {
    cinemaIds: cinemas.map((cinema) => cinema.id),
    movieIds: [...new Set(shows.map((show) => show.movieId))],
    showIds: shows.map((show) => show.id),
  };
}

export async function findMovieListing(
  { db, clock }: Services,
  id: string,
): Promise<{ movie: Movie; isShowing: boolean } | null> {
  const movie = isId(id) && (await db.movie.findUnique({ where: { id } }));
  if (!movie) return null;
  const where = { movieId: id, ...inProgramme(clock.now()) };
  return { movie, isShowing: (await db.show.findFirst({ where, select: { id: true } })) !== null };
}
