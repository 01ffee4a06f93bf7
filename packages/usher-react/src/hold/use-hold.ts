import { useMemo, useSyncExternalStore } from 'react';
import { useShowStores } from '../provider.tsx';
import type { HoldState } from './hold-state.ts';
import type { HoldStore } from './hold-store.ts';

export type HoldControls = HoldState &
  Omit<HoldStore, 'get' | 'getInitial' | 'subscribe'> & {
    /** The discount code in use, as the cinema spells it. */
    readonly code: string | null;
  };

/** The caller's hold on a show, and the ways to change it. Components share one for each show. */
export function useHold(showId: string): HoldControls {
  const { hold: store, seatMap } = useShowStores(showId);
  const state = useSyncExternalStore(store.subscribe, store.get, store.getInitial);
  const code = useSyncExternalStore(
    seatMap.subscribe,
    () => seatMap.get().unlock?.code ?? null,
    () => null,
  );
  return useMemo(() => {
    const { toggle, replace, setTicketType, holdBest, extend, release } = store;
    const { acceptOffer, dismissNotice, refresh, settled, applyCode, removeCode } = store;
    const changes = {
      toggle,
      replace,
      setTicketType,
      holdBest,
      extend,
      release,
      applyCode,
      removeCode,
      removeGiftCard: store.removeGiftCard,
    };
    return { ...state, code, ...changes, acceptOffer, dismissNotice, refresh, settled };
  }, [store, state, code]);
}
