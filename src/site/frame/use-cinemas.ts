import { useQuery } from '../../ui/queries.ts';
import { CinemasDocument, type CinemasQuery } from '../generated/operations.ts';
import type { SWRResponse } from 'swr';
import { withStorage } from '../storage.ts';

const LAST_VISITED = 'usher-site:cinema';

interface Cinemas {
  readonly query: SWRResponse<CinemasQuery, unknown>;
  /** The cinema visited last, or else the first. */
  readonly usual: CinemasQuery['cinemas'][number] | undefined;
}

export function useCinemas(): Cinemas {
  const query = useQuery(CinemasDocument, {});
  const cinemas = query.data?.cinemas ?? [];
  const lastId = withStorage(() => localStorage.getItem(LAST_VISITED));
  return { query, usual: cinemas.find(({ id }) => id === lastId) ?? cinemas[0] };
}

export function rememberCinema(id: string): void {
  withStorage(() => localStorage.setItem(LAST_VISITED, id));
}
