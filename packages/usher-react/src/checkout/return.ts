import { useSyncExternalStore } from 'react';

const PARAMETER = 'usher-hold';

/** This page, marked with the hold, so that it can open the checkout again after the payment. */
export function returnUrlFor(holdId: string): string {
  const url = new URL(location.href);
  // Not by `searchParams`, which would also respell the page's own parameters.
  const pairs = url.search.slice(1).split('&');
  const others = pairs.filter((pair) => pair && !pair.startsWith(`${PARAMETER}=`));
  url.search = [...others, `${PARAMETER}=${encodeURIComponent(holdId)}`].join('&');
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
