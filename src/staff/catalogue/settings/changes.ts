import { Problem } from '../../api.ts';
import type { CinemaSettingsFragment, UpdateCinemaInput } from '../../generated/operations.ts';
import { numberOf, textOf } from '../../ui/form.tsx';
import { minorUnitsOf } from '../../ui/money-input.ts';

const TEXTS = [
  'name',
  'city',
  'address',
  'phone',
  'email',
  'websiteUrl',
  'color',
  'logoUrl',
  'mailSender',
  'termsUrl',
  'privacyUrl',
  'signInUrl',
  'taxNumber',
  'timeZone',
  'currency',
  'locale',
  'tradingDayStartsAt',
] as const;
const NUMBERS = [
  'latitude',
  'longitude',
  'preShowMinutes',
  'cleaningMinutes',
  'cancellationCutoffMinutes',
  'reservationCutoffMinutes',
] as const;

/** Typed just as the API has it. */
export type PlainSetting = (typeof TEXTS | typeof NUMBERS)[number];

type Typed = Omit<UpdateCinemaInput, 'cinemaId'>;

export function typedFrom(cinema: CinemaSettingsFragment): Typed {
  const { onlineFee, tillFee, partnerFee } = cinema;
  return {
    ...cinema,
    onlineFee: onlineFee.amount,
    tillFee: tillFee.amount,
    partnerFee: partnerFee.amount,
  };
}

/** Only what was edited, so that saving does not undo another manager's change. */
export function changesBetween(before: Typed, after: Typed): Typed {
  const edited = Object.entries(after).filter(
    ([name, value]) => value !== before[name as keyof Typed],
  );
  const changes: Typed = Object.fromEntries(edited);
  const { latitude, longitude } = after;
  const isMoved = 'latitude' in changes || 'longitude' in changes;
  return isMoved ? { ...changes, latitude, longitude } : changes;
}

export function typedIn(values: FormData): Typed {
  const currency = textOf(values, 'currency') ?? '';
  if (!/^[a-z]{3}$/i.test(currency))
    throw new Problem('Must be three letters, such as GBP', 'currency');
  const fee = (name: string): number => minorUnitsOf(numberOf(values, name), currency);
  return {
    ...Object.fromEntries(TEXTS.map((name) => [name, textOf(values, name)])),
    ...Object.fromEntries(NUMBERS.map((name) => [name, numberOf(values, name)])),
    onlineFee: fee('onlineFee'),
    tillFee: fee('tillFee'),
    partnerFee: fee('partnerFee'),
    taxRateBasisPoints: Math.round((numberOf(values, 'taxRateBasisPoints') ?? 0) * 100),
    customersMayCancel: values.has('customersMayCancel'),
  };
}
