import { DateTime, Info } from 'luxon';

export type DateOrder = 'DAY_FIRST' | 'MONTH_FIRST';

export interface Day {
  readonly year: number;
  readonly month: number;
  readonly day: number;
}

export interface TimeOfDay {
  /** 24 or more means the small hours of the next day, which programmes write as 24:15. */
  readonly hour: number;
  readonly minute: number;
  /** Minutes ahead of UTC, if the file says. */
  readonly offset: number | null;
}

const MONTHS = Info.months('long', { locale: 'en' }).map((name) => name.toLowerCase());
/** The usual trading day ends at 06:00, which is 30:00. */
const LAST_HOUR = 29;
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /i;
const YEAR_FIRST = /^(\d{4})[-/.]?(\d\d)[-/.]?(\d\d)$|^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/;
const YEAR_LAST = /^(\d\d?)[-/.] ?(\d\d?)[-/.] ?(\d{4}|\d\d)$/;
const DAY_THEN_NAME =
  /^(?<day>\d\d?)(?:st|nd|rd|th|\.)?[-/ ](?<name>[a-z]{3,})[.,]?[-/ ](?<year>\d{4}|\d\d)$/i;
const NAME_THEN_DAY = /^(?<name>[a-z]{3,})\.? (?<day>\d\d?)(?:st|nd|rd|th)?,? (?<year>\d{4})$/i;
const TIME =
  /^(?<hour>\d\d?)(?:[:.h]?(?<minute>\d\d)(?::00(?:\.0+)?)?|h)? ?(?:(?<half>[ap])\.? ?m\.?)? ?(?<offset>z|utc|[+-]\d\d(?::?\d\d)?)?$/i;

/** Splits "2027-01-24T19:30" or "24/01/2027 7:30 PM" in two. A date alone has an empty time. */
export function splitDateAndTime(text: string): { date: string; time: string } {
  const [, date = text, time = ''] =
    /^(.{6,40}?\d)(?:T|,? (?:at )?)(\d\d?(?:[:h]\d\d|\.\d\d\b(?!\.)| ?[ap]\.?m).*)$/i.exec(text) ??
    [];
  return { date, time };
}

/** The order that a file's dates prove: 24/01/2027 can be read in one way only. */
export function provenOrder(dates: readonly string[]): DateOrder | null {
  const orders = new Set<DateOrder>();
  for (const date of dates) {
    const [, first, second] = YEAR_LAST.exec(date.replace(WEEKDAY, '')) ?? [];
    if (Number(first) > 12 && Number(second) <= 12) orders.add('DAY_FIRST');
    if (Number(second) > 12 && Number(first) <= 12) orders.add('MONTH_FIRST');
  }
  const [order = null] = orders;
  return orders.size === 1 ? order : null;
}

/** Reads a date's year, month and day, without checking that such a day exists. */
export function readDay(given: string, order: DateOrder | null): Day | 'EITHER_WAY' | null {
  const text = given.replace(WEEKDAY, '');
  const yearFirst = YEAR_FIRST.exec(text)?.slice(1).filter(Boolean);
  if (yearFirst) return dayOf(yearFirst[0], yearFirst[1], yearFirst[2]);

  const [, first, second, year] = YEAR_LAST.exec(text) ?? [];
  if (year) {
    if (!order && Number(first) !== Number(second)) return 'EITHER_WAY';
    return order === 'MONTH_FIRST' ? dayOf(year, first, second) : dayOf(year, second, first);
  }
  const named = (DAY_THEN_NAME.exec(text) ?? NAME_THEN_DAY.exec(text))?.groups;
  const month = MONTHS.findIndex((name) => name.startsWith(named?.name?.toLowerCase() ?? '?'));
  return month < 0 ? null : dayOf(named?.year, String(month + 1), named?.day);
}

/** The date's real weekday if the text names another, which suggests a wrong year or date order. */
export function otherWeekday(given: string, { year, month, day }: Day): string | null {
  const named = WEEKDAY.exec(given)?.[1]?.toLowerCase();
  if (!named) return null;
  const weekday = DateTime.utc(year, month, day, { locale: 'en' }).toFormat('cccc');
  return weekday.toLowerCase().startsWith(named) ? null : weekday;
}

function dayOf(year = '', month = '', day = ''): Day {
  return { year: Number(year.padStart(4, '20')), month: Number(month), day: Number(day) };
}

export function readTime(text: string): TimeOfDay | null {
  const { hour, minute, half, offset } = TIME.exec(text)?.groups ?? {};
  // Bare digits are refused: 7 could be morning or evening, and 730 may not be a time at all.
  if (!hour || (!half && /^\d{1,3}$/.test(text))) return null;
  const [hours, minutes] = [Number(hour), Number(minute ?? 0)];
  if (minutes > 59 || hours > (half ? 12 : LAST_HOUR)) return null;
  return {
    hour: half ? (hours % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : hours,
    minute: minutes,
    offset: offset ? offsetMinutes(offset) : null,
  };
}

function offsetMinutes(offset: string): number {
  const digits = offset.replace(/\D/g, '');
  const minutes = Number(digits.slice(0, 2)) * 60 + Number(digits.slice(2));
  return offset.startsWith('-') ? -minutes : minutes;
}
