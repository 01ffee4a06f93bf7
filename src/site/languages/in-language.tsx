import { type ReactNode, use, useLayoutEffect } from 'react';
import { WordingContext } from '../../ui/wording.ts';
import { useSiteMessages } from '../messages.ts';

/** Waits for the reader's language, so that the page does not flash in English. */
export function InLanguage({ children }: { children: ReactNode }): ReactNode {
  const wording = use(WordingContext);
  const { language } = wording;
  useLayoutEffect(() => {
    if (!language) return;
    document.documentElement.lang = language.tag;
    document.documentElement.dir = language.direction;
  }, [language]);

  // This site serves only guests, so customers with an account are sent to the cinema's own site.
  const messages = { ...wording.messages, signIn: useSiteMessages().signInElsewhere };
  return language && <WordingContext value={{ ...wording, messages }}>{children}</WordingContext>;
}
