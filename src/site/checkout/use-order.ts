import { useId } from 'react';
import useSWR, { type SWRResponse } from 'swr';
import { useUsher } from 'usher-react';
import { FRESHNESS } from '../api.ts';
import { CheckoutDocument, type OrderFragment } from '../generated/operations.ts';

const POLL_MS = 5000;

export interface Order extends OrderFragment {
  /** The customer may have paid, and the provider has yet to say. */
  readonly isConfirming: boolean;
}

/** A hold, after asking the provider once about any payment that is still open. */
export function useOrder(holdId: string): SWRResponse<Order | null, unknown> {
  const usher = useUsher();

  async function load(): Promise<Order | null> {
    const { hold } = await usher.request(CheckoutDocument, { holdId });
    if (!hold) return null;
    return { ...hold, isConfirming: false };
  }

  // Each visit has a key of its own, so that it never opens on the seats of the one before.
  return useSWR([useId(), holdId], load, { ...FRESHNESS, refreshInterval: POLL_MS });
}
