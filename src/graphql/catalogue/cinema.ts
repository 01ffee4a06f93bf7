import { may } from '../../domain/caller.ts';
import { findCinemas } from '../../features/catalogue/cinemas.ts';
import type { FoundCinema } from '../../features/catalogue/list-cinemas.ts';
import { certificateRulesOf } from '../../features/catalogue/price-lines.ts';
import { builder } from '../builder.ts';
import { CINEMA_ID } from '../ids.ts';
import { MoneyType } from '../money.ts';
import { NodeType } from '../node/node-type.ts';
import { CertificateRuleType } from './certificate-rule.ts';
import { REVISION } from './revision.ts';
import { WeekdayType } from '../weekday.ts';

/** Field descriptions, shared by the Cinema type and its inputs. */
export const ABOUT_CINEMA = {
  name: { description: "The cinema's name." },
  city: { description: 'Its town or city.' },
  timeZone: { description: 'The IANA zone of its wall clock, such as Europe/London.' },
  currency: { description: 'The ISO 4217 code of all its prices.' },
  preShowMinutes: { description: 'Adverts and trailers before each film.' },
  cleaningMinutes: { description: 'How long a hall stays empty after each show.' },
  taxRateBasisPoints: { description: 'The tax included in every price. 2000 is 20%.' },
  onlineFee: { description: 'The booking fee for each paid ticket sold online.' },
  tillFee: { description: 'The booking fee for each paid ticket sold by staff.' },
  partnerFee: { description: 'The booking fee for each paid ticket sold by a partner.' },
  refundsNeedManager: { description: 'Whether the box office needs a manager to give money back.' },
  complimentaryNeedsManager: {
    description: 'Whether the box office needs a manager to sell as COMPLIMENTARY.',
  },
  customersMayCancel: { description: 'Whether customers may cancel their own bookings.' },
  cancellationCutoffMinutes: { description: 'Customers may cancel until this long before a show.' },
  keepsFeeOnCancellation: {
    description: 'Whether the booking fee is left out of the refund when a customer cancels.',
  },
  reservationCutoffMinutes: {
    description: 'An unpaid reservation is freed this long before its show. 30 by default.',
  },
  tradingDayStartsAt: {
    description: 'The local time at which its day of takings begins. 06:00 by default.',
  },
  filmWeekStartsOn: { description: 'The first day of its weekly returns. FRIDAY by default.' },
  certificateRules: { description: 'The ticket types that each certificate rules out.' },
  address: { description: 'Its postal address.' },
  country: { description: "Its ISO 3166 code, such as GB. By default, its time zone's country." },
  latitude: { description: 'In degrees north.' },
  longitude: { description: 'In degrees east.' },
  phone: { description: 'The number for customers to call.' },
  email: { description: 'The address for customers to write to.' },
  websiteUrl: { description: 'Its own website.' },
  locale: {
    description:
      "The language tag by which to format dates and money, such as en-GB. By default, that of its time zone's country.",
  },
  logoUrl: { description: 'Its logo.' },
  color: { description: 'Its brand colour, as #rrggbb.' },
  mailSender: { description: 'The address that its mail comes from. Only managers can read it.' },
  taxNumber: { description: 'Its VAT or other tax number, for receipts.' },
  termsUrl: { description: 'Its terms of sale.' },
  privacyUrl: { description: 'Its privacy notice.' },
  showPageUrl: {
    description: 'Its own page for a show, with `{id}` in it, for `Show.bookingUrl` and mail.',
  },
  bookingPageUrl: {
    description: 'Its own page for a booking, with `{token}` in it, for `Booking.url` and mail.',
  },
  signInUrl: { description: 'Its sign-in page, for shows that guests may not book.' },
};

export const CinemaType = builder.objectRef<FoundCinema>('Cinema');

