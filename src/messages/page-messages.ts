import { IntlMessageFormat } from 'intl-messageformat';
import type { Language } from './languages.ts';

const known = new WeakMap<Language, string>();

/** The browser's messages as JSON, already parsed, since the ICU parser is 8 kB of a page's script. */
export function pageMessagesOf(language: Language): string {
  const { library, site } = language.translation;
  const parse = (icu: string): unknown =>
    new IntlMessageFormat(icu, language.tag, undefined, { ignoreTag: true }).getAst();
  const parsed = (section: Readonly<Record<string, string>> = {}): object =>
    Object.fromEntries(Object.entries(section).map(([key, icu]) => [key, parse(icu)]));
  const json =
    known.get(language) ?? JSON.stringify({ library: parsed(library), site: parsed(site) });
  known.set(language, json);
  return json;
}
