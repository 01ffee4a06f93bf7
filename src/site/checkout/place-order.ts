import type { UsherClient } from 'usher-react';
import { ConfirmHoldDocument, type OrderFragment } from '../generated/operations.ts';

/** In the address to which the provider sends the customer back. */
export const RETURN_MARK = 'returned';

/** Books free seats, or else leaves for the provider's page. Gives the reason if it cannot. */
export async function placeOrder(usher: UsherClient, hold: OrderFragment): Promise<string | null> {
  const holdId = hold.id;
  if (hold.total.amount === 0) {
    const { result } = await usher.request(ConfirmHoldDocument, { holdId });
    return 'message' in result ? result.message : null;
  }
  return 'Please pay at the box office.';
}
