import { useState } from 'react';
import { type UsherClient, useUsher } from 'usher-react';

/**
 * In memory and for one sign-in, because a customer's name must not stay in a shared browser's
 * address or history. The history only marks the entry to which the text belongs.
 */
const lastTyped = new WeakMap<UsherClient, string>();
const SEARCHED = 'searched';

/** What is in the search box. Going Back to the page brings it back. */
export function useTypedSearch(): [string, (text: string) => void] {
  const usher = useUsher();
  const [typed, setTyped] = useState(
    history.state === SEARCHED ? (lastTyped.get(usher) ?? '') : '',
  );
  function type(text: string): void {
    if (history.state !== SEARCHED) history.replaceState(SEARCHED, '');
    lastTyped.set(usher, text);
    setTyped(text);
  }
  return [typed, type];
}
