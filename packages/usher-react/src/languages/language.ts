import { errorOf, unreachable, type ResponseError } from '../client/usher-error.ts';
import { PageLanguageDocument, type PageLanguageQuery } from '../generated/operations.ts';

const TIMEOUT_MS = 5000;
const LONGEST_TAG = 35;

/** Gives a section's English messages in another language. What that lacks stays English. */
export type Translate = <Messages extends object>(section: string, english: Messages) => Messages;

export interface Language {
  /** The BCP 47 tag of the words, such as `de`. */
  readonly tag: string;
  readonly direction: 'ltr' | 'rtl';
  /** The reader's own tag for it, such as `de-CH`. Undefined if they did not ask for it. */
  readonly reader?: string;
  readonly translate: Translate;
}

interface Answer {
  readonly data?: PageLanguageQuery;
  readonly errors?: ResponseError[];
}

export function baseOf(tag: string): string {
  return new Intl.Locale(tag).language;
}

/** The tags that Intl and the server accept. A CMS may write `de_DE`, and a page anything at all. */
export function validTags(given: string | readonly string[] = []): string[] {
  return [given].flat().flatMap((tag) => {
    try {
      const { baseName, language } = new Intl.Locale(tag.trim().replaceAll('_', '-'));
      return language.length <= 3 && baseName.length <= LONGEST_TAG ? baseName : [];
    } catch {
      return [];
    }
  });
}

/** English, which is built in. */
export function english(preferred: readonly string[]): Language {
  const reader = preferred.find((tag) => baseOf(tag) === 'en');
  return { tag: 'en', direction: 'ltr', reader, translate: (_, messages) => messages };
}

/** The first of the reader's languages that the server has. */
export async function loadLanguage(url: string, preferred: string[]): Promise<Language> {
  const [{ data, errors }, { translator }] = await Promise.all([
    ask(url, preferred),
    import('./translate.ts'),
  ]).catch((cause: unknown) => Promise.reject(unreachable(cause)));
  if (!data) throw errors?.[0] ? errorOf(errors[0]) : unreachable(null);
  const { tag, isRightToLeft, pageMessages } = data.language;
  return {
    tag,
    direction: isRightToLeft ? 'rtl' : 'ltr',
    reader: preferred.find((wanted) => baseOf(wanted) === baseOf(tag)),
    translate: translator(tag, pageMessages),
  };
}

/** By GET and without a token, so that the answer is compressed and can be cached. */
async function ask(url: string, preferred: string[]): Promise<Answer> {
  const address = new URL(url, location.href);
  address.searchParams.set('query', PageLanguageDocument.toString());
  address.searchParams.set('variables', JSON.stringify({ preferred }));
  const response = await fetch(address, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  return response.json() as Promise<Answer>;
}
