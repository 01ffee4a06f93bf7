import { useSyncExternalStore } from 'react';

function subscribe(onChange: () => void): () => void {
  addEventListener('storage', onChange);
  return () => removeEventListener('storage', onChange);
}

const keyOf = (name: string): string => `usher:staff:${name}`;

export function readStored(name: string): string | null {
  return localStorage.getItem(keyOf(name));
}

/** A text that outlasts a reload and is the same in every tab. */
export function useStored(name: string): [string | null, (text: string | null) => void] {
  const key = keyOf(name);
  function store(text: string | null): void {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    // The browser sends this event only to other tabs, so tell this one too.
    dispatchEvent(new Event('storage'));
  }
  return [useSyncExternalStore(subscribe, () => readStored(name)), store];
}
