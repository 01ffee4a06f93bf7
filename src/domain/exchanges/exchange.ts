import type { AppliedCode } from '../codes/discount.ts';
import type { PricedSeat } from '../prices.ts';

/**
 * What a hold is to replace, when a customer exchanges their own booking. The hold has only the
 * seats that are new to them, and the booking stands until the hold is confirmed.
 */
export interface Exchange {
  readonly bookingId: string;
  /** The booking's seats when the hold was made. If they change, the exchange is off. */
  readonly labels: readonly string[];
  /** The price of those seats. */
  readonly worth: number;
  /** Those of them that the customer keeps. They join the hold's when it is confirmed. */
  readonly staying: readonly PricedSeat[];
  /** The money that the customer was told would go back. */
  readonly refund: number;
  /** The code that priced the hold. Its use stays with the booking, so that it counts once. */
  readonly code: AppliedCode | null;
  /** Who confirmed it. The sale then passes to the booking's owner, who may be another guest. */
  readonly confirmedById: string | null;
}
