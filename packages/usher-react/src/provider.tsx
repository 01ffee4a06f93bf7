import { createContext, useContext, useInsertionEffect, useMemo, useRef } from 'react';
import type { ReactElement, ReactNode } from 'react';
import { createClient, type UsherClient } from './client/client.ts';
import { GuestCredentials, hostCredentials } from './client/credentials.ts';
import type { Credentials, TokenSource } from './client/credentials.ts';
import { HoldRequests } from './hold/hold-requests.ts';
import { HoldStore } from './hold/hold-store.ts';
import { ENGLISH, WordingContext, type Messages } from './messages.ts';
import { RouterContext, type Router } from './router.ts';
import { SeatMapStore } from './seats/seat-map-store.ts';

interface ShowStores {
  readonly seatMap: SeatMapStore;
  readonly hold: HoldStore;
}

interface Session {
  readonly url: string;
  readonly client: UsherClient;
  storesOf(showId: string): ShowStores;
}

export interface UsherProviderProps {
  /** Usher's GraphQL endpoint, such as `https://tickets.example.com/graphql`. */
  readonly url: string;
  /** A token or key, or a function that gives the present one. Without it, a guest's. */
  readonly token?: string | TokenSource;
  /** The locale for money and dates. By default the cinema's. */
  readonly locale?: string;
  readonly messages?: Partial<Messages>;
  /** Ties links, such as a showtime's, to your own pages. */
  readonly router?: Router;
  readonly children?: ReactNode;
}

const NO_ROUTER: Router = {};

const SessionContext = createContext<Session | null>(null);

export function UsherProvider(props: UsherProviderProps): ReactElement {
  const { url, token, locale, messages, router = NO_ROUTER, children } = props;
  const source = useTokenSource(token);
  const guest = useMemo(() => new GuestCredentials(url), [url]);
  const session = useMemo(
    () => createSession(url, source ? hostCredentials(source, guest) : guest),
    [url, source, guest],
  );
  const wording = useMemo(
    () => ({ locale, messages: { ...ENGLISH, ...messages } }),
    [locale, messages],
  );
  return (
    <SessionContext.Provider value={session}>
      <WordingContext.Provider value={wording}>
        <RouterContext.Provider value={router}>{children}</RouterContext.Provider>
      </WordingContext.Provider>
    </SessionContext.Provider>
  );
}

/** The client, for operations of your own as the same customer. */
export function useUsher(): UsherClient {
  return useSession().client;
}

export function useUsherUrl(): string {
  return useSession().url;
}

export function useShowStores(showId: string): ShowStores {
  return useSession().storesOf(showId);
}

function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error('This needs an <UsherProvider> above it.');
  return session;
}

/** An inline function is new at each render, and must not start a new session each time. */
function useTokenSource(token: UsherProviderProps['token']): TokenSource | undefined {
  const latest = useRef<TokenSource>(() => '');
  // An insertion effect runs before any effect of a child, which may already ask for the token.
  useInsertionEffect(() => {
    if (typeof token === 'function') latest.current = token;
  });
  const kind = typeof token === 'function' || token;
  return useMemo(() => {
    if (kind === true) return () => latest.current();
    return kind ? () => kind : undefined;
  }, [kind]);
}

function createSession(url: string, credentials: Credentials): Session {
  const client = createClient(url, credentials);
  const shows = new Map<string, ShowStores>();
  return {
    url,
    client,
    storesOf(showId) {
      const known = shows.get(showId);
      if (known) return known;
      const seatMap = new SeatMapStore(client, showId);
      const hold = new HoldStore(new HoldRequests(client, credentials, showId), seatMap);
      shows.set(showId, { seatMap, hold });
      return { seatMap, hold };
    },
  };
}
