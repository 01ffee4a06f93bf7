import { formatMoney } from 'usher-react';
import type { TariffFragment } from '../../generated/operations.ts';
import { folded } from '../use-catalogue.ts';
import type { SettingsValues } from './values.ts';

/** What saving would do, or fail to do, to the cinema's price lists. */
export function sideEffects(
  seen: SettingsValues,
  typed: SettingsValues,
  lists: readonly TariffFragment[],
): string[] {
  return [...reinterpretedPrices(seen, typed, lists), ...unknownTicketTypes(seen, typed, lists)];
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
