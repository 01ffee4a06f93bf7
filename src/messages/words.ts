import { IntlMessageFormat } from 'intl-messageformat';
import type { Cause } from '../domain/cause.ts';
import type { Reason } from '../domain/reason.ts';
import type { Refusal } from '../domain/refusal.ts';
import { en, type Section } from './en.ts';
import { ENGLISH, languageFor } from './languages.ts';

type Value = string | number | boolean;
type Values = Readonly<Record<string, Value | readonly string[]>>;

/** Gives a section's message in one language, with its values filled in. */
export type Say<S extends Section> = (
  key: keyof (typeof en)[S] & string,
  values?: Values,
) => string;

interface Wording {
  /** Leaves out what only a program understands: ids, and the name of a field. */
  readonly plain?: boolean;
  readonly language?: string | null;
}

/** Each message is parsed only once, since in a rush most answers are refusals. */
const formatters = new Map<string, (values: Values) => string>();

/** A message that the language lacks is given in English. */
export function wordsOf<S extends Section>(section: S, language?: string | null): Say<S> {
  const { tag, translation } = languageFor(language);
  const own: Readonly<Record<string, string | undefined>> = translation[section] ?? {};
  const english: Readonly<Record<string, string | undefined>> = en[section];
  return (key, values = {}) => {
    const name = `${tag} ${section} ${key}`;
    const format =
      formatters.get(name) ??
      formatterOf(own[key] ?? english[key] ?? key, own[key] ? tag : ENGLISH.tag);
    formatters.set(name, format);
    return format(values);
  };
}

export function wordRefusal(
  { code, values = {} }: { readonly code: Refusal['code']; readonly values?: object },
  { plain = false, language }: Wording = {},
): string {
  const { cause, ...rest } = values as Values & { readonly cause?: Cause };
  return wordsOf('refusals', language)(code, {
    ...rest,
    ...(cause !== undefined && { cause: wordCause(cause, language) }),
    plain,
    showsId: !plain && 'id' in values,
  });
}

export function wordCause(cause: Cause, language?: string | null): string {
  return typeof cause === 'string' ? cause : wordsOf('causes', language)(cause.code, cause);
}

export function wordReason(reason: Reason, language?: string | null): string {
  return typeof reason === 'string' ? reason : wordsOf('reasons', language)(reason.code, reason);
}

function formatterOf(message: string, tag: string): (values: Values) => string {
  // Usher's English is British, which has no comma before a list's "and".
  const locale = tag === ENGLISH.tag ? 'en-GB' : tag;
  const icu = new IntlMessageFormat(message, locale, undefined, { ignoreTag: true });
  const list = new Intl.ListFormat(locale);
  // ICU has no lists, so `seats` becomes "A1 and A2", and its length becomes `seatsCount`.
  const plain = ([name, value]: [string, Values[string]]): [string, Value][] =>
    typeof value === 'object'
      ? [
          [name, list.format(value)],
          [`${name}Count`, value.length],
        ]
      : [[name, value]];
  return (values) =>
    icu.format(Object.fromEntries(Object.entries(values).flatMap(plain))) as string;
}
