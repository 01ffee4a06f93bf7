import { useEffect } from 'react';
import { useUsher } from 'usher-react';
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

/** Call it from a component that lives for as long as somebody is signed in. */
export function useClearBasketsAtSignOut(): void {
  const usher = useUsher();
  useEffect(
    () => () => {
      for (const [name, holdId] of Object.entries<string>(sessionStorage)) {
        if (!name.startsWith(PREFIX)) continue;
        sessionStorage.removeItem(name);
        // Offline, or with a revoked key, the hold runs out by itself.
        usher.request(ClearBasketDocument, { holdId }).catch(() => null);
      }
    },
    [usher],
  );
}
