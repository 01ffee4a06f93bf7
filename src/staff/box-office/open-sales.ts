import { useEffect } from 'react';
import { type UsherClient, useUsher } from 'usher-react';
import { ClearBasketDocument } from '../generated/operations.ts';

const PREFIX = 'usher:staff:sale:';

/**
 * For each show, the hold of a sale that this tab began and has not seen end. It outlasts a reload,
 * so a sale whose answer never came still gets its receipt.
 */
export const openSales = {
  holdIdIn: (showId: string): string | null => sessionStorage.getItem(PREFIX + showId),
  begin: (showId: string, holdId: string): void => sessionStorage.setItem(PREFIX + showId, holdId),
  end(showId: string, holdId: string): void {
    if (openSales.holdIdIn(showId) === holdId) sessionStorage.removeItem(PREFIX + showId);
  },
};

/** Releases this tab's unsold seats. Offline, or once signed out, they run out by themselves. */
export async function clearBaskets(usher: UsherClient): Promise<void> {
  const open = Object.entries<string>(sessionStorage).filter(([name]) => name.startsWith(PREFIX));
  for (const [name] of open) sessionStorage.removeItem(name);
  await Promise.allSettled(
    open.map(([, holdId]) => usher.request(ClearBasketDocument, { holdId })),
  );
}

/** For a sign-out in another tab. Call it from a component that lives while somebody is signed in. */
export function useClearBasketsAtSignOut(): void {
  const usher = useUsher();
  useEffect(() => () => void clearBaskets(usher), [usher]);
}
