import { useSyncExternalStore } from 'react';
import { withStorage } from '../storage.ts';

const CHOSEN = 'usher-site:language';

const listeners = new Set<() => void>();
let preferred = withBrowsers(withStorage(() => localStorage.getItem(CHOSEN)));

/** The language that the customer chose here, if any, and then their browser's. */
export function usePreferredLanguages(): readonly string[] {
  return useSyncExternalStore(subscribe, () => preferred);
}

export function chooseLanguage(tag: string): void {
  withStorage(() => localStorage.setItem(CHOSEN, tag));
  preferred = withBrowsers(tag);
  for (const listener of listeners) listener();
}

/** A link may choose with `?lang=de`. It is taken out, or a reload would undo a later choice. */
export function chooseLanguageFromAddress(): void {
  const address = new URL(location.href);
  const tag = address.searchParams.get('lang');
  if (!tag) return;
  chooseLanguage(tag);
  address.searchParams.delete('lang');
  history.replaceState(history.state, '', address);
}

function withBrowsers(chosen: string | null | undefined): readonly string[] {
  if (!chosen) return navigator.languages;
  // The browser's own form of the language comes first, since it has the reader's region.
  const regional = navigator.languages.filter((tag) => tag.startsWith(`${chosen}-`));
  return [...regional, chosen, ...navigator.languages];
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
