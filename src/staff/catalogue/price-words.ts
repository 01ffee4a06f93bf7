import { formatMoney } from 'usher-react';
import type {
  Channel,
  TariffFragment,
  Weekday,
  WorkplaceFragment,
} from '../generated/operations.ts';
import { requireConsent, Warning } from '../ui/warning.tsx';

export type PriceLine = TariffFragment['priceLines'][number];

export type Band = TariffFragment['bands'][number];

export const WEEKDAY_NAMES: Record<Weekday, string> = {
  MONDAY: 'Mon',
  TUESDAY: 'Tue',
  WEDNESDAY: 'Wed',
  THURSDAY: 'Thu',
  FRIDAY: 'Fri',
  SATURDAY: 'Sat',
  SUNDAY: 'Sun',
};

/** Such as "Mon, Tue, before 17:00". */
export function bandName({ weekdays, from, before }: Band): string {
  const days = weekdays.length === 7 ? ['Every day'] : weekdays.map((day) => WEEKDAY_NAMES[day]);
  const times = [from !== '00:00' && `from ${from}`, before !== '00:00' && `before ${before}`];
  return [...days, ...times].filter(Boolean).join(', ');
}

export const CHANNELS: Record<Channel, string> = {
  ONLINE: 'Online',
  TILL: 'Till',
  PARTNER: 'Partners',
};

/** Such as "£6.00, Online, Till" under the name "Standard Child". */
export function priceWords(
  lines: readonly PriceLine[],
  { currency, locale }: WorkplaceFragment,
): Record<string, string> {
  return Object.fromEntries(
    lines.map(({ category, ticketType, amount, channels, doorNote }) => [
      `${category} ${ticketType}`,
      [
        formatMoney({ amount, currency }, locale),
        ...channels.map((code) => CHANNELS[code]),
        doorNote,
      ]
        .filter(Boolean)
        .join(', '),
    ]),
  );
}

export function warnUnlessSoldOnline(values: FormData, lines: readonly PriceLine[]): void {
  if (lines.some(({ channels }) => channels.includes('ONLINE'))) return;
  const effect =
    'The booking site lists a show with these prices, but has no price or seat to offer.';
  requireConsent(values, new Warning('Nothing is sold online', [effect], 'That is what I want'));
}
