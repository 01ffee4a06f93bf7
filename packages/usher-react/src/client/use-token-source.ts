import { useEffect, useInsertionEffect, useMemo, useReducer, useRef } from 'react';
import { forgetTyped } from '../checkout/use-typed.ts';
import type { TokenSource } from './credentials.ts';

/**
 * The provider's `token` as a function, which is a new one whenever the customer is. So an inline
 * function or a refreshed token keeps the session, and another customer never sees the last one's.
 */
export function useTokenSource(props: {
  readonly token?: string | null | TokenSource;
}): TokenSource | undefined {
  const { token } = props;
  const latest = useRef<TokenSource>(() => null);
  // An insertion effect runs before any effect of a child, which may already ask for the token.
  useInsertionEffect(() => {
    if (typeof token === 'function') latest.current = token;
  });
  const customer = useRef<string | null | undefined>(undefined);
  const [changes, countChange] = useReducer((count: number) => count + 1, 0);

  /** Whether the token is another customer's than the last. The first is nobody else's. */
  function isNewCustomer(present: string | null | undefined): boolean {
    const before = customer.current;
    customer.current = present ? customerOf(present) : null;
    if (before === undefined || before === customer.current) return false;
    // A guest who signs in is the same person, and keeps what they typed.
    if (before !== null) forgetTyped();
    return true;
  }

  const kind = typeof token === 'function' || token;
  const source = useMemo(() => {
    if (kind !== true) return kind ? () => kind : undefined;
    return async () => {
      const present = await latest.current();
      if (isNewCustomer(present)) countChange();
      return present;
    };
  }, [kind, changes]);

  // An app renders when its user changes, so each of its renders asks. A request reports a failure.
  useEffect(() => {
    if (typeof token === 'function') Promise.resolve(source?.()).catch(() => undefined);
    else isNewCustomer(token);
  }, [props]);
  return source;
}

/** A JWT's subject, which a refreshed token shares. Any other token stands for itself. */
function customerOf(token: string): string {
  try {
    const payload = token.split('.')[1]?.replaceAll('-', '+').replaceAll('_', '/');
    return (JSON.parse(atob(payload ?? '')) as { sub?: string }).sub ?? token;
  } catch {
    return token;
  }
}
