import { IANAZone } from 'luxon';
import { z } from 'zod';
import { text, wholeNumber } from '../../domain/input.ts';
import { emailAddress } from '../common/email.ts';
import { idempotencyKey } from '../common/idempotency.ts';
import {
  anyId,
  clearable,
  languageTag,
  minorUnits,
  optional,
  pageUrl,
  timeOfDay,
  webUrl,
} from '../common/fields.ts';
import { country, degrees } from './place-input.ts';
import { pageTemplate } from './own-pages.ts';
import { expectedRevision } from './revision.ts';
import { WEEKDAYS } from '../../domain/weekday.ts';

const MAX_PRE_SHOW_MINUTES = 240;

const timeZone = text(64).refine((zone) => /^[a-z]/i.test(zone) && IANAZone.isValidZone(zone), {
  error: ({ input }) => `${String(input)} is not an IANA time zone, such as Europe/London`,
});

const currency = text(64)
  .toUpperCase()
  .refine((code) => Intl.supportedValuesOf('currency').includes(code), {
    error: ({ input }) => `${String(input)} is not an ISO 4217 currency, such as GBP`,
  });

const email = emailAddress('must be an email address');

const certificateRule = z.object({
  certificate: text(20),
  ticketTypes: z.array(text(100)).min(1, 'must name a ticket type').max(50, 'must be at most 50'),
});

const details = {
  preShowMinutes: optional(wholeNumber(0, MAX_PRE_SHOW_MINUTES)),
  cleaningMinutes: optional(wholeNumber(0, 240)),
  taxRateBasisPoints: optional(wholeNumber(0, 10_000)),
  onlineFee: optional(minorUnits),
  tillFee: optional(minorUnits),
  partnerFee: optional(minorUnits),
  customersMayCancel: optional(z.boolean()),
  cancellationCutoffMinutes: optional(wholeNumber(0, 525_600)),
  keepsFeeOnCancellation: optional(z.boolean()),
  reservationCutoffMinutes: optional(wholeNumber(0, 525_600)),
  refundsNeedManager: optional(z.boolean()),
  complimentaryNeedsManager: optional(z.boolean()),
  tradingDayStartsAt: optional(timeOfDay),
  filmWeekStartsOn: optional(z.enum(WEEKDAYS)),
  address: clearable(text(500)),
  country: clearable(country),
  latitude: degrees(90).nullish(),
  longitude: degrees(180).nullish(),
  phone: clearable(text(40)),
  email: clearable(email),
  websiteUrl: clearable(pageUrl),
  locale: optional(languageTag),
  logoUrl: clearable(webUrl),
  color: clearable(
    z
      .string()
      .toLowerCase()
      .regex(/^#[0-9a-f]{6}$/, 'must be a colour such as #b3261e'),
  ),
  mailSender: clearable(email),
  taxNumber: clearable(text(40)),
  termsUrl: clearable(pageUrl),
  privacyUrl: clearable(pageUrl),
  signInUrl: clearable(pageUrl),
  showPageUrl: clearable(pageTemplate('id')),
  bookingPageUrl: clearable(pageTemplate('token')),
  certificateRules: optional(z.array(certificateRule).max(50, 'must be at most 50')),
};

function hasWholePosition(cinema: {
  latitude?: number | null;
  longitude?: number | null;
}): boolean {
  return typeof cinema.latitude === typeof cinema.longitude;
}
const HALF_A_POSITION = { path: ['longitude'], error: 'latitude and longitude go together' };

export const newCinema = z
  .object({ name: text(200), city: text(200), timeZone, currency, ...details, idempotencyKey })
  .refine(hasWholePosition, HALF_A_POSITION);

export const cinemaChanges = z
  .object({
    cinemaId: anyId,
    expectedRevision,
    name: optional(text(200)),
    city: optional(text(200)),
    timeZone: optional(timeZone),
    currency: optional(currency),
    ...details,
  })
  .refine(hasWholePosition, HALF_A_POSITION);
