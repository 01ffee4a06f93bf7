import { useQuery } from '../../ui/queries.ts';
import { NextShowsDocument, type VenueFragment } from '../generated/operations.ts';
import type { Retryable } from '../frame/pending.tsx';

interface NextDay {
  readonly query: Retryable;
  /** Null if there is none, and undefined until that is known. */
  readonly day: string | null | undefined;
}

/** The first trading day from `fromDate` with a show whose sales have not closed. */
export function useNextDay(cinema: VenueFragment, fromDate: string): NextDay {
  const query = useQuery(NextShowsDocument, { cinemaId: cinema.id, fromDate });
  if (!query.data) return { query, day: undefined };
  const show = query.data.shows.nodes.find(
    ({ salesStatus, tradingDate }) => salesStatus !== 'CLOSED' && tradingDate >= fromDate,
  );
  return { query, day: show?.tradingDate ?? null };
}
