import { Socket } from 'node:net';
import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import type { Logger } from 'pino';
import { type Prisma, PrismaClient } from './generated/client.ts';
import { WriterConnection } from './writer-connection.ts';

export type Database = PrismaClient;
export type Transaction = Prisma.TransactionClient;

export interface OpenDatabase {
  readonly db: Database;
  /** The connections under `db`. On the embedded engine nothing may open any others. */
  readonly pool: pg.Pool;
  /** Ends every connection, whether idle, busy or still opening. New ones open on demand. */
  dropConnections(): void;
  close(): Promise<void>;
}

/** Bounds both the opening of a connection and the wait for a free one. */
export const CONNECT_TIMEOUT_MS = 5000;

export interface PoolOptions {
  readonly url: string;
  readonly poolSize: number;
  /** How long a connection in use may stay silent. 0 is for ever. */
  readonly silenceTimeoutMs: number;
  readonly connectTimeoutMs?: number;
  readonly Client?: typeof pg.Client;
}

export function openDatabase(
  { url, poolSize, silenceTimeoutMs, connectTimeoutMs = CONNECT_TIMEOUT_MS, Client }: PoolOptions,
  log: Logger,
): OpenDatabase {
  const sockets = new Set<Socket>();
  const pool = new pg.Pool({
    connectionString: url,
    max: poolSize,
    Client,
    connectionTimeoutMillis: connectTimeoutMs,
    application_name: 'usher',
    stream() {
      const socket: Socket = new Socket().once('close', () => sockets.delete(socket));
      sockets.add(socket);
      return socket;
    },
    // Prisma sends times without an offset, so in any other zone they are stored shifted. PgBouncer
    // refuses start-up options, but carries a client's SET TIME ZONE to each server connection.
    // eslint-disable-next-line @typescript-eslint/no-misused-promises -- pg awaits it; its types lag
    async onConnect(client) {
      // An error event with no listener ends the process. A broken connection also fails its query.
      client.on('error', () => undefined);
      const socket = socketOf(client);
      // After a network fault, a connection can wait many minutes for an answer that never comes.
      // pg's own query timeout would hand it on with its transaction still open, so it is ended.
      socket?.setTimeout(silenceTimeoutMs).on('timeout', () => socket.destroy());
      await client.query("SET TIME ZONE 'UTC'");
      if (client instanceof WriterConnection) await client.lookForPooler();
    },
  });
  pool.on('acquire', (client) => socketOf(client)?.setTimeout(silenceTimeoutMs));
  pool.on('release', (_, client) => socketOf(client)?.setTimeout(0));
  pool.on('error', (error) => {
    log.warn({ reason: error.message }, 'Lost an idle database connection');
  });

  const db = new PrismaClient({
    adapter: new PrismaPg(pool),
    transactionOptions: { maxWait: connectTimeoutMs },
  });
  return {
    db,
    pool,
    dropConnections() {
      for (const socket of sockets) socket.destroy();
    },
    async close() {
      await db.$disconnect();
      await pool.end();
    },
  };
}

function socketOf(client: pg.ClientBase): Socket | undefined {
  const stream = client instanceof pg.Client && client.connection.stream;
  return stream instanceof Socket ? stream : undefined;
}
