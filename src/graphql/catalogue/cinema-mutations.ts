import { createCinema, updateCinema } from '../../features/catalogue/cinemas.ts';
import type { InputFields } from '../builder.ts';
import { CHANGES, IDEMPOTENCY_KEY, mutation } from '../mutation.ts';
import { CertificateRuleInput } from './certificate-rule.ts';
import { ABOUT_CINEMA as about, CinemaType } from './cinema.ts';
import { EXPECTED_REVISION } from './revision.ts';
import { WeekdayType } from '../weekday.ts';

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- Pothos infers the input from it
const details = (t: InputFields) => ({
  preShowMinutes: t.int(about.preShowMinutes),
  cleaningMinutes: t.int(about.cleaningMinutes),
  taxRateBasisPoints: t.int(about.taxRateBasisPoints),
  onlineFee: t.int(about.onlineFee),
  tillFee: t.int(about.tillFee),
  partnerFee: t.int(about.partnerFee),
  customersMayCancel: t.boolean(about.customersMayCancel),
  cancellationCutoffMinutes: t.int(about.cancellationCutoffMinutes),
  keepsFeeOnCancellation: t.boolean(about.keepsFeeOnCancellation),
  reservationCutoffMinutes: t.int(about.reservationCutoffMinutes),
  refundsNeedManager: t.boolean(about.refundsNeedManager),
  complimentaryNeedsManager: t.boolean(about.complimentaryNeedsManager),
  tradingDayStartsAt: t.string(about.tradingDayStartsAt),
  filmWeekStartsOn: t.field({ ...about.filmWeekStartsOn, type: WeekdayType }),
  certificateRules: t.field({ ...about.certificateRules, type: [CertificateRuleInput] }),
  address: t.string(about.address),
  country: t.string(about.country),
  latitude: t.float(about.latitude),
  longitude: t.float(about.longitude),
  phone: t.string(about.phone),
  email: t.string(about.email),
  websiteUrl: t.string(about.websiteUrl),
  locale: t.string(about.locale),
  logoUrl: t.string(about.logoUrl),
  color: t.string(about.color),
  mailSender: t.string(about.mailSender),
  taxNumber: t.string(about.taxNumber),
  termsUrl: t.string(about.termsUrl),
  privacyUrl: t.string(about.privacyUrl),
  showPageUrl: t.string(about.showPageUrl),
  bookingPageUrl: t.string(about.bookingPageUrl),
  signInUrl: t.string(about.signInUrl),
});

mutation('createCinema', {
  description: 'Adds a cinema. For the operator.',
  input: {
    description: 'A new cinema. Minutes, fees (in minor units) and tax are 0 until they are set.',
    fields: (t) => ({
      name: t.string({ ...about.name, required: true }),
      city: t.string({ ...about.city, required: true }),
      timeZone: t.string({ ...about.timeZone, required: true }),
      currency: t.string({ ...about.currency, required: true }),
      ...details(t),
      idempotencyKey: t.string(IDEMPOTENCY_KEY),
    }),
  },
  result: CinemaType,
  resolve: createCinema,
});

mutation('updateCinema', {
  description:
    'Edits a cinema. For managers. Fees and tax apply to seats held from now on, and minutes ' +
    'to shows scheduled or moved from now on. The first show fixes the time zone and currency.',
  input: {
    description: `Changes to a cinema. ${CHANGES}`,
    fields: (t) => ({
      cinemaId: t.id({ required: true, description: 'The cinema to change.' }),
      expectedRevision: t.int(EXPECTED_REVISION),
      name: t.string(about.name),
      city: t.string(about.city),
      timeZone: t.string(about.timeZone),
      currency: t.string(about.currency),
      ...details(t),
    }),
  },
  result: CinemaType,
  resolve: updateCinema,
});
