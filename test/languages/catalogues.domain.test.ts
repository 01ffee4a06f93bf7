import { IntlMessageFormat } from 'intl-messageformat';
import { describe, expect, test } from 'vitest';
import { en } from '../../src/messages/en.ts';
import { languageFor, LANGUAGES, localeFor } from '../../src/messages/languages.ts';

const flat = (sections): Record<string, string> =>
  Object.fromEntries(
    Object.entries(sections).flatMap(([section, messages]) =>
      Object.entries(messages).map(([key, message]) => [`${section}.${key}`, message]),
    ),
  );

function valuesOf(message: string) {
  const namesIn = (parts) =>
    parts.flatMap(({ type, value, options = {}, children = [] }) => [
      ...(type === 0 || value === undefined ? [] : [value]),
      ...Object.values(options).flatMap((option) => namesIn(option.value)),
      ...namesIn(children),
    ]);
  // A list's length comes with the list, and not every language needs it.
  const names = namesIn(new IntlMessageFormat(message, 'en').getAst());
  return [...new Set(names.map((name) => name.replace(/Count$/, '')))].sort();
}

const english = flat(en);

test('each file named after a language is found', () => {
  expect(LANGUAGES.map(({ tag }) => tag)).toEqual(expect.arrayContaining(['en', 'de', 'es', 'fr']));
});

describe.each(LANGUAGES.slice(1))('$tag', ({ translation }) => {
  const own = flat(translation);

  test('has every key of English, and no other', () => {
    const missing = Object.keys(english).filter((key) => !(key in own));
    const unknown = Object.keys(own).filter((key) => !(key in english));
    expect({ missing, unknown }).toEqual({ missing: [], unknown: [] });
  });

  test('uses the same values as English', () => {
    for (const key of Object.keys(own).filter((key) => key in english)) {
      expect(valuesOf(own[key]), key).toEqual(valuesOf(english[key]));
    }
  });
});

test.each([
  ['de', 'de'],
  ['DE-at', 'de'],
  ['fr_CA', 'fr'],
  ['es-419', 'es'],
  ['den', 'en'],
  ['ja', 'en'],
  ['not a tag', 'en'],
  ['', 'en'],
  [null, 'en'],
])('%s is answered in %s', (wanted, tag) => {
  expect(languageFor(wanted).tag).toBe(tag);
});

test.each([
  [null, 'de-DE', 'de-DE'],
  ['en-US', 'en-GB', 'en-GB'],
  ['de', 'de-CH', 'de-CH'],
  ['fr-CH', 'de-CH', 'fr-CH'],
  ['ja', 'en-GB', 'en-GB'],
])('a reader of %s at a cinema in %s gets dates and money as in %s', (wanted, cinema, locale) => {
  expect(localeFor(wanted, cinema)).toBe(locale);
});
