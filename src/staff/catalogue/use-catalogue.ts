import { useAllPages, useQuery } from '../../ui/queries.ts';
import {
  type FilmEntryFragment,
  FilmsDocument,
  type TariffFragment,
  VenueDocument,
} from '../generated/operations.ts';
import { useStaff } from '../shell/staff.ts';

export interface Venue {
  readonly halls: readonly { id: string; name: string; seatCount: number }[];
  readonly priceLists: readonly TariffFragment[];
}

export function useVenue(): { venue?: Venue; error: unknown } {
  const { data, error } = useQuery(VenueDocument, { cinemaId: useStaff().cinema.id });
  if (!data?.cinema) return { error };
  const { halls, priceLists } = data.cinema;
  // Screen 2 comes before Screen 10.
  const inOrder = halls.toSorted((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
  return { venue: { halls: inOrder, priceLists: priceLists ?? [] }, error };
}

export function useFilms(): { films?: FilmEntryFragment[]; error: unknown } {
  const { data, error } = useAllPages(FilmsDocument, {}, (page) => page.movies.pageInfo);
  return { films: data?.flatMap((page) => page.movies.nodes), error };
}

/** Without case, accents or punctuation. */
export function folded(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .toLowerCase();
}

/** Enough to tell two entries of one title apart. */
export function filmName({ title, year, runtimeMinutes }: FilmEntryFragment): string {
  return `${title} (${year ? `${year}, ` : ''}${runtimeMinutes} min)`;
}
