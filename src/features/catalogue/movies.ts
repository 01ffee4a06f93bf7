import { z } from 'zod';
import type { Transaction } from '../../db/database.ts';
import type { Movie } from '../../db/generated/client.ts';
import { authorize, type Caller } from '../../domain/caller.ts';
import { parseInput, text, wholeNumber } from '../../domain/input.ts';
import { InvalidInput, notFound, Refusal } from '../../domain/refusal.ts';
import { editShows } from '../writer/edit-shows.ts';
import { idempotencyKey } from '../common/idempotency.ts';
import type { Services } from '../services.ts';
import { createOnce } from '../common/create-once.ts';
import { anyId, clearable, optional, pageUrl, searchKey, webUrl } from '../common/fields.ts';
import { unlessHallBusy } from './hall-busy.ts';
import { editedMeanwhile, expectedRevision } from './revision.ts';
import { lengthenShows } from './sql/lengthen-shows.ts';

const MAX_RUNTIME_MINUTES = 1440;
export const OUTSIDE_IDS = ['imdbId', 'tmdbId'] as const;
const title = text(300);
const runtimeMinutes = wholeNumber(1, MAX_RUNTIME_MINUTES);
const names = optional(z.array(text(200)).max(100, 'must be at most 100 names'));
const details = {
  year: wholeNumber(1880, 2200).nullish(),
  synopsis: clearable(text(5000)),
  certificate: clearable(text(20)),
  genres: optional(z.array(text(50)).max(20, 'must be at most 20 genres')),
  posterUrl: clearable(webUrl),
  trailerUrl: clearable(pageUrl),
  directors: names,
  cast: names,
  imdbId: clearable(z.string().regex(/^tt\d{7,10}$/, 'must be an IMDb id, such as tt0012349')),
  tmdbId: clearable(z.string().regex(/^[1-9]\d{0,9}$/, 'must be a TMDB id, such as 10098')),
};

export const newMovie = z.object({ title, runtimeMinutes, ...details, idempotencyKey });
const movieChanges = z.object({
  movieId: anyId,
  expectedRevision,
  title: optional(title),
  runtimeMinutes: optional(runtimeMinutes),
  ...details,
});

export async function createMovie(
  services: Services,
  caller: Caller,
  given: z.input<typeof newMovie>,
): Promise<Movie | Refusal> {
  const actor = authorize(caller, 'manage');
  const input = parseInput(newMovie, given);
  if (input instanceof Refusal) return input;
  const { idempotencyKey, ...movie } = input;
  return createOnce(services, actor, {
    thing: 'movie',
    input,
    find: (tx, id) => tx.movie.findUnique({ where: { id } }),
    create: async (tx, id) =>
      (await outsideIdTaken(tx, id, movie)) ??
      tx.movie.create({ data: { id, ...movie, titleKey: searchKey(movie.title) } }),
  });
}

/** A new runtime moves the end of every show of the film that has not started. */
export async function updateMovie(
  services: Services,
  caller: Caller,
  given: z.input<typeof movieChanges>,
): Promise<Movie | Refusal> {
  authorize(caller, 'manage');
  const input = parseInput(movieChanges, given);
  if (input instanceof Refusal) return input;
  const { movieId, expectedRevision, ...changes } = input;

  const edit = editShows(services, async (tx, lock) => {
    const movie = await tx.movie.findUnique({ where: { id: movieId } });
    if (!movie) return notFound('movie');
    await authorizeEditing(tx, caller, [movieId]);
    const refusal =
      editedMeanwhile(movie, expectedRevision) ?? (await outsideIdTaken(tx, movieId, changes));
    if (refusal) return refusal;

    if (changes.certificate !== undefined && changes.certificate !== movie.certificate) {
      await lock(await showsOnSale(tx, movieId, services.clock.now()));
    }
    const extraMinutes = (changes.runtimeMinutes ?? movie.runtimeMinutes) - movie.runtimeMinutes;
    if (extraMinutes !== 0) {
      const shows = await tx.show.findMany({
        where: { movieId, startsAt: { gt: services.clock.now() } },
        select: { id: true },
      });
      const showIds = shows.map((show) => show.id);
      await lock(showIds);
      await lengthenShows(tx, showIds, extraMinutes);
    }
    const titleKey = searchKey(changes.title ?? movie.title);
    return tx.movie.update({ where: { id: movieId }, data: { ...changes, titleKey } });
  });
  return unlessHallBusy(edit, 'longerFilm');
}

/** The film's shows that are not over. Their sales depend on its certificate. */
export async function showsOnSale(tx: Transaction, movieId: string, now: Date): Promise<string[]> {
  const shows = await tx.show.findMany({
    where: { movieId, endsAt: { gt: now } },
    select: { id: true },
  });
  return shows.map((show) => show.id);
}

/** Cinemas share films, so an edit needs the right to manage every cinema that has shows of one. */
export async function authorizeEditing(
  tx: Transaction,
  caller: Caller,
  movieIds: string[],
): Promise<void> {
  const showing = await tx.show.groupBy({ by: 'cinemaId', where: { movieId: { in: movieIds } } });
  for (const { cinemaId } of showing) authorize(caller, 'manage', cinemaId);
}

async function outsideIdTaken(
  tx: Transaction,
  movieId: string,
  outsideIds: Partial<Pick<Movie, 'imdbId' | 'tmdbId'>>,
): Promise<InvalidInput | null> {
  for (const field of OUTSIDE_IDS) {
    const outsideId = outsideIds[field];
    const owner = outsideId && (await tx.movie.findFirst({ where: { [field]: outsideId } }));
    if (owner && owner.id !== movieId) {
      return new InvalidInput(field, `${outsideId} belongs to ${owner.title}`, owner.id);
    }
  }
  return null;
}
