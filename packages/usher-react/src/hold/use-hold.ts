import { useMemo, useSyncExternalStore } from 'react';
import { useShowStores } from '../provider.tsx';
import type { HoldState } from './hold-state.ts';
import type { HoldStore } from './hold-store.ts';

export type HoldControls = HoldState & Omit<HoldStore, 'get' | 'getInitial' | 'subscribe'>;

/** The caller's hold on a show, and the ways to change it. Components share one for each show. */
export function useHold(showId: string): HoldControls {
  const { hold: store } = useShowStores(showId);
  const state = useSyncExternalStore(store.subscribe, store.get, store.getInitial);
  return useMemo(() => {
    const { toggle, replace, setTicketType, holdBest, extend, release } = store;
    const { acceptOffer, dismissNotice, refresh, settled } = store;
    const changes = { toggle, replace, setTicketType, holdBest, extend, release };
    return { ...state, ...changes, acceptOffer, dismissNotice, refresh, settled };
  }, [store, state]);
}
