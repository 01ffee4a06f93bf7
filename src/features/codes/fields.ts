import { z } from 'zod';
import type { Offer } from '../../domain/codes/discount.ts';
import { unlocksAnything } from '../../domain/codes/price-with-offer.ts';
import { text, wholeNumber } from '../../domain/input.ts';
import { InvalidInput } from '../../domain/refusal.ts';
import { WEEKDAYS } from '../../domain/weekday.ts';
import { anyId, day, instant, optional } from '../common/fields.ts';

const MAX_LISTED = 100;

export const newCode = text(40).refine(
  (code) => /[\p{L}\p{N}]/u.test(code) && !/\p{Cc}/u.test(code),
  'must have letters or digits, on one line',
);

const count = wholeNumber(1, 1_000_000_000);

function someOf<T extends z.ZodType>(item: T): ReturnType<typeof optional<z.ZodArray<T>>> {
  return optional(
    z
      .array(item)
      .min(1, 'must not be empty; leave it out for no restriction')
      .max(MAX_LISTED, `must name at most ${MAX_LISTED}`),
  );
}

export const offerFields = z.object({
  percentOff: optional(wholeNumber(1, 100)),
  amountOff: optional(count),
  unlocksTicketType: optional(text(100)),
  unlocksPresale: optional(z.boolean()),
  unlocksSetAside: optional(newCode),
  movieIds: someOf(anyId),
  showIds: someOf(anyId),
  weekdays: someOf(z.enum(WEEKDAYS)),
  firstShowDate: optional(day),
  lastShowDate: optional(day),
  ticketTypes: someOf(text(100)),
  channels: someOf(z.enum(['ONLINE', 'TILL', 'PARTNER'])),
  ticketsPerShow: optional(count),
});

export const limitFields = z.object({
  validFrom: instant.nullish(),
  validUntil: instant.nullish(),
  maxOrders: count.nullish(),
  maxTickets: count.nullish(),
  maxOrdersPerCustomer: count.nullish(),
  maxTicketsPerCustomer: count.nullish(),
});

export function whyNoOffer(offer: Offer): InvalidInput | null {
  const { percentOff, amountOff, firstShowDate, lastShowDate } = offer;
  if (percentOff && amountOff) return new InvalidInput('amountOff', 'cannot go with a percentage');
  if (!percentOff && !amountOff && !unlocksAnything(offer)) {
    return new InvalidInput('percentOff', 'a discount must take something off or unlock something');
  }
  if (offer.unlocksTicketType && offer.ticketTypes) {
    return new InvalidInput('ticketTypes', 'cannot go with a ticket type that is unlocked');
  }
  return firstShowDate && lastShowDate && lastShowDate < firstShowDate
    ? new InvalidInput('lastShowDate', 'must not be before the first date')
    : null;
}

export function whyNeverValid({
  validFrom,
  validUntil,
}: z.output<typeof limitFields>): InvalidInput | null {
  return validFrom && validUntil && validUntil <= validFrom
    ? new InvalidInput('validUntil', 'must be after the time at which it becomes valid')
    : null;
}
