import { z } from 'zod';
import { InvalidInput } from './refusal.ts';

/** One line as a person typed it: trimmed, and with nothing that PostgreSQL cannot store. */
export function text(maxLength: number): z.ZodString {
  return z
    .string()
    .trim()
    .min(1, 'must not be empty')
    .max(maxLength, `must be at most ${maxLength} characters long`)
    .refine((value) => !value.includes('\0'), 'must not contain a NUL character')
    .refine((value) => value.isWellFormed(), 'must be valid Unicode');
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
  return new InvalidInput(z.core.toDotPath(issue?.path ?? []), issue?.message ?? 'is not valid');
}
