import { useSyncExternalStore } from 'react';

const PARAMETER = 'usher-hold';

/** This page, marked with the hold, so that it can open the checkout again after the payment. */
export function returnUrlFor(holdId: string): string {
  const url = new URL(location.href);
  url.searchParams.set(PARAMETER, holdId);
  return url.href;
}

function onHistoryMove(listener: () => void): () => void {
  addEventListener('popstate', listener);
  return () => removeEventListener('popstate', listener);
}

/** The id of the hold whose payment the customer has come back from, or null. */
export function useReturnFromPayment(): string | null {
  const read = (): string | null => new URLSearchParams(location.search).get(PARAMETER);
  return useSyncExternalStore(onHistoryMove, read, () => null);
}
