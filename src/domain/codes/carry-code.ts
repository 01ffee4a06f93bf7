import type { PricedSeat } from '../prices.ts';
import { liveTickets, type Booking } from '../sales/booking.ts';
import type { ShowTerms } from '../show.ts';
import { whyNotOffered } from './conditions.ts';
import type { AppliedCode } from './discount.ts';
import { coveredCount, priceWithOffer } from './price-with-offer.ts';

/**
 * Prices an exchange's new seats under the old booking's code, if the code is for their show. It
 * covers no more tickets than it did, so the use only moves, and no more than `allowance`.
 */
export function carryCode(
  code: AppliedCode | null,
  old: Booking,
  show: ShowTerms,
  seats: PricedSeat[],
  allowance: number,
): { pricedSeats: PricedSeat[]; appliedCode: AppliedCode | null } {
  if (!code) return { pricedSeats: seats, appliedCode: null };
  const isOffered = !whyNotOffered(code.offer, show, old.channel);
  const most = Math.min(allowance, coveredCount(isOffered ? liveTickets(old) : seats));
  const pricedSeats = priceWithOffer(show, old.channel, seats, code.offer, most);
  return { pricedSeats, appliedCode: coveredCount(pricedSeats) > 0 ? code : null };
}
