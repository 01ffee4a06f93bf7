import type { Cause } from './cause.ts';
import type { RefusalValues, Thing } from './refusal-codes.ts';

export type RefusalCode = keyof RefusalValues;

/** A code, followed by its values if it has any. */
export type RefusalFacts = {
  [Code in RefusalCode]: RefusalValues[Code] extends null ? [Code] : [Code, RefusalValues[Code]];
}[RefusalCode];

/** An expected "no". It is returned, never thrown, and `src/messages` puts it into words. */
export class Refusal {
  readonly code: RefusalCode;
  readonly values: NonNullable<RefusalValues[RefusalCode]> | undefined;

  constructor(...[code, values]: RefusalFacts) {
    this.code = code;
    this.values = values;
  }
}

export class InvalidInput extends Refusal {
  constructor(
    /** A path into the input, such as `seats[3].row`. */
    readonly field: string,
    /** The rule that the field breaks. */
    readonly cause: Cause,
    /** Of the record that the cause names, if it names one. */
    id?: string,
  ) {
    super('INVALID_INPUT', { field, cause, ...(id && { id }) });
  }
}

export function notFound(thing: Thing): Refusal {
  return new Refusal('NOT_FOUND', { thing });
}
