import { useSearchParams } from 'wouter';
import { isDay } from '../../ui/dates.ts';
import { useAllPages } from '../../ui/queries.ts';
import { DayShowsDocument, type DayShowsQuery } from '../generated/operations.ts';
import { useStaff } from '../shell/staff.ts';

export type DayShow = DayShowsQuery['shows']['nodes'][number];

/** A day that is kept in the address, so that a reload or a link comes back to it. */
export function useDayParam(name: string, usual: string): [string, (day: string) => void] {
  const [params, setParams] = useSearchParams();
  const given = params.get(name) ?? '';
  const choose = (day: string): void =>
    setParams({ ...Object.fromEntries(params), [name]: day }, { replace: true });
  return [isDay(given) ? given : usual, choose];
}

/** A trading day's shows, with those after midnight, and with counts a few seconds old at most. */
export function useShowsOn(date: string): { shows: DayShow[] | undefined; error: unknown } {
  const cinemaId = useStaff().cinema.id;
  const filter = { cinemaId, tradingDate: date, includePast: true, includeCanceled: true };
  const pages = useAllPages(DayShowsDocument, { filter }, (page) => page.shows.pageInfo, 3000);
  return { shows: pages.data?.flatMap((page) => page.shows.nodes), error: pages.error };
}
