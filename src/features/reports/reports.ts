import { z } from 'zod';
import { authorize, type Caller } from '../../domain/caller.ts';
import { parseInput } from '../../domain/input.ts';
import { sum } from '../../domain/money.ts';
import { InvalidInput } from '../../domain/refusal.ts';
import { cashUpOf, type CashUp } from '../../domain/reports/cash-up.ts';
import {
  addDays,
  tradingDayAt,
  tradingDayOn,
  type TradingDay,
} from '../../domain/reports/trading-day.ts';
import { groupBy } from '../../domain/collections.ts';
import { anyId, day, optional } from '../common/fields.ts';
import type { Services } from '../services.ts';
import { findCalendars } from './calendars.ts';
import { sumMovements } from './sql/sum-movements.ts';
import { sumShows, type Figures, type ShowFigures } from './sql/sum-shows.ts';

const MAX_REPORT_DAYS = 93;

export interface DayCashUp extends CashUp {
  readonly day: TradingDay;
  readonly isClosed: boolean;
  readonly currency: string;
}

export interface FilmFigures extends Figures {
  readonly movieId: string;
  readonly shows: readonly ShowFigures[];
}

export interface SalesReport {
  readonly currency: string;
  readonly total: Figures;
  readonly films: readonly FilmFigures[];
}

const cashUpQuery = z.object({ cinemaId: anyId, date: optional(day) });
const reportQuery = z.object({ cinemaId: anyId, fromDate: day, toDate: day });

export async function readCashUp(
  services: Services,
  caller: Caller,
  given: z.input<typeof cashUpQuery>,
): Promise<DayCashUp | InvalidInput> {
  authorize(caller, 'manage', given.cinemaId);
  const query = parseInput(cashUpQuery, given);
  if (query instanceof InvalidInput) return query;
  const cinema = (await findCalendars(services, [query.cinemaId])).get(query.cinemaId);
  if (!cinema) return noSuchCinema();
  const now = services.clock.now();
  const day = query.date ? tradingDayOn(cinema, query.date) : tradingDayAt(cinema, now);
  const cashUp = cashUpOf(await sumMovements(services.db, cinema.id, day));
  return { ...cashUp, day, isClosed: now >= day.endsAt, currency: cinema.currency };
}

export async function readSalesReport(
  services: Services,
  caller: Caller,
  given: z.input<typeof reportQuery>,
): Promise<SalesReport | InvalidInput> {
  authorize(caller, 'manage', given.cinemaId);
  const query = parseInput(reportQuery, given);
  if (query instanceof InvalidInput) return query;
  const { cinemaId, fromDate, toDate } = query;
  if (toDate < fromDate) return new InvalidInput('toDate', 'must not be before the first day');
  if (toDate >= addDays(fromDate, MAX_REPORT_DAYS)) {
    return new InvalidInput('toDate', `a report covers at most ${MAX_REPORT_DAYS} days`);
  }
  const cinema = (await findCalendars(services, [cinemaId])).get(cinemaId);
  if (!cinema) return noSuchCinema();

  const [first, last] = [tradingDayOn(cinema, fromDate), tradingDayOn(cinema, toDate)];
  const all = await sumShows(services.db, cinemaId, first.startsAt, last.endsAt);
  const films = [...groupBy(all, ({ movieId }) => movieId)]
    .map(([movieId, shows]) => ({ movieId, shows, ...addUp(shows) }))
    .sort((a, b) => b.gross - a.gross || b.admissions - a.admissions);
  return { currency: cinema.currency, total: addUp(all), films };
}

function addUp(shows: readonly Figures[]): Figures {
  const of = (figure: keyof Figures): number => sum(shows, (show) => show[figure]);
  return {
    seatCount: of('seatCount'),
    admissions: of('admissions'),
    checkedInCount: of('checkedInCount'),
    gross: of('gross'),
    fees: of('fees'),
    tax: of('tax'),
    due: of('due'),
  };
}

function noSuchCinema(): InvalidInput {
  return new InvalidInput('cinemaId', 'there is no such cinema');
}