CinemaType.implement({
  description: 'A venue with halls, one time zone and one currency.',
  interfaces: [NodeType],
  fields: (t) => {
    const about = ABOUT_CINEMA;
    const nullable = true;
    const fee = (name: 'onlineFee' | 'tillFee' | 'partnerFee'): ReturnType<typeof t.field> =>
      t.field({
        ...about[name],
        type: MoneyType,
        resolve: (cinema) => ({ amount: cinema[name], currency: cinema.currency }),
      });
    return {
      id: t.exposeID('id', { description: "The cinema's id." }),
      revision: t.exposeInt('revision', REVISION),
      isDemo: t.exposeBoolean('isDemo', { description: 'Whether Usher invented it as a demo.' }),
      name: t.exposeString('name', about.name),
      city: t.exposeString('city', about.city),
      timeZone: t.exposeString('timeZone', about.timeZone),
      currency: t.exposeString('currency', about.currency),
      preShowMinutes: t.exposeInt('preShowMinutes', about.preShowMinutes),
      cleaningMinutes: t.exposeInt('cleaningMinutes', about.cleaningMinutes),
      taxRateBasisPoints: t.exposeInt('taxRateBasisPoints', about.taxRateBasisPoints),
      onlineFee: fee('onlineFee'),
      tillFee: fee('tillFee'),
      partnerFee: fee('partnerFee'),
      refundsNeedManager: t.exposeBoolean('refundsNeedManager', about.refundsNeedManager),
      complimentaryNeedsManager: t.exposeBoolean(
        'complimentaryNeedsManager',
        about.complimentaryNeedsManager,
      ),
      customersMayCancel: t.exposeBoolean('customersMayCancel', about.customersMayCancel),
      cancellationCutoffMinutes: t.exposeInt(
        'cancellationCutoffMinutes',
        about.cancellationCutoffMinutes,
      ),
      keepsFeeOnCancellation: t.exposeBoolean(
        'keepsFeeOnCancellation',
        about.keepsFeeOnCancellation,
      ),
      reservationCutoffMinutes: t.exposeInt(
        'reservationCutoffMinutes',
        about.reservationCutoffMinutes,
      ),
      tradingDayStartsAt: t.exposeString('tradingDayStartsAt', about.tradingDayStartsAt),
      filmWeekStartsOn: t.expose('filmWeekStartsOn', {
        ...about.filmWeekStartsOn,
        type: WeekdayType,
      }),
      certificateRules: t.field({
        ...about.certificateRules,
        type: [CertificateRuleType],
        resolve: certificateRulesOf,
      }),
      address: t.exposeString('address', { ...about.address, nullable }),
      latitude: t.exposeFloat('latitude', { ...about.latitude, nullable }),
      longitude: t.exposeFloat('longitude', { ...about.longitude, nullable }),
      phone: t.exposeString('phone', { ...about.phone, nullable }),
      email: t.exposeString('email', { ...about.email, nullable }),
      websiteUrl: t.exposeString('websiteUrl', { ...about.websiteUrl, nullable }),
      locale: t.exposeString('locale', about.locale),
      logoUrl: t.exposeString('logoUrl', { ...about.logoUrl, nullable }),
      color: t.exposeString('color', { ...about.color, nullable }),
      taxNumber: t.exposeString('taxNumber', { ...about.taxNumber, nullable }),
      termsUrl: t.exposeString('termsUrl', { ...about.termsUrl, nullable }),
      privacyUrl: t.exposeString('privacyUrl', { ...about.privacyUrl, nullable }),
      showPageUrl: t.exposeString('showPageUrl', { ...about.showPageUrl, nullable }),
      bookingPageUrl: t.exposeString('bookingPageUrl', { ...about.bookingPageUrl, nullable }),
      signInUrl: t.exposeString('signInUrl', { ...about.signInUrl, nullable }),
      mailSender: t.string({
        ...about.mailSender,
        nullable,
        resolve: ({ id, mailSender }, _, { caller }) =>
          may(caller, 'manage', id) ? mailSender : null,
      }),
    };
  },
});

builder.queryFields((t) => ({
  cinema: t.field({
    type: CinemaType,
    nullable: true,
    description: 'A cinema by its id.',
    args: { id: t.arg.id(CINEMA_ID) },
    resolve: (_, { id }, { find }) => find(findCinemas, id),
  }),
}));
