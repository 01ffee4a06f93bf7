import { z } from 'zod';
import type { Movie } from '../../db/generated/client.ts';
import { authorize, type Caller } from '../../domain/caller.ts';
import { parseInput } from '../../domain/input.ts';
import { InvalidInput, notFound, Refusal } from '../../domain/refusal.ts';
import { editShows } from '../writer/edit-shows.ts';
import type { Services } from '../services.ts';
import { renameMovieInOffers } from '../codes/sql/rename-movie.ts';
import { anyId } from '../common/fields.ts';
import { unlessHallBusy } from './hall-busy.ts';
import { authorizeEditing, OUTSIDE_IDS, showsOnSale } from './movies.ts';
import { lengthenShows } from './sql/lengthen-shows.ts';

const merger = z
  .object({ movieId: anyId, duplicateId: anyId })
  .refine(({ movieId, duplicateId }) => movieId !== duplicateId, {
    path: ['duplicateId'],
    error: 'must be another entry than the one that is kept',
  });

/**
 * Moves a duplicate film's shows, with their bookings, to the film that is kept, and deletes it.
 */
export async function mergeMovies(
  services: Services,
  caller: Caller,
  given: z.input<typeof merger>,
): Promise<Movie | Refusal> {
  authorize(caller, 'manage');
  const input = parseInput(merger, given);
  if (input instanceof Refusal) return input;
  const { movieId, duplicateId } = input;

  const edit = editShows(services, async (tx, lock) => {
    const kept = await tx.movie.findUnique({ where: { id: movieId } });
    const duplicate = await tx.movie.findUnique({ where: { id: duplicateId } });
    if (!kept || !duplicate) return notFound('movie');
    await authorizeEditing(tx, caller, [movieId, duplicateId]);
    if (OUTSIDE_IDS.some((field) => kept[field] && duplicate[field])) {
      return new InvalidInput('duplicateId', 'is another film, going by its IMDb or TMDB id');
    }

    const where = { movieId: duplicateId };
    const shows = await tx.show.findMany({ where, select: { id: true, startsAt: true } });
    const now = services.clock.now();
    // The kept film's shows are locked too: it may inherit a certificate, which affects their
    // sales.
    await lock([...shows.map((show) => show.id), ...(await showsOnSale(tx, movieId, now))]);
    const toCome = shows.filter((show) => show.startsAt > now).map((show) => show.id);
    await lengthenShows(tx, toCome, kept.runtimeMinutes - duplicate.runtimeMinutes);
    await tx.show.updateMany({ where, data: { movieId } });
    await renameMovieInOffers(tx, duplicateId, movieId);
    await tx.movie.delete({ where: { id: duplicateId } });
    return tx.movie.update({ where: { id: movieId }, data: inherited(kept, duplicate) });
  });
  return unlessHallBusy(edit, 'longerFilm');
}

function inherited(kept: Movie, duplicate: Movie): Partial<Movie> {
  return {
    year: kept.year ?? duplicate.year,
    synopsis: kept.synopsis ?? duplicate.synopsis,
    certificate: kept.certificate ?? duplicate.certificate,
    genres: kept.genres.length > 0 ? kept.genres : duplicate.genres,
    posterUrl: kept.posterUrl ?? duplicate.posterUrl,
    trailerUrl: kept.trailerUrl ?? duplicate.trailerUrl,
    directors: kept.directors.length > 0 ? kept.directors : duplicate.directors,
    cast: kept.cast.length > 0 ? kept.cast : duplicate.cast,
    imdbId: kept.imdbId ?? duplicate.imdbId,
    tmdbId: kept.tmdbId ?? duplicate.tmdbId,
    isDemo: kept.isDemo && duplicate.isDemo,
    mergedKeys: [...new Set([...kept.mergedKeys, duplicate.titleKey, ...duplicate.mergedKeys])],
  };
}
