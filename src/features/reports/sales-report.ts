import type { z } from 'zod';
import { authorize, type Caller } from '../../domain/caller.ts';
import { groupBy } from '../../domain/collections.ts';
import { parseInput } from '../../domain/input.ts';
import { sum } from '../../domain/money.ts';
import { InvalidInput } from '../../domain/refusal.ts';
import type { Services } from '../services.ts';
import { periodOf, periodQuery } from './period.ts';
import { sumShows, type Figures, type ShowFigures } from './sql/sum-shows.ts';

export interface FilmFigures extends Figures {
  readonly movieId: string;
  readonly shows: readonly ShowFigures[];
}

export interface SalesReport {
  readonly currency: string;
  readonly total: Figures;
  readonly films: readonly FilmFigures[];
}

export async function readSalesReport(
  services: Services,
  caller: Caller,
  given: z.input<typeof periodQuery>,
): Promise<SalesReport | InvalidInput> {
  authorize(caller, 'manage', given.cinemaId);
  const query = parseInput(periodQuery, given);
  if (query instanceof InvalidInput) return query;
  const period = await periodOf(services, query);
  if (period instanceof InvalidInput) return period;

  const all = await sumShows(services.db, period);
  const films = [...groupBy(all, ({ movieId }) => movieId)]
    .map(([movieId, shows]) => ({ movieId, shows, ...addUp(shows) }))
    .sort((a, b) => b.gross - a.gross || b.admissions - a.admissions);
  return { currency: period.cinema.currency, total: addUp(all), films };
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
