import { formatMoney } from 'usher-react';
import type { TariffFragment } from '../../generated/operations.ts';
import { requireConsent, Warning } from '../../ui/warning.tsx';
import { folded } from '../use-catalogue.ts';
import type { SettingsValues } from './values.ts';

/** What saving would do, or fail to do, to the cinema's clock and its price lists. */
export function sideEffects(
  seen: SettingsValues,
  typed: SettingsValues,
  lists: readonly TariffFragment[],
): string[] {
  return [
    ...(typed.timeZone === seen.timeZone ? [] : doubtsAboutZone(typed.timeZone)),
    ...reinterpretedPrices(seen, typed, lists),
    ...unknownTicketTypes(seen, typed, lists),
  ];
}

/** The API takes some abbreviations, but its GMT and EST have no summer time, and IST is India's. */
export function doubtsAboutZone(zone: string): string[] {
  if (zone.includes('/')) return [];
  return [
    `The time zone “${zone}” names no place, so it may miss your summer time. Give one such as Europe/London.`,
  ];
}

export function askAbout(values: FormData, effects: readonly string[]): void {
  if (effects.length === 0) return;
  requireConsent(values, new Warning('Check this first', effects, 'Go ahead all the same'));
}

function reinterpretedPrices(
  seen: SettingsValues,
  typed: SettingsValues,
  lists: readonly TariffFragment[],
): string[] {
  if (typed.currency === seen.currency) return [];
  return lists.flatMap(({ name, priceLines: [first] }) => {
    if (!first) return [];
    const [before, after] = [seen, typed].map(({ currency }) =>
      formatMoney({ amount: first.amount, currency }, seen.locale),
    );
    return `The prices in ${name} are not converted: ${String(before)} becomes ${String(after)}. Correct them under Prices.`;
  });
}

function unknownTicketTypes(
  seen: SettingsValues,
  typed: SettingsValues,
  lists: readonly TariffFragment[],
): string[] {
  const known = new Set(
    [
      ...lists.flatMap(({ priceLines }) => priceLines.map(({ ticketType }) => ticketType)),
      ...seen.certificateRules.flatMap(({ ticketTypes }) => ticketTypes),
    ].map(folded),
  );
  const named = new Set(typed.certificateRules.flatMap(({ ticketTypes }) => ticketTypes));
  return [...named]
    .filter((name) => !known.has(folded(name)))
    .map((name) => `No price list has a ticket type called ${name}.`);
}
