import { useId, useRef } from 'react';
import useSWR from 'swr';
import { useUsher } from '../provider.tsx';
import { FRESHNESS, keyOf, type Loaded } from '../ui/queries.ts';
import { CheckoutDocument, CheckPaymentDocument, type OrderFragment } from '../generated/shop.ts';
import { forgetTyped } from './use-typed.ts';

const POLL_MS = 5000;

export interface Order extends OrderFragment {
  /** The customer may have paid, and the provider has yet to say. */
  readonly isConfirming: boolean;
  /** The time by the server's clock when the order was read. */
  readonly now: string;
}

/** A hold, after asking the provider once about any payment that is still open. */
export function useOrder(holdId: string): Loaded<Order | null> {
  const usher = useUsher();
  const answered = useRef(new Set<string>());

  async function load(): Promise<Order | null> {
    const { hold, now } = await usher.request(CheckoutDocument, { holdId });
    if (!hold) return null;
    if (hold.booking) forgetTyped();
    const open = hold.payments.findLast(({ status }) => status === 'PENDING');
    // An exchange's hold stays live until its payment has been captured.
    const isConfirming =
      hold.status === 'ACTIVE' && hold.payments.some(({ status }) => status === 'AUTHORIZED');
    if (!open || answered.current.has(open.id)) return { ...hold, now, isConfirming };

    const { result } = await usher.request(CheckPaymentDocument, { paymentId: open.id });
    if ('message' in result) return { ...hold, now, isConfirming: true };
    answered.current.add(open.id);
    return load();
  }

  // Each visit has a key of its own, so that it never opens on the seats of the one before.
  const key = keyOf(usher, CheckoutDocument, { holdId, visit: useId() });
  const query = useSWR<Order | null, unknown>(key, load, {
    ...FRESHNESS,
    refreshInterval: POLL_MS,
  });
  return { data: query.data, error: query.error, refresh: () => query.mutate() };
}
