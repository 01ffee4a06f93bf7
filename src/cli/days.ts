import { InvalidArgumentError } from 'commander';
import { DateTime } from 'luxon';
import { Failure } from './failure.ts';

/** The options `--from` and `--to`. */
export interface Days {
  readonly from?: string;
  readonly to?: string;
}

export function day(text: string): string {
  if (DateTime.fromFormat(text, 'yyyy-MM-dd').isValid) return text;
  throw new InvalidArgumentError('Give a date like 2027-01-24.');
}

export function requireInOrder({ from, to }: Days): void {
  if (from && to && from > to) throw new Failure(`--from ${from} is after --to ${to}.`);
}
