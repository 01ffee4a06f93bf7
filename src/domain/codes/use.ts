import { hash } from 'node:crypto';
import { liveTickets, type Booking } from '../sales/booking.ts';
import type { Hold } from '../sales/hold.ts';
import { coveredCount } from './price-with-offer.ts';

/** One sale's use of a discount. It is worked out from the sale, so the two cannot disagree. */
export interface DiscountUse {
  readonly showId: string;
  readonly holdId: string;
  readonly discountId: string;
  readonly codeKey: string;
  readonly customerId: string | null;
  /** A hash of the sale's email address, by which a guest is known on another device. */
  readonly emailKey: string | null;
  /** 0 once the hold has ended or the tickets are cancelled, which gives the use back. */
  readonly tickets: number;
}

export function useOf(hold: Hold, booking?: Booking): DiscountUse | null {
  const { showId, id: holdId, appliedCode, customerId } = hold;
  if (!appliedCode) return null;
  const seats = hold.status === 'ACTIVE' ? hold.seats : booking ? liveTickets(booking) : [];
  return {
    showId,
    holdId,
    discountId: appliedCode.discountId,
    codeKey: appliedCode.key,
    customerId,
    emailKey: emailKeyOf(hold),
    tickets: coveredCount(seats),
  };
}

export function emailKeyOf({ contactEmail }: Pick<Hold, 'contactEmail'>): string | null {
  return contactEmail && hash('sha256', contactEmail.toLowerCase(), 'base64url');
}
