import { z } from 'zod';
import type { Cinema } from '../../db/generated/client.ts';
import { InvalidInput } from '../../domain/refusal.ts';
import { addDays, tradingDayOn, type Calendar } from '../../domain/reports/trading-day.ts';
import { anyId, day } from '../common/fields.ts';
import type { Services } from '../services.ts';
import { findCalendars } from './calendars.ts';

const MAX_REPORT_DAYS = 93;

export const periodQuery = z.object({ cinemaId: anyId, fromDate: day, toDate: day });

/** Some whole trading days of a cinema. */
export interface Period {
  readonly cinema: Cinema;
  readonly from: Date;
  readonly before: Date;
}

export async function periodOf(
  services: Services,
  { cinemaId, fromDate, toDate }: z.output<typeof periodQuery>,
): Promise<Period | InvalidInput> {
  if (toDate < fromDate) return new InvalidInput('toDate', 'must not be before the first day');
  if (toDate >= addDays(fromDate, MAX_REPORT_DAYS)) {
    return new InvalidInput('toDate', `a report covers at most ${MAX_REPORT_DAYS} days`);
  }
  const cinema = await calendarOf(services, cinemaId);
  if (cinema instanceof InvalidInput) return cinema;
  const [first, last] = [tradingDayOn(cinema, fromDate), tradingDayOn(cinema, toDate)];
  return { cinema, from: first.startsAt, before: last.endsAt };
}

export async function calendarOf(
  services: Services,
  cinemaId: string,
): Promise<(Cinema & Calendar) | InvalidInput> {
  const cinema = (await findCalendars(services, [cinemaId])).get(cinemaId);
  return cinema ?? new InvalidInput('cinemaId', 'there is no such cinema');
}
