import { createContext, useContext, useInsertionEffect, useMemo, useRef } from 'react';
import type { ReactElement, ReactNode } from 'react';
import { createClient, type Reader, type UsherClient } from './client/client.ts';
import { GuestCredentials, hostCredentials } from './client/credentials.ts';
import type { Credentials, TokenSource } from './client/credentials.ts';
import { useTokenSource } from './client/use-token-source.ts';
import { HoldRequests } from './hold/hold-requests.ts';
import { HoldStore } from './hold/hold-store.ts';
import type { Language } from './languages/language.ts';
import { useLanguage } from './languages/use-language.ts';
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
  /** A token or key, or a function that gives the present one. With none, a guest's. */
  readonly token?: string | null | TokenSource;
  /** A BCP 47 tag, or several with the most wanted first, as `navigator.languages`. By default English. */
  readonly language?: string | readonly string[];
  /** The locale for money and dates. By default the cinema's, or `language` if that is another. */
  readonly locale?: string;
  readonly messages?: Partial<Messages>;
  /** Ties links, such as a showtime's, to your own pages. */
  readonly router?: Router;
  readonly children?: ReactNode;
}

const NO_ROUTER: Router = {};

const SessionContext = createContext<Session | null>(null);

export function UsherProvider(props: UsherProviderProps): ReactElement {
  const { url, locale, messages, router = NO_ROUTER, children } = props;
  const source = useTokenSource(props);
  const language = useLanguage(url, props.language);
  const reader = useReader(language);
  const guest = GuestCredentials.at(url);
  const session = useMemo(
    () => createSession(url, source ? hostCredentials(source, guest) : guest, reader),
    [url, source, guest, reader],
  );
  const own = useMemo(() => language?.translate('library', ENGLISH) ?? ENGLISH, [language]);
  const wording = useMemo(
    () => ({ locale, language, messages: { ...own, ...messages } }),
    [locale, language, own, messages],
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

/** Reads the present language, so that choosing another keeps the session and its hold. */
function useReader(language: Language | null | undefined): Reader {
  const latest = useRef<string | undefined>(undefined);
  useInsertionEffect(() => {
    latest.current = language?.reader;
  });
  return useMemo(() => () => latest.current, []);
}

function createSession(url: string, credentials: Credentials, reader: Reader): Session {
  const client = createClient(url, credentials, reader);
  const shows = new Map<string, ShowStores>();
  return {
    url,
    client,
    storesOf(showId) {
      const known = shows.get(showId);
      if (known) return known;
      const seatMap = new SeatMapStore(client, showId);
      const hold = new HoldStore(new HoldRequests(client, credentials, showId, reader), seatMap);
      shows.set(showId, { seatMap, hold });
      return { seatMap, hold };
    },
  };
}
