import { DateTime } from 'luxon';
import type { Price } from './price.ts';
import { nameKey } from './seating/labels.ts';
import { WEEKDAYS, type Weekday } from './weekday.ts';

/** A price list's other prices for part of the week, such as weekday afternoons. */
export type PriceBand = {
  readonly weekdays: readonly Weekday[];
  /** Times of day, such as 09:30. A `before` that is not later than `from` is on the next day. */
  readonly from: string;
  readonly before: string;
  readonly prices: readonly Price[];
};

/** A show's start on its cinema's wall clock, as 2027-03-28 and 19:30. */
export interface LocalStart {
  readonly localDate: string;
  readonly localTime: string;
}

/** A list's prices for one show: the first band that covers its start replaces or adds lines. */
export function pricesAt(
  start: LocalStart,
  usual: readonly Price[],
  bands: readonly PriceBand[],
): Price[] {
  const special = bands.find((band) => covers(band, start))?.prices ?? [];
  // A replaced line keeps its place, so the default ticket type is the same all week.
  return [...new Map([...usual, ...special].map((price) => [lineKey(price), price])).values()];
}

/** Equal for two lines that price the same ticket type in the same seat category. */
export function lineKey({ category, ticketType }: Pick<Price, 'category' | 'ticketType'>): string {
  return `${nameKey(category)} ${nameKey(ticketType)}`;
}

function covers({ weekdays, from, before }: PriceBand, start: LocalStart): boolean {
  const { localDate, localTime } = start;
  const day = DateTime.fromISO(localDate, { zone: 'utc' });
  const beginsOn = ({ weekday }: DateTime): boolean =>
    weekdays.some((name) => WEEKDAYS.indexOf(name) + 1 === weekday);
  if (from < before) return beginsOn(day) && localTime >= from && localTime < before;
  if (localTime >= from) return beginsOn(day);
  return localTime < before && beginsOn(day.minus({ days: 1 }));
}
