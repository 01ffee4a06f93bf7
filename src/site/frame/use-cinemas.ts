import { useQuery } from '../../ui/queries.ts';
import { CinemasDocument, type CinemasQuery, type VenueFragment } from '../generated/operations.ts';
import type { SWRResponse } from 'swr';

const LAST_VISITED = 'usher-site:cinema';

interface Cinemas {
  readonly query: SWRResponse<CinemasQuery, unknown>;
  /** The one visited last, or else the first. */
  readonly usual: VenueFragment | undefined;
}

export function useCinemas(): Cinemas {
  const query = useQuery(CinemasDocument, {});
  const cinemas = query.data?.cinemas ?? [];
  const lastId = withStorage((storage) => storage.getItem(LAST_VISITED));
  return { query, usual: cinemas.find(({ id }) => id === lastId) ?? cinemas[0] };
}

export function rememberCinema(id: string): void {
  withStorage((storage) => storage.setItem(LAST_VISITED, id));
}

/** A browser that is told to keep nothing throws. */
function withStorage<T>(work: (storage: Storage) => T): T | undefined {
  try {
    return work(localStorage);
  } catch {
    return undefined;
  }
}
