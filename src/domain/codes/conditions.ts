import { DateTime } from 'luxon';
import type { Channel } from '../caller.ts';
import { Refusal } from '../refusal.ts';
import { tradingDayAt } from '../reports/trading-day.ts';
import type { ShowTerms } from '../show.ts';
import { WEEKDAYS } from '../weekday.ts';
import type { Discount, DiscountCode, Offer } from './discount.ts';
import type { Tally, Usage } from './locked-code.ts';

/** Why an offer is not for this show on this channel, if it is not. */
export function whyNotOffered(offer: Offer, show: ShowTerms, channel: Channel): Refusal | null {
  const date = tradingDateAt(show, show.startsAt);
  const weekday = WEEKDAYS[DateTime.fromISO(date).weekday - 1];
  const { firstShowDate = date, lastShowDate = date } = offer;
  const isOnDay = allows(offer.weekdays, weekday) && firstShowDate <= date && date <= lastShowDate;
  if (!allows(offer.movieIds, show.movieId)) return notApplicable('film');
  if (!allows(offer.showIds, show.id)) return notApplicable('show');
  if (!isOnDay) return notApplicable('day');
  return allows(offer.channels, channel) ? null : notApplicable('channel');
}

export function whyNotValid(
  { isStopped, validFrom, validUntil }: Discount,
  { lastDate }: DiscountCode,
  { show, now }: { readonly show: ShowTerms; readonly now: Date },
): Refusal | null {
  if (isStopped || (validUntil && now >= validUntil)) {
    return new Refusal('CODE_NOT_VALID', { why: 'ended' });
  }
  if (validFrom && now < validFrom) return new Refusal('CODE_NOT_VALID', { why: 'early' });
  return lastDate && tradingDateAt(show, now) > lastDate
    ? new Refusal('CODE_NOT_VALID', { why: 'membershipEnded' })
    : null;
}

/** Why there is no room for one more order, of this many tickets, beside the others. */
export function whyOverLimit(
  discount: Discount,
  code: Pick<DiscountCode, 'kind'>,
  usage: Usage,
  tickets: number,
): Refusal | null {
  if (code.kind === 'SINGLE_USE' && usage.ofCode.orders > 0) return usedUp(0, false);
  const left = ticketsLeft(usage.inAll, discount.maxOrders, discount.maxTickets);
  return tickets > left ? usedUp(left, false) : whyOverCustomerLimit(discount, usage, tickets);
}

export function whyOverCustomerLimit(
  { maxOrdersPerCustomer, maxTicketsPerCustomer, offer }: Discount,
  usage: Usage,
  tickets: number,
): Refusal | null {
  const left = Math.min(
    ticketsLeft(usage.ofCustomer, maxOrdersPerCustomer, maxTicketsPerCustomer),
    ticketsLeftInShow(offer, usage),
  );
  return tickets > left ? usedUp(left, true) : null;
}

export function ticketsLeftInShow({ ticketsPerShow }: Offer, usage: Usage): number {
  return ticketsLeft(usage.ofCustomerInShow, null, ticketsPerShow ?? null);
}

export function notApplicable(to: 'film' | 'show' | 'day' | 'channel' | 'tickets'): Refusal {
  return new Refusal('CODE_NOT_APPLICABLE', { to });
}

function ticketsLeft(used: Tally, maxOrders: number | null, maxTickets: number | null): number {
  if (used.orders >= (maxOrders ?? Infinity)) return 0;
  return Math.max(0, (maxTickets ?? Infinity) - used.tickets);
}

export function usedUp(ticketsLeft: number, isForCustomer: boolean): Refusal {
  return new Refusal('CODE_USED_UP', { giftCard: 'no', ticketsLeft, isForCustomer });
}

function allows<T>(list: readonly T[] | undefined, item: T): boolean {
  return list?.includes(item) ?? true;
}

function tradingDateAt({ cinema }: ShowTerms, time: Date): string {
  return tradingDayAt({ ...cinema, formerDayRules: [] }, time).date;
}
