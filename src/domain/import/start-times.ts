import { DateTime, FixedOffsetZone } from 'luxon';
import { otherWeekday, provenOrder, readDay, readTime, splitDateAndTime } from './dates.ts';
import type { DateOrder, Day, TimeOfDay } from './dates.ts';
import { quoted, type ImportOption } from './problems.ts';

/** A row's date and time cells. Either may hold the date and the time together. */
export interface StartCells {
  readonly date: string;
  readonly time: string;
}

export interface StartFault {
  readonly cell: keyof StartCells;
  readonly message: string;
  readonly option?: ImportOption;
}

/** Reads the starts of one file, in which all dates are taken to be written the same way round. */
export function startReader(
  rows: readonly StartCells[],
  zone: string,
  givenOrder?: DateOrder,
): (cells: StartCells) => Date | StartFault[] {
  const dates = new Set(rows.map((row) => row.date || row.time));
  const order = givenOrder ?? provenOrder([...dates].map((date) => partsOf(date).date));
  // Results are cached, since a time zone lookup is slow and halls share their start times.
  const known = new Map<string, Date | StartFault[]>();
  return (cells) => {
    const key = `${cells.date}\n${cells.time}`;
    const start = known.get(key) ?? readStart(cells, zone, order);
    known.set(key, start);
    return start;
  };
}

/** Whether the row writes a time such as 24:15, and so starts on the day after its date. */
export function isPastMidnight(cells: StartCells): boolean {
  return (readTime(dateAndClockOf(cells).time)?.hour ?? 0) >= 24;
}

function dateAndClockOf(cells: StartCells): StartCells {
  const [inDate, inTime] = [partsOf(cells.date), partsOf(cells.time)];
  return {
    date: inDate.date || (inTime.time && inTime.date),
    time: inTime.time || inTime.date || inDate.time,
  };
}

function partsOf(cell: string): StartCells {
  return splitDateAndTime(cell.slice(0, 100).normalize('NFKC'));
}

function readStart(cells: StartCells, zone: string, order: DateOrder | null): Date | StartFault[] {
  const { date, time: clock } = dateAndClockOf(cells);
  const [day, time] = [readDay(date, order), readTime(clock)];
  const isDay =
    typeof day === 'object' && day !== null && DateTime.utc(day.year, day.month, day.day).isValid;
  const weekday = isDay && otherWeekday(date, day);
  if (isDay && time && !weekday) return instantOf(day, time, zone);

  const faults: StartFault[] = [];
  const option = day === 'EITHER_WAY' && !provenOrder([date]) ? 'dateOrder' : undefined;
  if (!isDay) faults.push({ cell: 'date', message: dateFault(date, day, order), option });
  if (weekday) faults.push({ cell: 'date', message: `The date ${quoted(date)} is a ${weekday}.` });
  if (!time) {
    const cause = clock ? `${quoted(clock)} must be written like 19:30 or 7:30 PM` : 'is missing';
    faults.push({ cell: 'time', message: `The time ${cause}.` });
  }
  return faults;
}

export function dateFault(
  date: string,
  day: ReturnType<typeof readDay>,
  order: DateOrder | null,
): string {
  if (date === '') return 'The date is missing.';
  if (day === 'EITHER_WAY') {
    const own = provenOrder([date]);
    if (own) {
      const [first, other] = own === 'DAY_FIRST' ? ['day', 'month'] : ['month', 'day'];
      return `The date ${quoted(date)} has the ${first} first, but another in the file has the ${other} first. Write them all one way.`;
    }
    return `The file does not show whether ${quoted(date)} has the day or the month first. Say which, or write dates like 2027-01-24.`;
  }
  if (!day) return `The date ${quoted(date)} must be written like 2027-01-24 or 24/01/2027.`;
  const first = order === 'MONTH_FIRST' ? 'month' : 'day';
  const reading = order && !/^\d{4}/.test(date) ? `, read with the ${first} first,` : '';
  return `The date ${quoted(date)}${reading} is not in the calendar.`;
}

function instantOf(
  day: Day,
  { offset, hour, minute }: TimeOfDay,
  zone: string,
): Date | StartFault[] {
  const wall = DateTime.utc(day.year, day.month, day.day).plus({ hour, minute }).toObject();
  if (offset !== null) {
    return DateTime.fromObject(wall, { zone: FixedOffsetZone.instance(offset) }).toJSDate();
  }
  const start = DateTime.fromObject(wall, { zone });
  const isSkipped = start.hour !== wall.hour || start.minute !== wall.minute;
  const readings = start.getPossibleOffsets();
  if (!isSkipped && readings.length === 1) return start.toJSDate();

  const when = DateTime.fromObject(wall, { zone: 'utc' }).toFormat("HH:mm 'on' yyyy-MM-dd");
  const choices = readings
    .map((reading) => reading.toFormat('HH:mmZZ'))
    .join(' for the first, or ');
  const message = isSkipped
    ? `The clocks in ${zone} go forward and skip ${when}. Choose another time, such as ${start.toFormat('HH:mm')}.`
    : `The clocks in ${zone} go back and show ${when} twice. Write ${choices} for the second.`;
  return [{ cell: 'time', message }];
}
