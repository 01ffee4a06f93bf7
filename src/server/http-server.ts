import { once } from 'node:events';
import { createServer, type RequestListener, type Server, type ServerResponse } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { SetupError } from '../domain/setup-error.ts';
import { InFlight } from './in-flight.ts';
import { sendText } from './routes.ts';
import { spread } from './spread.ts';

const DRAIN_TIMEOUT_MS = 8000;
const DRAIN_POLL_MS = 25;
/** Longer than a proxy's usual minute, or the proxy may reuse a connection just as it closes. */
const KEEP_ALIVE_MS = 65_000;

interface HttpServer {
  readonly server: Server;
  /** Takes the port, however often it is called. Gives where this machine reaches the server. */
  listen(): Promise<string>;
  /** Until this is called, every request is answered with 503. */
  serve(listener: RequestListener): void;
  /** Takes no new connections, ends event streams, and lets other requests finish. */
  close(): Promise<void>;
}

export function createHttpServer(host: string, port: number): HttpServer {
  const inFlight = new InFlight();
  let answer: RequestListener = (_, response) => sendText(response, 503, 'Usher is starting.');
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, (request, response) => {
    inFlight.add(response);
    if (!server.listening) response.setHeader('connection', 'close');
    answer(request, response);
  });
  async function listen(): Promise<string> {
    await once(server.listen(port, host), 'listening').catch((error: unknown) => {
      throw cannotListen(error as NodeJS.ErrnoException, host, port);
    });
    return urlOf(server.address() as AddressInfo);
  }
  let listening: Promise<string> | undefined;
  let closed: Promise<void> | undefined;
  return {
    server,
    listen: () => (listening ??= listen()),
    serve: (listener) => (answer = listener),
    close: () => (closed ??= drain(server, inFlight)),
  };
}

async function drain(server: Server, inFlight: InFlight): Promise<void> {
  const closed = once(server.close(), 'close');
  await spread(inFlight.list(), windDown);
  const poll = setInterval(() => {
    inFlight.list().forEach(windDown);
    server.closeIdleConnections();
  }, DRAIN_POLL_MS);
  await Promise.race([closed, once(AbortSignal.timeout(DRAIN_TIMEOUT_MS), 'abort')]);
  clearInterval(poll);
  server.closeAllConnections();
}

function windDown(response: ServerResponse): void {
  if (!response.headersSent) response.setHeader('connection', 'close');
  // Event streams are cut, not completed, since a client reconnects only to a stream that broke.
  else if (response.req.headers.accept?.includes('text/event-stream')) response.destroy();
}

function urlOf({ address, port }: AddressInfo): string {
  const host = ['0.0.0.0', '::'].includes(address) ? '127.0.0.1' : address;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

function cannotListen(cause: NodeJS.ErrnoException, host: string, port: number): SetupError {
  const advice: Record<string, string> = {
    EADDRINUSE: `Port ${port} is in use. Stop what is using it, or set PORT to another.`,
    EACCES: `This user may not listen on port ${port}. Set PORT to 1024 or above.`,
  };
  const otherwise = `Cannot listen on ${host}. Set HOST to an address of this machine.`;
  return new SetupError(advice[cause.code ?? ''] ?? otherwise, { cause });
}
