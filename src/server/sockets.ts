import type { Server as HttpServer } from 'node:http';
import { CloseCode, handleProtocols, type Server } from 'graphql-ws';
import type { Logger } from 'pino';
import { WebSocketServer } from 'ws';
import type { Services } from '../features/services.ts';
import type { Graphql } from './graphql-route.ts';
import { WINDOW_SECONDS } from './limits/node-limits.ts';
import { TOO_MANY_STREAMS, type Traffic } from './limits/traffic.ts';
import { ORIGIN_NOT_ALLOWED, type OriginCheck } from './origins.ts';
import { SocketClient } from './socket-client.ts';
import { socketOperations } from './socket-operations.ts';
import { spread } from './spread.ts';

export const MAX_MESSAGE_BYTES = 1024 * 1024;
export const PING_INTERVAL_MS = 15_000;

/** Speaks graphql-transport-ws on the path of the GraphQL endpoint. */
export function serveSockets(
  http: HttpServer,
  graphql: Graphql,
  isAllowed: OriginCheck,
  traffic: Traffic | null,
  services: Pick<Services, 'log' | 'metrics'>,
): { close(): Promise<void> } {
  const operations = socketOperations(graphql, traffic, services);
  const clients = new Set<SocketClient>();
  const server = new WebSocketServer({
    noServer: true,
    path: graphql.graphqlEndpoint,
    maxPayload: MAX_MESSAGE_BYTES,
    clientTracking: false,
    handleProtocols,
    verifyClient({ req }, answer) {
      // Browsers apply no CORS to sockets.
      if (!isAllowed(req)) answer(false, 403, ORIGIN_NOT_ALLOWED);
      else if (!traffic) answer(true);
      else {
        void traffic.openStream(req, req.socket).then((hasRoom) => {
          if (hasRoom) answer(true);
          else answer(false, 429, TOO_MANY_STREAMS, { 'retry-after': String(WINDOW_SECONDS) });
        });
      }
    },
  });
  http.on('upgrade', (request, stream, head) => {
    server.handleUpgrade(request, stream, head, (socket) => {
      const client = new SocketClient(socket, request);
      clients.add(client);
      socket.on('close', () => clients.delete(client));
      attend(client, operations, services.log);
    });
  });
  // One timer for all, where graphql-ws's own adapter keeps two for each socket.
  const pings = setInterval(() => clients.forEach((client) => client.ping()), PING_INTERVAL_MS);

  return {
    async close() {
      clearInterval(pings);
      server.close();
      await spread([...clients], (client) => client.sendAway());
    },
  };
}

function attend(client: SocketClient, operations: Server<SocketClient>, log: Logger): void {
  const { socket } = client;
  function fail(error: unknown): void {
    log.error({ err: error }, 'A socket failed');
    socket.close(CloseCode.InternalServerError, 'Unexpected error.');
  }

  const closed = operations.opened(
    {
      protocol: socket.protocol,
      send: (text) => new Promise((resolve) => client.send(text, () => resolve())),
      close: (code, reason) => socket.close(code, limitReason(reason)),
      onMessage(handle) {
        socket.on('message', (message: Buffer) => {
          if (!client.leaving) handle(message.toString()).catch(fail);
        });
      },
    },
    client,
  );
  socket.on('close', () => void closed().catch(fail));
  // A malformed or oversized frame is the client's fault, and ws has already told it so.
  socket.on('error', () => undefined);
}

/** Drops a close reason of over 123 bytes, on which ws throws. It may quote a client's long id. */
function limitReason(reason = ''): string {
  return Buffer.byteLength(reason) > 123 ? '' : reason;
}
