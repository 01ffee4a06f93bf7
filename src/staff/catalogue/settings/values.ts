import { formatMoney } from 'usher-react';
import { Problem } from '../../api.ts';
import type { CinemaSettingsFragment as Settings } from '../../generated/operations.ts';
import { numberOf, textOf } from '../../ui/form.tsx';
import { minorUnitsOf } from '../../ui/money-input.ts';
import { shareNoField, type Version } from '../use-editor.ts';
import { rulesIn } from './certificate-fields.tsx';

// Each setting's label, by the kind of field that holds it.
const TEXTS = {
  name: 'Name',
  city: 'City',
  address: 'Address',
  country: 'Country',
  phone: 'Phone',
  email: 'Email',
  websiteUrl: 'Website',
  color: 'Colour',
  logoUrl: 'Logo’s web address',
  mailSender: 'Mail is sent from',
  termsUrl: 'Terms’ web address',
  privacyUrl: 'Privacy notice’s web address',
  signInUrl: 'Sign-in page’s web address',
  showPageUrl: 'A show’s page',
  bookingPageUrl: 'A booking’s page',
  taxNumber: 'Tax number',
  timeZone: 'Time zone',
  currency: 'Currency',
  locale: 'Dates and money as in',
  tradingDayStartsAt: 'The trading day begins at',
  filmWeekStartsOn: 'The film week begins on',
};
const NUMBERS = {
  latitude: 'Latitude',
  longitude: 'Longitude',
  preShowMinutes: 'Minutes of trailers',
  cleaningMinutes: 'Minutes for cleaning',
  cancellationCutoffMinutes: 'Until this many minutes before',
  reservationCutoffMinutes: 'Free unpaid seats, minutes before',
};
const FEES = { onlineFee: 'Online fee', tillFee: 'Till fee', partnerFee: 'Partners’ fee' };
const PLAIN = { ...TEXTS, ...NUMBERS };

export const LABELS = {
  ...PLAIN,
  ...FEES,
  taxRateBasisPoints: 'Tax within prices (%)',
  customersMayCancel: 'Customers may cancel online',
  keepsFeeOnCancellation: 'Keep the booking fee when they do',
};

/** A setting that is typed into the form just as the API takes it, with no conversion. */
export type PlainSetting = keyof typeof PLAIN;
export type Fee = keyof typeof FEES;
export type SettingsValues = Record<Fee, number> &
  Pick<
    Settings,
    | PlainSetting
    | 'taxRateBasisPoints'
    | 'customersMayCancel'
    | 'keepsFeeOnCancellation'
    | 'certificateRules'
  >;

export function versionOf(cinema: Settings): Version<SettingsValues> {
  const { revision, currency, locale, taxRateBasisPoints, customersMayCancel, certificateRules } =
    cinema;
  const values = {
    ...each(PLAIN, (name) => cinema[name]),
    ...each(FEES, (name) => cinema[name].amount),
    ...{ taxRateBasisPoints, customersMayCancel, certificateRules },
    keepsFeeOnCancellation: cinema.keepsFeeOnCancellation,
  } as SettingsValues;
  const inWords = {
    ...each(PLAIN, (name) => String(cinema[name] ?? '')),
    ...each(FEES, (name) => formatMoney({ amount: values[name], currency }, locale)),
    taxRateBasisPoints: String(taxRateBasisPoints / 100),
    customersMayCancel: customersMayCancel ? 'yes' : 'no',
    keepsFeeOnCancellation: cinema.keepsFeeOnCancellation ? 'yes' : 'no',
  };
  const words = Object.fromEntries([
    ...namesOf(LABELS).map((name) => [LABELS[name], inWords[name]] as const),
    ...certificateRules.map(
      (rule) => [`Not sold for ${rule.certificate}`, rule.ticketTypes.join(', ')] as const,
    ),
  ]);
  return { revision, values, words };
}

export function typedIn(values: FormData): SettingsValues {
  const currency = textOf(values, 'currency')?.toUpperCase() ?? '';
  if (!/^[A-Z]{3}$/.test(currency)) {
    throw new Problem('Must be three letters, such as GBP', 'currency');
  }
  return {
    ...each(TEXTS, (name) => textOf(values, name)),
    ...each(NUMBERS, (name) => numberOf(values, name)),
    ...each(FEES, (name) => minorUnitsOf(numberOf(values, name), currency)),
    currency,
    taxRateBasisPoints: Math.round((numberOf(values, 'taxRateBasisPoints') ?? 0) * 100),
    customersMayCancel: values.has('customersMayCancel'),
    keepsFeeOnCancellation: values.has('keepsFeeOnCancellation'),
    certificateRules: rulesIn(values),
  } as SettingsValues;
}

/** Edits to different settings can both stand, unless one changes what every amount means. */
export function areIndependent(
  mine: Partial<SettingsValues>,
  theirs: Partial<SettingsValues>,
): boolean {
  return !theirs.currency && shareNoField(mine, theirs);
}

function namesOf<Name extends string>(labels: Record<Name, string>): Name[] {
  return Object.keys(labels) as Name[];
}

function each<Name extends string, T>(
  labels: Record<Name, string>,
  valueOf: (name: Name) => T,
): Record<Name, T> {
  return Object.fromEntries(namesOf(labels).map((name) => [name, valueOf(name)])) as Record<
    Name,
    T
  >;
}
