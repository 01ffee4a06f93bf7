import { untilAnswered } from '../client/retry.ts';
import type { UsherClient } from '../client/client.ts';
import {
  ConfirmHoldDocument,
  type OrderFragment,
  StartPaymentDocument,
  type ObjectionFragment,
} from '../generated/shop.ts';
import { returnUrlFor } from './return.ts';

const LEAVING_TIMEOUT_MS = 15_000;

/**
 * Books seats with nothing left to pay, or else goes to the provider's page. Returns why, if it cannot.
 */
export async function placeOrder(usher: UsherClient, hold: OrderFragment): Promise<string | null> {
  const shown = {
    holdId: hold.id,
    // An exchange's hold cannot change, and costs a difference that is not its total.
    expectedTotal: hold.exchange ? null : hold.total.amount,
    expectedAmountToPay: hold.amountToPay.amount,
    expectedStartsAt: hold.show.startsAt,
  };
  if (hold.amountToPay.amount === 0) {
    const { result } = await untilAnswered(() =>
      usher.request(ConfirmHoldDocument, { input: shown }),
    );
    return 'message' in result ? problemOf(result, hold) : null;
  }

  const returnUrl = returnUrlFor(hold.id);
  const { result } = await usher.request(StartPaymentDocument, { input: { ...shown, returnUrl } });
  if ('message' in result) return problemOf(result, hold);
  if (result.checkoutUrl) await leaveFor(result.checkoutUrl);
  return null;
}

/**
 * A refusal's message. A changed total or time has none, since the checkout shows what differs. It
 * does not show that a gift card has been stopped, which leaves the total as it was.
 */
function problemOf({ code, message }: ObjectionFragment, hold: OrderFragment): string | null {
  const isShown = code === 'SHOW_MOVED' || (code === 'TOTAL_CHANGED' && !hold.giftCards[0]);
  return isShown ? null : message;
}

/** Resolves only if the customer is still here: they stopped the browser, or pressed Back. */
export function leaveFor(url: string): Promise<unknown> {
  location.assign(url);
  return new Promise((resolve) => {
    addEventListener('pageshow', resolve, { once: true });
    setTimeout(resolve, LEAVING_TIMEOUT_MS);
  });
}
