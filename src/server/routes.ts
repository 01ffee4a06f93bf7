import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import type { Logger } from 'pino';
import { isOutage } from '../db/errors.ts';
import { newId } from '../domain/ids.ts';
import { requestLog } from './log.ts';

export interface Route {
  /** GET also answers HEAD. Without a method, the route takes them all. */
  readonly method?: 'GET' | 'POST';
  /** A whole path, or the start of one followed by `*`. */
  readonly path: string;
  /** `log` carries the request's id. */
  handle(request: IncomingMessage, response: ServerResponse, log: Logger): unknown;
}

/** The first route that matches answers, or `notFound` if none has the path. */
export function router(
  routes: readonly Route[],
  notFound: Route['handle'],
  nodeLog: Logger,
): RequestListener {
  return (request, response) => {
    const requestId = newId();
    const log = requestLog(nodeLog, requestId);
    response.setHeader('x-request-id', requestId);
    dispatch(routes, notFound, request, response, log).catch((error: unknown) => {
      // The URL stays out of the log: a link may carry a token.
      log.error({ err: error }, 'A request failed');
      if (response.headersSent) response.destroy();
      else if (isOutage(error)) sendText(response, 503, 'Usher cannot answer just now.');
      else sendText(response, 500, 'Unexpected error.');
    });
  };
}

export function sendText(response: ServerResponse, status: number, text: string): void {
  response
    .writeHead(status, { 'content-type': 'text/plain; charset=utf-8', 'cache-control': 'no-store' })
    .end(`${text}\n`);
}

async function dispatch(
  routes: readonly Route[],
  notFound: Route['handle'],
  request: IncomingMessage,
  response: ServerResponse,
  log: Logger,
): Promise<void> {
  const [path = '/'] = (request.url ?? '/').split('?', 1);
  const method = request.method === 'HEAD' ? 'GET' : request.method;
  const onPath = routes.filter((route) => matches(route.path, path));
  const route = onPath.find((candidate) => !candidate.method || candidate.method === method);
  if (route) {
    await route.handle(request, response, log);
  } else if (onPath.length > 0) {
    response.setHeader('allow', [...new Set(onPath.map((other) => other.method))].join(', '));
    sendText(response, 405, 'Method not allowed.');
  } else {
    await notFound(request, response, log);
  }
}

function matches(pattern: string, path: string): boolean {
  return pattern.endsWith('*') ? path.startsWith(pattern.slice(0, -1)) : path === pattern;
}
