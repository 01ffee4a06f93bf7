import { useEffect, useMemo, useState } from 'react';
import { Saved } from '../client/saved.ts';
import {
  CheckGiftCardPurchaseDocument,
  type CheckGiftCardPurchaseMutation,
} from '../generated/shop.ts';
import { useQuery } from '../ui/queries.ts';

const POLL_MS = 5000;

interface LastPurchase {
  readonly purchase: Extract<CheckGiftCardPurchaseMutation['result'], { status: unknown }> | null;
  /** Called before leaving for the provider's page. */
  readonly remember: (purchaseId: string) => void;
  readonly forget: () => void;
}

/** The purchase that this tab last left to pay for, as its provider now has it. */
export function usePurchase(cinemaId: string): LastPurchase {
  const saved = useMemo(
    () => new Saved(`usher:gift-card:${cinemaId}`, 'sessionStorage'),
    [cinemaId],
  );
  const [purchaseId, setPurchaseId] = useState<string | null>(null);
  useEffect(() => setPurchaseId(saved.read()), [saved]);
  const { data } = useQuery(CheckGiftCardPurchaseDocument, purchaseId ? { purchaseId } : null, {
    refreshInterval: POLL_MS,
  });
  return {
    purchase: data && 'status' in data.result ? data.result : null,
    remember: (id) => saved.write(id),
    forget() {
      saved.forget();
      setPurchaseId(null);
    },
  };
}
