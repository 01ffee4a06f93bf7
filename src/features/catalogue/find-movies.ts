import { z } from 'zod';
import type { Movie, Prisma } from '../../db/generated/client.ts';
import { may, type Caller } from '../../domain/caller.ts';
import { isId } from '../../domain/ids.ts';
import { parseInput, text } from '../../domain/input.ts';
import { InvalidInput } from '../../domain/refusal.ts';
import { byId } from '../../domain/collections.ts';
import type { Services } from '../services.ts';
import { idList, optional, searchKey } from '../common/fields.ts';
import { cursor, pageOf, pageSize, type CountedPage } from '../common/paging.ts';
import { selectMoviesLike } from './sql/search-movies.ts';

export const outsideId = text(20);
const outsideIds = z.array(outsideId).max(100, 'must be at most 100 ids');
const movieFilter = z.object({
  ids: optional(idList),
  imdbId: optional(outsideId),
  tmdbId: optional(outsideId),
  imdbIds: optional(outsideIds),
  tmdbIds: optional(outsideIds),
});
const movieQuery = z.object({
  filter: optional(movieFilter),
  first: pageSize,
  after: optional(cursor(z.tuple([z.string().regex(/^[^\0]*$/), z.string().refine(isId)]))),
});
const movieSearch = z.object({ title: text(300), first: pageSize });

/** A film with private shows and no public one may be a secret, such as a preview or a wedding's. */
const NOT_PRIVATE: Prisma.MovieWhereInput = {
  OR: [
    { shows: { some: { isListed: true } } },
    { shows: { none: { visibility: { not: 'PUBLIC' } } } },
  ],
};

export async function findMovies({ db }: Services, ids: string[]): Promise<Map<string, Movie>> {
  return byId(await db.movie.findMany({ where: { id: { in: ids } } }));
}

export async function listMovies(
  { db }: Services,
  caller: Caller,
  given: z.input<typeof movieQuery>,
): Promise<CountedPage<Movie> | InvalidInput> {
  const query = parseInput(movieQuery, given);
  if (query instanceof InvalidInput) return query;
  const { filter = {}, first, after } = query;
  const { ids, imdbId, tmdbId, imdbIds, tmdbIds } = filter;
  const where = {
    id: { in: ids },
    imdbId: { equals: imdbId, in: imdbIds },
    tmdbId: { equals: tmdbId, in: tmdbIds },
    ...(may(caller, 'admit') ? {} : NOT_PRIVATE),
  };
  const pastCursor = after && {
    titleKey: { gte: after[0] },
    OR: [{ titleKey: { gt: after[0] } }, { id: { gt: after[1] } }],
  };
  const movies = await db.movie.findMany({
    where: { AND: [where], ...pastCursor },
    orderBy: [{ titleKey: 'asc' }, { id: 'asc' }],
    take: first + 1,
  });
  const page = pageOf(movies, query, (movie) => [movie.titleKey, movie.id]);
  return { ...page, countAll: () => db.movie.count({ where }) };
}

export async function searchMovies(
  { db }: Services,
  caller: Caller,
  given: z.input<typeof movieSearch>,
): Promise<Movie[] | InvalidInput> {
  const search = parseInput(movieSearch, given);
  if (search instanceof InvalidInput) return search;
  return selectMoviesLike(db, searchKey(search.title), search.first, may(caller, 'admit'));
}
