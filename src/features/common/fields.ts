import { z } from 'zod';
import { isId } from '../../domain/ids.ts';
import { text, wholeNumber } from '../../domain/input.ts';

/** Small enough that a price and its fee together fit PostgreSQL's integer. */
export const minorUnits = wholeNumber(0, 1_000_000_000);

/** An id from a caller. A malformed one becomes '', which matches nothing and so is not found. */
export const anyId = z.string().transform((id) => (isId(id) ? id : ''));

const MAX_IDS = 100;
export const idList = z.array(anyId).max(MAX_IDS, `must be at most ${MAX_IDS} ids`);

/** An optional field for which null means the same as leaving it out. */
export function optional<T extends z.ZodType>(
  schema: T,
): z.ZodOptional<z.ZodType<z.output<T> | undefined, z.input<T> | null>> {
  return schema
    .nullable()
    .transform((value) => value ?? undefined)
    .optional();
}

/** False unless it is given as true. */
export const flag = z.boolean().nullish().transform(Boolean);

/** A field of an edit. Left out, it keeps its value. Null or a blank, as forms send, clears it. */
export function clearable<T>(
  schema: z.ZodType<T, string>,
): z.ZodOptional<z.ZodType<T | null, string | null>> {
  return z
    .string()
    .nullable()
    .transform((value) => value?.trim() || null)
    .pipe(schema.nullable())
    .optional();
}

/** An http or https URL. Pages and mail link to it, so no other scheme may get in. */
export const webUrl = text(2000).pipe(
  z.url({ protocol: /^https?$/, normalize: true, error: 'must be an http or https URL' }),
);

/** A page's address as people write it. One that begins with its host, as www.example.com, gets https. */
export const pageUrl = z
  .string()
  .transform((typed) => typed.replace(/^[^\s/:@.]+\.[^\s/:@]+(:\d+)?(?=[/?#]|$)/, 'https://$&'))
  .pipe(webUrl);

export const languageTag = text(35).transform((tag, context) => {
  try {
    const locale = new Intl.Locale(tag);
    // The length check refuses words such as "English", which the tag grammar alone accepts.
    if (locale.language.length <= 3) return locale.toString();
  } catch {
    // A malformed tag gets the issue below.
  }
  context.addIssue('must be a language tag, such as en or pt-BR');
  return z.NEVER;
});

export const instant = z
  .date()
  .min(new Date('1970-01-01'), 'must not be before 1970')
  .max(new Date('2200-01-01'), 'must be before 2200');

/** What is left of a title or a city once case, accents and punctuation are ignored. */
export function searchKey(name: string): string {
  const plain = name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{Mn}'’]/gu, '');
  return plain.replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ').trim() || plain;
}

export const day = z.iso
  .date('must be a calendar day, such as 2027-03-28')
  .refine((date) => date >= '1970' && date < '2200', 'must be from 1970 to 2199');
export const timeOfDay = z.iso.time({
  precision: -1,
  error: 'must be a time of day, such as 09:30',
});
