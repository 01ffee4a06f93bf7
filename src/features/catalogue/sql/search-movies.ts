import type { Database } from '../../../db/database.ts';
import type { Movie } from '../../../db/generated/client.ts';
import { literally } from '../../common/filters.ts';

/** Lower than pg_trgm's default of 0.6, which misses two swapped letters in a short word. */
const LEAST_SIMILARITY = '0.3';

/** Both conditions use the trigram index. LIKE finds part of a word, and scripts without spaces. */
export async function selectMoviesLike(
  db: Database,
  titleKey: string,
  limit: number,
  withPrivate: boolean,
): Promise<Movie[]> {
  const pattern = `%${literally(titleKey)}%`;
  const [, movies] = await db.$transaction([
    db.$executeRaw`SELECT set_config('pg_trgm.word_similarity_threshold', ${LEAST_SIMILARITY}, true)`,
    db.$queryRaw<Movie[]>`
      SELECT * FROM "Movie" m WHERE ("titleKey" LIKE ${pattern} OR ${titleKey} <% "titleKey")
        AND (${withPrivate} OR EXISTS (SELECT FROM "Show" WHERE "movieId" = m.id AND "isListed")
          OR NOT EXISTS (SELECT FROM "Show" WHERE "movieId" = m.id AND visibility <> 'PUBLIC'))
      ORDER BY "titleKey" LIKE ${pattern} DESC, word_similarity(${titleKey}, "titleKey") DESC,
               similarity(${titleKey}, "titleKey") DESC, "titleKey", id
      LIMIT ${limit}`,
  ]);
  return movies;
}
