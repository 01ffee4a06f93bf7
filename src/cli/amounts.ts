import { amountIn } from '../domain/import/cells.ts';
import { Failure } from './failure.ts';

/** Reads "9.50" or "9,50" into minor units. */
export function readAmount(text: string, currency: string): number {
  const { data, error } = amountIn(currency).safeParse(text);
  if (error) throw new Failure(`The price "${text}" ${error.issues[0]?.message ?? ''}.`);
  return data;
}
