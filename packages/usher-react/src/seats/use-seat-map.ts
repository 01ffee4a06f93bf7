import { useMemo, useSyncExternalStore } from 'react';
import { useShowStores } from '../provider.tsx';
import type { SeatMapState } from './seat-map-store.ts';

/** A show's seats, prices and live statuses. All who ask for one show share one stream. */
export function useSeatMap(showId: string): SeatMapState {
  const { seatMap } = useShowStores(showId);
  const state = useSyncExternalStore(seatMap.subscribe, seatMap.get, seatMap.getInitial);
  return useMemo(() => withLiveSalesStatus(state), [state]);
}

/** Derives SOLD_OUT from the seats, since no snapshot says that a show sold out or came back. */
function withLiveSalesStatus(state: SeatMapState): SeatMapState {
  const { show, statuses } = state;
  const isOpen = show?.salesStatus === 'ON_SALE' || show?.salesStatus === 'SOLD_OUT';
  if (!isOpen || statuses.size === 0) return state;
  const salesStatus = [...statuses.values()].includes('AVAILABLE') ? 'ON_SALE' : 'SOLD_OUT';
  return salesStatus === show.salesStatus ? state : { ...state, show: { ...show, salesStatus } };
}
