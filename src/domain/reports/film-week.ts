import { DateTime } from 'luxon';
import { WEEKDAYS, type Weekday } from '../weekday.ts';
import { addDays } from './trading-day.ts';

/** The seven trading days that one return to a distributor covers. */
export interface FilmWeek {
  readonly fromDate: string;
  readonly toDate: string;
}

export function filmWeekOn(date: string, startsOn: Weekday): FilmWeek {
  const weekday = DateTime.fromISO(date, { zone: 'utc' }).weekday - 1;
  const fromDate = addDays(date, -((weekday - WEEKDAYS.indexOf(startsOn) + 7) % 7));
  return { fromDate, toDate: addDays(fromDate, 6) };
}
