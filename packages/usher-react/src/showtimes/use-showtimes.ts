import { useMemo } from 'react';
import { type ShowtimeFragment, ShowtimesDocument } from '../generated/shop.ts';
import { type Loaded, useAllPages } from '../ui/queries.ts';

export type Showtime = ShowtimeFragment;

/** A cinema's whole programme, or one film's. */
export interface Listing {
  readonly cinemaId: string;
  readonly movieId?: string;
}

/** One trading day's shows, in the order that they start. */
export function useShowtimes({
  cinemaId,
  movieId,
  date,
}: Listing & { readonly date: string }): Loaded<Showtime[]> {
  const variables = { cinemaId, movieId, date };
  const query = useAllPages(ShowtimesDocument, variables, (page) => page.shows.pageInfo);
  const data = useMemo(() => query.data?.flatMap((page) => page.shows.nodes), [query.data]);
  return { data, error: query.error, refresh: () => query.mutate() };
}
