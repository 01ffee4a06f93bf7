import { NextShowsDocument } from '../generated/shop.ts';
import { type Loaded, useQuery } from '../ui/queries.ts';
import type { Listing } from './use-showtimes.ts';

/** The first trading day from `fromDate` with a show whose sales have not closed, or null. */
export function useNextDay(
  { cinemaId, movieId }: Listing,
  fromDate: string,
): Loaded<string | null> {
  const query = useQuery(NextShowsDocument, { cinemaId, movieId, fromDate });
  const show = query.data?.shows.nodes.find(
    ({ salesStatus, tradingDate }) => salesStatus !== 'CLOSED' && tradingDate >= fromDate,
  );
  const data = query.data && (show?.tradingDate ?? null);
  return { data, error: query.error, refresh: () => query.mutate() };
}
