import type { Credentials } from './credentials.ts';
import { post, type TypedDocument } from './post.ts';
import { backOff, isTransient } from './retry.ts';
import { Socket } from './socket.ts';
import { hasCode, type UsherError } from './usher-error.ts';

export type { TypedDocument };

export interface Observer<Data> {
  next(data: Data): void;
  /** The stream broke, and is being opened again. */
  interrupted?(): void;
  /** The stream was refused, and has ended. */
  error?(error: UsherError): void;
}

export interface UsherClient {
  /** Resolves with the data, or rejects with an `UsherError`. */
  request: <Data, Variables>(
    document: TypedDocument<Data, Variables>,
    variables?: NoInfer<Variables>,
  ) => Promise<Data>;
  /** Reconnects for as long as it takes. Returns the function that ends it. */
  subscribe: <Data, Variables extends Record<string, unknown>>(
    document: TypedDocument<Data, Variables>,
    variables: NoInfer<Variables>,
    observer: Observer<Data>,
  ) => () => void;
  /** The customer's token, for your own server to act as them. A visitor becomes a guest for it. */
  getToken: () => Promise<string>;
}

/** Gives the BCP 47 tag of the customer's language, if they have one. */
export type Reader = () => string | undefined;

/** An operation that declares `$readerLanguage` is given the reader's, for `message(language:)`. */
export function createClient(url: string, credentials: Credentials, reader?: Reader): UsherClient {
  const socket = new Socket(url, credentials);
  return {
    async request(document, given) {
      const readerLanguage = document.toString().includes('$readerLanguage') && reader?.();
      const variables = readerLanguage ? ({ readerLanguage, ...given } as typeof given) : given;
      let token = await credentials.current();
      if (/^\s*mutation\b/m.test(document.toString())) token ??= await credentials.replace(token);
      try {
        return await post(url, token, document, variables);
      } catch (error) {
        if (!hasCode(error, 'UNAUTHENTICATED')) throw error;
        const fresh = await credentials.replace(token);
        if (fresh === token) throw error;
        return post(url, fresh, document, variables);
      }
    },
    getToken: async () => (await credentials.current()) ?? credentials.replace(undefined),
    subscribe(document, variables, observer) {
      const subscription = new AbortController();
      const payload = { query: document.toString(), variables };
      void follow(socket, payload, observer, subscription.signal);
      return () => subscription.abort();
    },
  };
}

async function follow<Data>(
  socket: Socket,
  payload: Parameters<Socket['stream']>[0],
  observer: Observer<Data>,
  signal: AbortSignal,
): Promise<void> {
  const isWanted = (): boolean => !signal.aborted;
  let failures = 0;
  function next(data: unknown): void {
    failures = 0;
    if (isWanted()) observer.next(data as Data);
  }

  while (isWanted()) {
    try {
      await socket.stream(payload, next, signal);
      return;
    } catch (error) {
      const mayPass = hasCode(error, 'UNAUTHENTICATED')
        ? await socket.signInAgain().catch(isTransient)
        : isTransient(error) || hasCode(error, 'INTERNAL_SERVER_ERROR');
      if (!isWanted()) return;
      if (!mayPass) return observer.error?.(error as UsherError);
      observer.interrupted?.();
      await backOff(failures++);
    }
  }
}
