import type { OpenLedger } from '../payments/open-ledger.ts';
import { less, partsOf, split, type Parts } from '../payments/parts.ts';
import type { Hold } from '../sales/hold.ts';

/** What its gift cards leave of the price of a hold's seats, with the fee and the tax within that. */
export function partsToPay({ seats, giftCards }: Hold): Parts {
  const price = partsOf(seats);
  return less(price, ...split(price, giftCards ?? []));
}

/**
 * Spends what a hold has reserved on `price`, as the hold is booked, and returns the rest. The money
 * is the hold's own, so no card is locked.
 */
export function spendGiftCards(
  ledger: OpenLedger,
  { giftCards }: Pick<Hold, 'giftCards'>,
  price: Parts,
): Parts {
  const shares = split(price, giftCards ?? []).filter(({ amount }) => amount > 0);
  for (const { id: giftCardId, ending, ...parts } of shares) {
    ledger.record('PAYMENT', parts, { method: 'GIFT_CARD', giftCardId, reference: `…${ending}` });
  }
  return less(price, ...shares);
}
