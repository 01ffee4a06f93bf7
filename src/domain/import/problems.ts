import { Refusal } from '../refusal.ts';

/** A place in a file, counted from 1. `column` is a cell in a table, otherwise a character. */
export interface Place {
  readonly line: number | null;
  readonly column: number | null;
}

/** The inputs of an import that can settle a problem. */
export type ImportOption =
  'dateOrder' | 'dropMissing' | 'keepPrices' | 'moveSold' | 'priceListName';

export interface FileProblem extends Place {
  readonly message: string;
  /** The option that would settle it. A page and the command each name it in their own way. */
  readonly option?: ImportOption;
}

export const WHOLE_FILE: Place = { line: null, column: null };
export const MAX_LISTED_PROBLEMS = 1000;

export class InvalidFile extends Refusal {
  readonly problems: readonly FileProblem[];
  readonly problemCount: number;

  constructor(problems: readonly FileProblem[]) {
    super('INVALID_FILE', { count: problems.length });
    this.problemCount = problems.length;
    this.problems = problems
      .toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0))
      .slice(0, MAX_LISTED_PROBLEMS);
  }
}

export function invalidFile(message: string, place: Place = WHOLE_FILE): InvalidFile {
  return new InvalidFile([{ ...place, message }]);
}

/** A value from the file, short enough to repeat in a message. */
export function quoted(value: string): string {
  return JSON.stringify(value.length > 60 ? `${value.slice(0, 60).toWellFormed()}…` : value);
}
