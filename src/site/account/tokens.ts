import { useSyncExternalStore } from 'react';
import { useLocation } from 'wouter';
import { Saved } from '../../ui/saved.ts';

const account = new Saved('usher-site:account');
const listeners = new Set<() => void>();

/** The token of whoever is buying on this page. Null for this browser's own guest. */
export function useSiteToken(): string | null {
  const [path] = useLocation();
  return useSyncExternalStore(subscribe, () => savedFor(path).read());
}

export function useIsSignedIn(): boolean {
  return useSyncExternalStore(subscribe, () => account.read() !== null);
}

export function signIn(token: string): void {
  account.write(token);
  announce();
}

/** Signs out, or ends the hand-off that this page uses. */
export function forgetToken(): void {
  savedFor(location.pathname).forget();
  announce();
}

/** Takes a hand-off's token out of the address, which the payment provider will be told. */
export function acceptHandOff(): void {
  const { pathname, search, hash } = location;
  if (!pathname.startsWith('/checkout/') || !/^#[\w-]+\.[\w-]+\.[\w-]+$/.test(hash)) return;
  handOffFor(pathname)?.write(hash.slice(1));
  history.replaceState(history.state, '', pathname + search);
}

function savedFor(path: string): Saved {
  const handOff = handOffFor(path);
  return handOff?.read() ? handOff : account;
}

/** A hand-off serves one show in one tab. A hold's id begins with its show's. */
function handOffFor(path: string): Saved | null {
  const showId = /^\/(?:shows|checkout)\/(\w+)/.exec(path)?.[1];
  return showId ? new Saved(`usher-site:hand-off:${showId}`, 'sessionStorage') : null;
}

function announce(): void {
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  // Another tab may sign in or out.
  addEventListener('storage', listener);
  return () => {
    listeners.delete(listener);
    removeEventListener('storage', listener);
  };
}
