import { z } from 'zod';
import { because, text, wholeNumber } from '../../domain/input.ts';
import { MAX_SEATS } from '../../domain/seating/seat-plan.ts';
import { emailAddress } from '../common/email.ts';
import { clearable, instant, languageTag } from '../common/fields.ts';

export const seatLabels = z
  .array(text(200))
  .refine(
    (seats) => seats.length <= MAX_SEATS,
    because({ code: 'TOO_MANY_SEATS', limit: MAX_SEATS }),
  );
export const someSeatLabels = seatLabels.refine(
  (seats) => seats.length > 0,
  because({ code: 'NO_SEATS' }),
);

export const ticketTypes = z
  .array(z.object({ seat: text(200), ticketType: text(200) }))
  .max(MAX_SEATS)
  .nullish();

export const seatWish = z
  .object({
    count: wholeNumber(1, 1000),
    categories: z.array(text(200)).min(1, 'must name a category').max(100).nullish(),
    maxPrice: wholeNumber(0, Number.MAX_SAFE_INTEGER).nullish(),
    wheelchairSpaces: wholeNumber(0, 1000).nullish(),
    allowSplit: z.boolean().nullish(),
  })
  .refine(({ count, wheelchairSpaces }) => (wheelchairSpaces ?? 0) <= count, {
    path: ['wheelchairSpaces'],
    error: 'must not be more than count, which includes them',
  });

// No defaults here: a request without these must keep the fingerprint of its idempotency key.
export const expectedTotal = z.int().nullish();
export const expectedStartsAt = instant.nullish();

export const shownHold = {
  expectedTotal,
  expectedAmountToPay: expectedTotal,
  expectedStartsAt,
};

const tender = z.object({
  method: z.enum(
    ['CASH', 'CARD', 'COMPLIMENTARY', 'EXTERNAL'],
    'cannot be ONLINE, IMPORTED or GIFT_CARD',
  ),
  amount: wholeNumber(0, Number.MAX_SAFE_INTEGER).nullish(),
  reference: text(200).nullish(),
});
export const tenders = z
  .array(tender)
  .min(1, 'must not be empty')
  .max(20, 'must have at most 20 parts')
  .refine(
    (all) => all.filter(({ amount }) => amount == null).length <= 1,
    'only one part may leave out its amount',
  );

const PHONE = /^(?:[^\p{Cc}\p{Nd}]*\p{Nd}){3}\P{Cc}*$/u;

export const contactDetails = {
  name: text(200).transform((name) => name.replace(/[\s\p{Cc}]+/gu, ' ')),
  email: emailAddress({ code: 'NOT_AN_EMAIL' }, 'must look like name@example.com'),
  phone: text(40).refine(
    (phone) => PHONE.test(phone),
    because({ code: 'NOT_A_PHONE' }, 'must be a phone number'),
  ),
};

export const contactChange = z.object({
  name: clearable(contactDetails.name),
  email: clearable(contactDetails.email),
  phone: clearable(contactDetails.phone),
  language: clearable(languageTag),
});
