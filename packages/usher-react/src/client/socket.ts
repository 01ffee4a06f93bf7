import { CloseCode, createClient, type Client } from 'graphql-ws/client';
import type { Credentials } from './credentials.ts';
import { onWake } from './retry.ts';
import { errorOf, unreachable, UsherError, type ResponseError } from './usher-error.ts';

const PING_EVERY_MS = 15_000;
const ANSWER_WITHIN_MS = 8000;

/** One lazy connection for all subscriptions, which notices when it has silently died. */
export class Socket {
  #client: Client | undefined;
  #token: string | undefined;

  constructor(
    private readonly url: string,
    private readonly credentials: Credentials,
  ) {}

  /** One attempt at a subscription. It resolves when the server or `signal` ends it. */
  stream(
    payload: { query: string; variables: Record<string, unknown> },
    next: (data: unknown) => void,
    signal: AbortSignal,
  ): Promise<void> {
    const client = (this.#client ??= this.#open());
    let stop = (): void => undefined;
    return new Promise<void>((resolve, reject) => {
      stop = client.subscribe(payload, {
        next: ({ data, errors }) => (errors?.[0] ? reject(errorOf(errors[0])) : next(data)),
        error: (cause) => reject(failureOf(cause)),
        complete: resolve,
      });
      signal.addEventListener('abort', stop);
    }).finally(() => {
      signal.removeEventListener('abort', stop);
      stop();
    });
  }

  /** A connection's credentials are fixed, so new ones need a new connection. */
  async signInAgain(): Promise<boolean> {
    const rejected = this.#token;
    if ((await this.credentials.replace(rejected)) === rejected) return false;
    this.#client?.terminate();
    return true;
  }

  #open(): Client {
    const url = new URL(this.url, location.href);
    url.protocol = url.protocol.replace('http', 'ws');
    let connection = new AbortController();
    let watchdog: number | undefined;
    const expectAnswer = (): void => {
      watchdog ??= window.setTimeout(() => client.terminate(), ANSWER_WITHIN_MS);
    };
    const answered = (): void => {
      clearTimeout(watchdog);
      watchdog = undefined;
    };

    const client = createClient({
      url: url.href,
      // graphql-ws stops retrying at some close codes and any GraphQL error, so we retry instead.
      retryAttempts: 0,
      keepAlive: PING_EVERY_MS,
      lazyCloseTimeout: 1000,
      connectionParams: async () => {
        this.#token = await this.credentials.current();
        return this.#token ? { authorization: `Bearer ${this.#token}` } : {};
      },
      on: {
        connecting: expectAnswer,
        message: answered,
        ping: (received) => received || expectAnswer(),
        connected(socket) {
          const { signal } = (connection = new AbortController());
          addEventListener('offline', () => client.terminate(), { signal });
          // Ping on waking, since after the device has slept a dead socket still looks open.
          onWake(() => {
            (socket as WebSocket).send('{"type":"ping"}');
            expectAnswer();
          }, signal);
        },
        closed() {
          answered();
          connection.abort();
        },
      },
    });
    return client;
  }
}

function failureOf(cause: unknown): UsherError {
  if (Array.isArray(cause)) return errorOf(cause[0] as ResponseError);
  return cause instanceof CloseEvent && cause.code === CloseCode.Forbidden.valueOf()
    ? new UsherError('UNAUTHENTICATED', 'The token was not accepted.')
    : unreachable(cause);
}
