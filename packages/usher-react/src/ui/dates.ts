/** How a cinema writes dates, and the wall clock that they are on. */
export interface Region {
  readonly locale: string;
  readonly timeZone: string;
}

const DAY_MS = 24 * 60 * 60 * 1000;
const LONG_DAY = { weekday: 'long', day: 'numeric', month: 'long' } as const;

export function formatTime(instant: string, { locale, timeZone }: Region): string {
  return new Date(instant).toLocaleTimeString(locale, { timeZone, timeStyle: 'short' });
}

function formatDate(instant: string, { locale, timeZone }: Region): string {
  return new Date(instant).toLocaleDateString(locale, { timeZone, ...LONG_DAY });
}

/** A date with its year, for things that people keep, such as tickets. */
export function formatFullDate(instant: string, { locale, timeZone }: Region): string {
  return new Date(instant).toLocaleDateString(locale, { timeZone, dateStyle: 'full' });
}

export function formatDateTime(instant: string, region: Region): string {
  return `${formatDate(instant, region)}, ${formatTime(instant, region)}`;
}

/** A date and time, short enough for a table's cell. */
export function formatBriefly(instant: string, { locale, timeZone }: Region): string {
  const parts = { day: 'numeric', month: 'short', hour: 'numeric', minute: '2-digit' } as const;
  return new Date(instant).toLocaleString(locale, { timeZone, ...parts });
}

// A day is a calendar date, such as 2027-03-28. It has no zone, so its arithmetic is done in UTC.

export function dayAt(instant: string, { timeZone }: Region): string {
  // Swedish dates are written as ISO 8601 does.
  return new Date(instant).toLocaleDateString('sv', { timeZone });
}

export function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

export function isDay(text: string): boolean {
  return (
    /^2[01]\d\d-\d\d-\d\d$/.test(text) && !isNaN(Date.parse(text)) && addDays(text, 0) === text
  );
}

export function formatDay(
  day: string,
  { locale }: Region,
  parts: Intl.DateTimeFormatOptions = LONG_DAY,
): string {
  return new Date(day).toLocaleDateString(locale, { timeZone: 'UTC', ...parts });
}

export function daysBetween(first: string, last: string): number {
  return (Date.parse(last) - Date.parse(first)) / DAY_MS;
}
