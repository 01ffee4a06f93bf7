import { readdir } from 'node:fs/promises';
import { en, type Translation } from './en.ts';

export interface Language {
  /** The BCP 47 tag that its file is named after. */
  readonly tag: string;
  readonly direction: 'ltr' | 'rtl';
  readonly translation: Translation;
}

const LANGUAGE_FILE = /^([a-z]{2,3}(?:-[A-Za-z0-9]+)*)\.[jt]s$/;
const RIGHT_TO_LEFT = /^(Adlm|Arab|Hebr|Nkoo|Rohg|Syrc|Thaa)$/;

export const ENGLISH: Language = { tag: 'en', direction: 'ltr', translation: en };

/** Every file beside this one that is named after a language, so a new one needs no listing. */
export const LANGUAGES: readonly Language[] = await Promise.all([ENGLISH, ...(await others())]);

/** The language for a tag: de-AT gets German, and a tag that Usher lacks gets English. */
export function languageFor(wanted: string | null | undefined): Language {
  const tag = `${wanted?.trim().toLowerCase().replaceAll('_', '-') ?? ''}-`;
  const matches = LANGUAGES.filter((each) => tag.startsWith(`${each.tag.toLowerCase()}-`));
  return matches.sort((a, b) => b.tag.length - a.tag.length)[0] ?? ENGLISH;
}

/**
 * The locale of a customer's dates and money. It is the cinema's, unless the customer reads Usher
 * in another language than the cinema's.
 */
export function localeFor(wanted: string | null, cinemaLocale: string): string {
  if (wanted === null) return cinemaLocale;
  const base = (tag: string): string => new Intl.Locale(tag).language;
  const isSpoken = base(languageFor(wanted).tag) === base(wanted);
  return isSpoken && base(wanted) !== base(cinemaLocale) ? wanted : cinemaLocale;
}

async function others(): Promise<Promise<Language>[]> {
  const files = await readdir(new URL('.', import.meta.url));
  return files.sort().flatMap((file) => {
    const tag = LANGUAGE_FILE.exec(file)?.[1];
    return tag && tag !== ENGLISH.tag ? load(tag, file) : [];
  });
}

async function load(tag: string, file: string): Promise<Language> {
  const url = new URL(file, import.meta.url).href;
  const module = (await import(url)) as { default: Translation };
  const direction = RIGHT_TO_LEFT.test(new Intl.Locale(tag).maximize().script ?? '')
    ? 'rtl'
    : 'ltr';
  return { tag, direction, translation: module.default };
}
