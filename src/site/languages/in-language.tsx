import { type ReactNode, useLayoutEffect } from 'react';
import { useWording } from '../../ui/wording.ts';

/** Waits for the reader's language, so that the page does not flash in English. */
export function InLanguage({ children }: { children: ReactNode }): ReactNode {
  const { language } = useWording();
  useLayoutEffect(() => {
    if (!language) return;
    document.documentElement.lang = language.tag;
    document.documentElement.dir = language.direction;
  }, [language]);

  return language && children;
}
