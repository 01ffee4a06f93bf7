import { createClient } from 'graphql-ws';
import WebSocket from 'ws';

const SEAT_MAP = `subscription SeatMap($showId: ID!) {
  seatMap(showId: $showId) { kind version availableSeatCount seats { id label status } }
}`;
const PATIENCE_MS = 15_000;

/** The GraphQL errors that ended a stream. */
export class StreamError extends Error {
  constructor(readonly errors) {
    super(errors[0].message);
  }

  get code() {
    return this.errors[0].extensions?.code;
  }
}

/** A graphql-ws client that does not reconnect. `url` is the server's, with or without /graphql. */
export function connect(url: string, token?: string, options = {}) {
  return createClient({
    url: new URL('/graphql', url).href.replace(/^http/, 'ws'),
    webSocketImpl: WebSocket,
    connectionParams: token ? { authorization: `Bearer ${token}` } : {},
    retryAttempts: 0,
    ...options,
  });
}

function overSocket(url, token, operation, sink) {
  const client = connect(url, token);
  client.subscribe(operation, {
    ...sink,
    error: (cause) =>
      sink.error(
        Array.isArray(cause)
          ? new StreamError(cause)
          : new Error(`The socket closed with ${cause.code ?? cause.message}`),
      ),
  });
  return () => Promise.resolve(client.dispose()).catch(() => undefined);
}

function overSse(url, token, operation, sink) {
  const abort = new AbortController();
  async function read() {
    const response = await fetch(new URL('/graphql', url), {
      method: 'POST',
      headers: {
        accept: 'text/event-stream',
        'content-type': 'application/json',
        ...(token && { authorization: `Bearer ${token}` }),
      },
      body: JSON.stringify(operation),
      signal: abort.signal,
    });
    let unread = '';
    for await (const text of response.body.pipeThrough(new TextDecoderStream())) {
      const events = (unread + text).split('\n\n');
      unread = events.pop();
      for (const event of events) {
        if (event.startsWith('event: complete')) return sink.complete();
        if (event.startsWith('event: next')) sink.next(JSON.parse(/^data: (.*)/m.exec(event)[1]));
      }
    }
    throw new Error('The stream was cut');
  }
  read().catch(sink.error);
  return async () => abort.abort();
}

export const TRANSPORTS = { ws: overSocket, sse: overSse };

interface Options {
  transport?: keyof typeof TRANSPORTS;
  token?: string;
  /** In place of the usual subscription. It takes `$showId` and selects the usual fields. */
  query?: string;
}

/** Follows a show's seat map as a client would. Resolves once the first snapshot has come. */
export async function watch(url: string, showId: string, options: Options = {}) {
  const { transport = 'ws', token, query = SEAT_MAP } = options;
  const checks = new Set<() => void>();
  const watcher = {
    /** Each seat's status by its label, with every update so far applied. */
    statuses: {} as Record<string, string>,
    updates: [],
    /** Why the stream ended, once it has. */
    ended: undefined as Error | undefined,
    /** Waits for `predicate(watcher)`, and fails if the stream ends first. */
    until(predicate: (watcher) => unknown): Promise<void> {
      return new Promise((resolve, reject) => {
        const timer = setTimeout(() => {
          const last = JSON.stringify(watcher.updates.at(-1))?.slice(0, 500);
          settle(new Error(`Gave up waiting for ${predicate}. The last update was ${last}`));
        }, PATIENCE_MS);
        function settle(error?: Error) {
          clearTimeout(timer);
          checks.delete(check);
          if (error) reject(error);
          else resolve();
        }
        function check() {
          if (predicate(watcher)) settle();
          else if (watcher.ended) settle(watcher.ended);
        }
        checks.add(check);
        check();
      });
    },
    close: () => stop(),
  };

  function end(reason: Error) {
    watcher.ended ??= reason;
    for (const check of checks) check();
  }

  function next({ data, errors }) {
    if (errors) return end(new StreamError(errors));
    const update = data.seatMap;
    if (update.version < watcher.updates.at(-1)?.version) end(new Error('The version decreased'));
    if (update.kind === 'SNAPSHOT') watcher.statuses = {};
    for (const { label, status } of update.seats) watcher.statuses[label] = status;
    watcher.updates.push(update);
    for (const check of checks) check();
  }

  const sink = { next, error: end, complete: () => end(new Error('The stream completed')) };
  const stop = TRANSPORTS[transport](url, token, { query, variables: { showId } }, sink);
  try {
    await watcher.until(({ updates }) => updates.length > 0);
  } catch (error) {
    await stop();
    throw error;
  }
  return watcher;
}
