import { readdirSync, readFileSync } from 'node:fs';
import { en, type Translation } from './en.ts';

export interface Language {
  /** The BCP 47 tag that its file is named after. */
  readonly tag: string;
  /** Its own name for itself. */
  readonly name: string;
  readonly direction: 'ltr' | 'rtl';
  readonly translation: Translation;
}

const FOLDER = new URL('.', import.meta.url);
const RIGHT_TO_LEFT = /^(Adlm|Arab|Hebr|Nkoo|Rohg|Syrc|Thaa)$/;

export const ENGLISH: Language = languageOf('en', en);

/** English, and each JSON file beside this one, so that a new language needs no listing. */
export const LANGUAGES: readonly Language[] = [
  ENGLISH,
  ...readdirSync(FOLDER)
    .filter((file) => file.endsWith('.json'))
    .sort()
    .map(load),
];

/** The language for a tag: de-AT gets German, and a tag that Usher lacks gets English. */
export function languageFor(wanted: string | null | undefined): Language {
  return firstLanguageOf(wanted ? [wanted] : []);
}

export function firstLanguageOf(preferred: readonly string[]): Language {
  for (const wanted of preferred) {
    const tag = `${wanted.trim().toLowerCase().replaceAll('_', '-')}-`;
    const matches = LANGUAGES.filter((each) => tag.startsWith(`${each.tag.toLowerCase()}-`));
    const [closest] = matches.sort((a, b) => b.tag.length - a.tag.length);
    if (closest) return closest;
  }
  return ENGLISH;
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

export function languageOf(tag: string, translation: Translation): Language {
  const name = new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? tag;
  const { script = '' } = new Intl.Locale(tag).maximize();
  return {
    tag,
    name: name.charAt(0).toLocaleUpperCase(tag) + name.slice(1),
    direction: RIGHT_TO_LEFT.test(script) ? 'rtl' : 'ltr',
    translation,
  };
}

function load(file: string): Language {
  const translation = JSON.parse(readFileSync(new URL(file, FOLDER), 'utf8')) as Translation;
  return languageOf(file.replace(/\.json$/, ''), translation);
}
