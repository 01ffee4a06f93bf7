import type { z } from 'zod';
import { authorize, type Caller } from '../../domain/caller.ts';
import { parseInput } from '../../domain/input.ts';
import { sum } from '../../domain/money.ts';
import { InvalidInput } from '../../domain/refusal.ts';
import { anyId } from '../common/fields.ts';
import type { Services } from '../services.ts';
import { periodOf, periodQuery } from './period.ts';
import { sumReturn, type ReturnFigures, type ReturnLine } from './sql/sum-return.ts';

/** What a cinema declares to a film's distributor. */
export interface BoxOfficeReturn {
  readonly currency: string;
  readonly lines: readonly ReturnLine[];
  readonly total: ReturnFigures;
}

const returnQuery = periodQuery.extend({ movieId: anyId });

export async function readBoxOfficeReturn(
  services: Services,
  caller: Caller,
  given: z.input<typeof returnQuery>,
): Promise<BoxOfficeReturn | InvalidInput> {
  authorize(caller, 'manage', given.cinemaId);
  const query = parseInput(returnQuery, given);
  if (query instanceof InvalidInput) return query;
  const period = await periodOf(services, query);
  if (period instanceof InvalidInput) return period;
  // A mistyped id must not read as a film that took nothing.
  const movie = await services.db.movie.findUnique({ where: { id: query.movieId } });
  if (!movie) return new InvalidInput('movieId', 'there is no such film');

  const lines = await sumReturn(services.db, period, movie.id);
  const of = (figure: keyof ReturnFigures): number => sum(lines, (line) => line[figure]);
  const total = {
    admissions: of('admissions'),
    complimentaryCount: of('complimentaryCount'),
    gross: of('gross'),
    tax: of('tax'),
  };
  return { currency: period.cinema.currency, lines, total };
}
