import { useEffect, useMemo, useState } from 'react';
import { persist } from '../client/retry.ts';
import { baseOf, english, loadLanguage, validTags, type Language } from './language.ts';

/**
 * The reader's language: null while the first is loading, and undefined if none is given. One that
 * cannot be loaded is English.
 */
export function useLanguage(
  url: string,
  given?: string | readonly string[],
): Language | null | undefined {
  // The tags are compared as text, since an inline array is new at each render.
  const key = validTags(given).join();
  const preferred = useMemo(() => (key ? key.split(',') : []), [key]);
  const builtIn = useMemo(() => english(preferred), [preferred]);
  const isEnglish = baseOf(preferred[0] ?? 'en') === 'en';
  const [loaded, setLoaded] = useState<Language | null>(null);

  useEffect(() => {
    if (isEnglish) {
      setLoaded(builtIn);
      return;
    }
    const wanted = new AbortController();
    const settle = (language: Language): void => {
      if (!wanted.signal.aborted) setLoaded(language);
    };
    const fallBack = (): void => settle(builtIn);
    persist(() => loadLanguage(url, preferred), wanted.signal, fallBack).then(settle, fallBack);
    return () => wanted.abort();
  }, [url, preferred, builtIn, isEnglish]);

  if (given === undefined) return undefined;
  return isEnglish ? builtIn : loaded;
}
