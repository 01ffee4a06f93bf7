import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Logger } from 'pino';
import type { DirectDelivery } from '../graphql/live/share-seat-maps.ts';

/** What HTTP and sockets each tell Yoga's plugins about one operation. */
export interface Transport extends DirectDelivery {
  /** On a socket, the request that opened it. */
  readonly req: IncomingMessage;
  /** Missing on a socket. */
  readonly res?: ServerResponse;
  /** A socket's credentials. Its operations have no `request`. */
  readonly authorization?: string;
  readonly hasCallerGone: () => boolean;
  /** Carries the request's id. */
  readonly log: Logger;
}

export function credentialsOf({ req, deliver, authorization }: Transport): string | undefined {
  return deliver ? authorization : req.headers.authorization;
}
