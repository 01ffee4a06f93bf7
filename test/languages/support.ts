import { IntlMessageFormat } from 'intl-messageformat';
import { languageOf, LANGUAGES } from '../../src/messages/languages.ts';

const LITERAL = 0;

/** Adds a language to the nodes in this process, as its file would. Returns how to remove it. */
export function addLanguage(tag: string, translation: object) {
  LANGUAGES.push(languageOf(tag, translation));
  return () => void LANGUAGES.pop();
}

/** The names of the values that an ICU message uses. */
export function namesIn(message: string): string[] {
  const within = (parts) =>
    parts.flatMap(({ type, value, options = {} }) => [
      ...(type === LITERAL || value === undefined ? [] : [value]),
      ...Object.values(options).flatMap((option) => within(option.value)),
    ]);
  return within(new IntlMessageFormat(message, 'en', undefined, { ignoreTag: true }).getAst());
}
