import type { Transaction } from '../../db/database.ts';
import type { Movie } from '../../db/generated/client.ts';
import { newId } from '../../domain/ids.ts';
import { quoted } from '../../domain/import/problems.ts';
import { searchKey } from '../common/fields.ts';
import { OUTSIDE_IDS } from '../catalogue/movies.ts';
import { batchesOf } from './pace.ts';

/** A film as a row describes it. */
export interface Film extends Pick<Movie, 'title' | 'year' | 'imdbId' | 'tmdbId'> {
  readonly runtimeMinutes: number | null;
}

export type KnownMovie = Pick<Movie, keyof Film | 'id' | 'titleKey' | 'mergedKeys'>;

/**
 * Cuts of one film differ by about this much. Beyond it, another film of that title is likelier.
 */
const RUNTIME_LEEWAY_MINUTES = 20;

export function filmKey(film: Film): string {
  return [film.year, film.runtimeMinutes, film.imdbId, film.tmdbId, film.title].join(' ');
}

/** Matches each film of a schedule to a stored movie, and prepares new ones for the rest. */
export class MovieMatcher {
  readonly created: KnownMovie[] = [];
  private readonly byTitle = new Map<string, KnownMovie[]>();
  private readonly byOutsideId = new Map<string, KnownMovie>();

  /** Each film's movie, or a sentence that says why there is none, keyed by `filmKey`. */
  async match(tx: Transaction, films: readonly Film[]): Promise<Map<string, KnownMovie | string>> {
    // The films with the most detail go first, so that the order of the rows does not matter.
    const distinct = [...new Map(films.map((film) => [filmKey(film), film])).values()].sort(
      (a, b) => detailOf(b) - detailOf(a),
    );
    const matches = new Map<string, KnownMovie | string>();
    for (const batch of batchesOf(distinct)) {
      for (const movie of await candidatesFor(tx, batch)) this.remember(movie);
      for (const film of batch) matches.set(filmKey(film), this.find(film) ?? this.create(film));
    }
    return matches;
  }

  private remember(movie: KnownMovie): void {
    if (this.byTitle.get(movie.titleKey)?.some((other) => other.id === movie.id)) return;
    for (const key of new Set([movie.titleKey, ...movie.mergedKeys])) {
      this.byTitle.set(key, [...(this.byTitle.get(key) ?? []), movie]);
    }
    for (const id of outsideIdsOf(movie)) this.byOutsideId.set(id, movie);
  }

  private find(film: Film): KnownMovie | string | undefined {
    const [byId, other] = new Set(
      outsideIdsOf(film).flatMap((id) => this.byOutsideId.get(id) ?? []),
    );
    if (byId && other) return `The ids belong to two films: ${named(byId)} and ${named(other)}.`;
    if (byId) return byId;

    const namesakes = (this.byTitle.get(searchKey(film.title)) ?? []).filter((movie) =>
      OUTSIDE_IDS.every((field) => !film[field] || !movie[field]),
    );
    const sameYear = namesakes.filter((movie) => film.year === null || movie.year === film.year);
    const undated = namesakes.filter((movie) => movie.year === null && fitsRuntime(film, movie));
    const candidates = sameYear.length > 0 ? sameYear : undated;
    const [movie] = candidates;
    if (candidates.length > 1) {
      const choices = candidates.slice(0, 5).map(named).join(' or ');
      return `${quoted(film.title)} could be ${choices}. Give its year, IMDb id or TMDB id.`;
    }
    if (movie && film.year === null && !fitsRuntime(film, movie)) {
      return `${named(movie)} is not ${String(film.runtimeMinutes)} minutes long. Correct the runtime, or give the year if this is another film.`;
    }
    return movie;
  }

  private create({ runtimeMinutes, ...film }: Film): KnownMovie | string {
    if (runtimeMinutes === null)
      return `${quoted(film.title)} is a new film, so it needs a runtime.`;
    const titleKey = searchKey(film.title);
    const movie = { id: newId(), ...film, runtimeMinutes, titleKey, mergedKeys: [] };
    this.created.push(movie);
    this.remember(movie);
    return movie;
  }
}

function candidatesFor(tx: Transaction, films: readonly Film[]): Promise<KnownMovie[]> {
  const titleKeys = films.map((film) => searchKey(film.title));
  return tx.movie.findMany({
    where: {
      OR: [
        // A real film does not become the demo's merely by sharing its title.
        { titleKey: { in: titleKeys }, isDemo: false },
        { mergedKeys: { hasSome: titleKeys }, isDemo: false },
        ...OUTSIDE_IDS.map((id) => ({ [id]: { in: films.flatMap((film) => film[id] ?? []) } })),
      ],
    },
  });
}

function outsideIdsOf(film: Film): string[] {
  return OUTSIDE_IDS.flatMap((field) => film[field] ?? []);
}

function detailOf(film: Film): number {
  return outsideIdsOf(film).length * 4 + (film.year ? 2 : 0) + (film.runtimeMinutes ? 1 : 0);
}

function fitsRuntime({ runtimeMinutes }: Film, movie: KnownMovie): boolean {
  const difference = (runtimeMinutes ?? movie.runtimeMinutes) - movie.runtimeMinutes;
  return Math.abs(difference) <= RUNTIME_LEEWAY_MINUTES;
}

function named({ title, year, runtimeMinutes }: KnownMovie): string {
  return `${title} (${year === null ? '' : `${year}, `}${runtimeMinutes} minutes)`;
}
