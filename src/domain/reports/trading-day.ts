import { DateTime } from 'luxon';

interface DayRule {
  /** A local time of day, such as 06:00. */
  readonly tradingDayStartsAt: string;
}

export interface Calendar extends DayRule {
  readonly timeZone: string;
  /** Oldest first. */
  readonly formerDayRules: readonly (DayRule & { readonly lastDate: string })[];
}

export interface TradingDay {
  readonly date: string;
  readonly startsAt: Date;
  /** The start of the next trading day, so that every instant is in exactly one. */
  readonly endsAt: Date;
}

export function tradingDayOn(calendar: Calendar, date: string): TradingDay {
  return { date, startsAt: startOf(calendar, date), endsAt: startOf(calendar, addDays(date, 1)) };
}

export function tradingDayAt(calendar: Calendar, time: Date): TradingDay {
  // Search back from tomorrow in UTC, since no time zone's date is later than that.
  let date = addDays(time.toISOString().slice(0, 10), 1);
  while (time < startOf(calendar, date)) date = addDays(date, -1);
  return tradingDayOn(calendar, date);
}

export function addDays(date: string, days: number): string {
  return DateTime.fromISO(date, { zone: 'utc' }).plus({ days }).toFormat('yyyy-MM-dd');
}

function startOf(calendar: Calendar, date: string): Date {
  const rule = calendar.formerDayRules.find(({ lastDate }) => date <= lastDate) ?? calendar;
  const start = DateTime.fromISO(`${date}T${rule.tradingDayStartsAt}`, { zone: calendar.timeZone });
  // When clocks go back, take the earlier of the two times. Luxon's choice varies by season.
  return new Date(Math.min(...start.getPossibleOffsets().map((time) => time.toMillis())));
}
