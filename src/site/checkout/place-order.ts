import type { UsherClient } from 'usher-react';
import {
  ConfirmHoldDocument,
  type OrderFragment,
  StartPaymentDocument,
} from '../generated/operations.ts';

/** In the address to which the provider sends the customer back. */
export const RETURN_MARK = 'returned';

const LEAVING_TIMEOUT_MS = 15_000;

/** Books free seats, or else leaves for the provider's page. Gives the reason if it cannot. */
export async function placeOrder(usher: UsherClient, hold: OrderFragment): Promise<string | null> {
  const holdId = hold.id;
  if (hold.total.amount === 0) {
    const { result } = await usher.request(ConfirmHoldDocument, { holdId });
    return 'message' in result ? result.message : null;
  }

  const returnUrl = `${location.origin}${location.pathname}?${RETURN_MARK}`;
  const { result } = await usher.request(StartPaymentDocument, { holdId, returnUrl });
  if ('message' in result) return result.message;
  if (result.checkoutUrl) await leaveFor(result.checkoutUrl);
  return null;
}

/** Resolves only if the customer is still here: they stopped the browser, or pressed Back. */
function leaveFor(url: string): Promise<unknown> {
  location.assign(url);
  return new Promise((resolve) => {
    addEventListener('pageshow', resolve, { once: true });
    setTimeout(resolve, LEAVING_TIMEOUT_MS);
  });
}
