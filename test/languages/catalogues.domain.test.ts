import { describe, expect, onTestFinished, test } from 'vitest';
import { translator, VALUES_IN_ORDER } from '../../packages/usher-react/src/languages/translate.ts';
import { ENGLISH } from '../../packages/usher-react/src/messages.ts';
import { en } from '../../src/messages/en.ts';
import { languageFor, LANGUAGES, localeFor } from '../../src/messages/languages.ts';
import { wordsOf } from '../../src/messages/words.ts';
import { SITE } from '../../src/site/messages.ts';
import { addLanguage, namesIn } from './support.ts';

const flat = (sections) =>
  Object.fromEntries(
    Object.entries(sections).flatMap(([section, messages]) =>
      Object.entries(messages).map(([key, message]) => [`${section}.${key}`, message]),
    ),
  );

/** A list's length comes with the list, and not every language needs it. */
const tidy = (names: string[]) => [...new Set(names.map((it) => it.replace(/Count$/, '')))].sort();

/** The values that a browser's message is given, learnt by watching its English read them. */
function valuesOfFunction(key: string, message) {
  if (key in VALUES_IN_ORDER) return Object.keys(VALUES_IN_ORDER[key]([], []));
  const read: string[] = [];
  message(new Proxy({}, { get: (_, name: string) => (read.push(name), []) }));
  return read;
}

function valuesOf(path: string) {
  const message = english[path];
  if (typeof message === 'string') return tidy(namesIn(message));
  return tidy(valuesOfFunction(path.split('.')[1], message));
}

const english = flat({ ...en, library: ENGLISH, site: SITE });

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
      // English has the names of the attributes elsewhere, and so never reads which one it is.
      const more = key === 'library.showAttribute' ? ['attribute'] : [];
      expect(tidy(namesIn(own[key])), key).toEqual([...more, ...valuesOf(key)]);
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

test('a message that a language lacks, or cannot fill in, is English', () => {
  const library = {
    total: 'Suma',
    seatCount: '{count, plural, one {# miejsce} few {# miejsca} other {# miejsc}}',
    pay: '{unknown}',
  };
  const messages = translator('pl', JSON.stringify({ library }))('library', ENGLISH);
  expect([1, 2, 5].map(messages.seatCount)).toEqual(['1 miejsce', '2 miejsca', '5 miejsc']);
  expect([messages.total, messages.checkout, messages.pay({ total: '£1' })]).toEqual([
    'Suma',
    'Continue',
    'Pay £1',
  ]);

  onTestFinished(addLanguage('pl', { refusals: { SHOW_CANCELED: 'Seans jest odwołany.' } }));
  const say = wordsOf('refusals', 'pl');
  expect(say('SHOW_CANCELED')).toBe('Seans jest odwołany.');
  expect(say('SEATS_UNAVAILABLE', { seats: ['A1', 'A2'] })).toBe(
    'Seats A1 and A2 are no longer available.',
  );
});
