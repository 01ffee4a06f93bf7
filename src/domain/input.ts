import { z } from 'zod';
import type { Cause, CodedCause } from './cause.ts';
import { InvalidInput } from './refusal.ts';

/**
 * The options of a `refine` whose failure has a cause. `parseInput` refuses with that cause. The
 * importers and the settings read Zod's own message instead, which is `english`.
 */
export function because(cause: Cause, english?: string): z.core.$ZodCustomParams {
  return typeof cause === 'string' ? { error: cause } : { error: english, params: { cause } };
}

/** One line as a person typed it: trimmed, and with nothing that PostgreSQL cannot store. */
export function text(limit: number): z.ZodString {
  return z
    .string()
    .trim()
    .refine((value) => value !== '', because({ code: 'EMPTY' }, 'must not be empty'))
    .refine(
      (value) => value.length <= limit,
      because({ code: 'TOO_LONG', limit }, `must be at most ${limit} characters long`),
    )
    .refine(
      (value) => !value.includes('\0'),
      because({ code: 'HAS_NUL' }, 'must not contain a NUL character'),
    )
    .refine(
      (value) => value.isWellFormed(),
      because({ code: 'NOT_UNICODE' }, 'must be valid Unicode'),
    );
}

export function wholeNumber(min: number, max: number): z.ZodNumber {
  const cause = `must be a whole number from ${min} to ${max}`;
  return z.number(cause).int(cause).min(min, cause).max(max, cause);
}

/** The input as the schema shapes it, or a refusal that names the first wrong field. */
export function parseInput<T>(schema: z.ZodType<T>, input: unknown): T | InvalidInput {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const coded = issue?.code === 'custom' ? (issue.params?.cause as CodedCause | undefined) : null;
  const cause = coded ?? issue?.message ?? 'is not valid';
  return new InvalidInput(z.core.toDotPath(issue?.path ?? []), cause);
}
