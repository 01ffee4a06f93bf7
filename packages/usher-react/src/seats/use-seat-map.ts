import { useMemo, useSyncExternalStore } from 'react';
import { unlockedStatuses } from '../codes/unlock.ts';
import { useShowStores } from '../provider.tsx';
import type { SeatMapState } from './seat-map-store.ts';

/** A show's seats, prices and live statuses. All who ask for one show share one stream. */
export function useSeatMap(showId: string): SeatMapState {
  const { seatMap } = useShowStores(showId);
  const state = useSyncExternalStore(seatMap.subscribe, seatMap.get, seatMap.getInitial);
  return useMemo(() => withLiveSalesStatus(asUnlocked(state)), [state]);
}

function asUnlocked(state: SeatMapState): SeatMapState {
  const { show, statuses, unlock } = state;
  if (!show || !unlock) return state;
  const isEarly = unlock.unlocksPresale && show.salesStatus === 'NOT_YET_ON_SALE';
  return {
    ...state,
    show: isEarly ? { ...show, salesStatus: 'ON_SALE' } : show,
    statuses: unlockedStatuses(statuses, unlock),
  };
}

/** Derives SOLD_OUT from the seats, since no snapshot says that a show sold out or came back. */
function withLiveSalesStatus(state: SeatMapState): SeatMapState {
  const { show, statuses } = state;
  const isOpen = show?.salesStatus === 'ON_SALE' || show?.salesStatus === 'SOLD_OUT';
  if (!isOpen || statuses.size === 0) return state;
  const salesStatus = [...statuses.values()].includes('AVAILABLE') ? 'ON_SALE' : 'SOLD_OUT';
  return salesStatus === show.salesStatus ? state : { ...state, show: { ...show, salesStatus } };
}
