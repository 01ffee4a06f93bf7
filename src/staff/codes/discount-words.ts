import { formatMoney } from 'usher-react';
import { formatDay } from '../../ui/dates.ts';
import { CHANNELS } from '../catalogue/price-words.ts';
import type { SchemeFragment, Weekday, WorkplaceFragment } from '../generated/operations.ts';
import { count } from '../ui/count.ts';

export const WEEKDAYS: Record<Weekday, string> = {
  MONDAY: 'Mon',
  TUESDAY: 'Tue',
  WEDNESDAY: 'Wed',
  THURSDAY: 'Thu',
  FRIDAY: 'Fri',
  SATURDAY: 'Sat',
  SUNDAY: 'Sun',
};

export function codeWords({ sharedCode, singleUseCodeCount, memberCount }: SchemeFragment): string {
  const words = joined([
    sharedCode,
    singleUseCodeCount > 0 && count(singleUseCodeCount, 'single-use code'),
    memberCount > 0 && count(memberCount, 'member'),
  ]);
  return words || 'No code yet';
}

export function benefitWords(
  offer: SchemeFragment,
  { currency, locale }: WorkplaceFragment,
): string {
  const { percentOff, amountOff, unlocksTicketType, unlocksSetAside } = offer;
  return joined([
    percentOff && `${percentOff}% off`,
    amountOff && `${formatMoney({ amount: amountOff, currency }, locale)} off each ticket`,
    unlocksTicketType && `${unlocksTicketType} tickets`,
    offer.unlocksPresale && 'Early booking',
    unlocksSetAside && `Seats set aside for ${unlocksSetAside}`,
  ]);
}

export function restrictionWords(
  offer: SchemeFragment,
  cinema: WorkplaceFragment,
  films: readonly { id: string; title: string }[],
): string {
  const day = (date: string): string => formatDay(date, cinema, { dateStyle: 'medium' });
  const { movieIds, showIds, firstShowDate, lastShowDate, ticketsPerShow } = offer;
  const { maxOrdersPerCustomer: orders, maxTicketsPerCustomer: tickets } = offer;
  return joined([
    films
      .filter(({ id }) => movieIds?.includes(id))
      .map(({ title }) => title)
      .join(', '),
    showIds && count(showIds.length, 'show'),
    offer.weekdays?.map((weekday) => WEEKDAYS[weekday]).join(', '),
    firstShowDate && `From ${day(firstShowDate)}`,
    lastShowDate && `To ${day(lastShowDate)}`,
    offer.ticketTypes?.join(', '),
    offer.channels?.map((channel) => CHANNELS[channel]).join(', '),
    ticketsPerShow && `${count(ticketsPerShow, 'ticket')} a show`,
    orders && `${count(orders, 'order')} a customer`,
    tickets && `${count(tickets, 'ticket')} a customer`,
  ]);
}

export function usedWords({
  orderCount,
  ticketCount,
  maxOrders,
  maxTickets,
}: SchemeFragment): string {
  const outOf = (used: number, most: number | null | undefined, noun: string): string =>
    most ? `${used} of ${count(most, noun)}` : count(used, noun);
  return joined([outOf(orderCount, maxOrders, 'order'), outOf(ticketCount, maxTickets, 'ticket')]);
}

/** Null while its codes work. */
export function standingOf(discount: SchemeFragment, now: string): string | null {
  const { isStopped, validFrom, validUntil } = discount;
  if (isStopped) return 'Stopped';
  if (validUntil && validUntil <= now) return 'Ended';
  return validFrom && now < validFrom ? 'Not begun' : null;
}

function joined(parts: readonly (string | 0 | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}
