import type { Money } from '../format.ts';
import type { SeatPrice } from '../seats/seat.ts';

export interface Labelled {
  readonly label: string;
}

export interface HeldSeat extends SeatPrice, Labelled {
  readonly category: string;
  /** The booking fee within the price. */
  readonly fee: Money;
}

export interface Refusal {
  readonly code: string;
  readonly message: string;
  readonly seats?: readonly Labelled[];
  /** Seats to take in place of the whole choice. */
  readonly alternatives?: readonly Labelled[];
}

export interface GiftCardShare {
  readonly giftCardId: string;
  /** The last few characters of the card's code. */
  readonly ending: string;
  readonly total: Money;
}

export interface Hold {
  readonly id: string;
  readonly status: 'ACTIVE' | 'CONFIRMED' | 'RELEASED' | 'EXPIRED';
  readonly expiresAt: string;
  readonly expiresInSeconds: number;
  readonly extendableUntil: string;
  readonly discountCode?: string | null;
  readonly total: Money;
  /** `total`, less what the gift cards pay. */
  readonly amountToPay: Money;
  readonly giftCards: readonly GiftCardShare[];
  readonly seats: readonly HeldSeat[];
  /** What must be put right before it can be paid for. */
  readonly problems: readonly Refusal[];
}

export interface SeatWish {
  readonly count: number;
  /** The most that a seat may cost with its default ticket type, in minor units. */
  readonly maxPrice?: number;
  readonly wheelchairSpaces?: number;
  readonly allowSplit?: boolean;
}

export function isRefusal(result: Hold | Refusal): result is Refusal {
  return 'code' in result;
}

export function labelsOf(seats: readonly Labelled[] = []): string[] {
  return seats.map(({ label }) => label);
}
