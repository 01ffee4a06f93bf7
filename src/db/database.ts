import { Socket } from 'node:net';
import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import type { Logger } from 'pino';
import { type Prisma, PrismaClient } from './generated/client.ts';

export type Database = PrismaClient;
export type Transaction = Prisma.TransactionClient;

export interface OpenDatabase {
  readonly db: Database;
  /** The connections under `db`. On the embedded engine nothing may open any others. */
  readonly pool: pg.Pool;
  close(): Promise<void>;
}

/** Bounds both the opening of a connection and the wait for a free one. */
export const CONNECT_TIMEOUT_MS = 5000;

interface Options {
  readonly url: string;
  readonly poolSize: number;
  readonly silenceTimeoutMs: number;
}

export function openDatabase(
  { url, poolSize, silenceTimeoutMs }: Options,
  log: Logger,
): OpenDatabase {
  const pool = new pg.Pool({
    connectionString: url,
    max: poolSize,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    application_name: 'usher',
    // Prisma sends times without an offset, so in any other zone they are stored shifted. PgBouncer
    // refuses start-up options, but carries a client's SET TIME ZONE to each server connection.
    // eslint-disable-next-line @typescript-eslint/no-misused-promises -- pg awaits it; its types lag
    onConnect: (client) => client.query("SET TIME ZONE 'UTC'"),
  });
  // An error event with no listener ends the process. The pool replaces a broken idle connection,
  // and a broken busy one fails its query.
  pool.on('error', (error) => {
    log.warn({ reason: error.message }, 'Lost an idle database connection');
  });
  pool.on('connect', (client) => client.on('error', () => undefined));
  dropSilentConnections(pool, silenceTimeoutMs);

  const db = new PrismaClient({
    adapter: new PrismaPg(pool),
    transactionOptions: { maxWait: CONNECT_TIMEOUT_MS },
  });
  return {
    db,
    pool,
    async close() {
      await db.$disconnect();
      await pool.end();
    },
  };
}

/**
 * After a failover or a network fault, a connection can wait many minutes for an answer that never
 * comes, and a few of those are the whole pool. pg's own query timeout would hand such a connection
 * on with its transaction still open, so this ends the connection instead.
 */
function dropSilentConnections(pool: pg.Pool, timeoutMs: number): void {
  const sockets = new WeakMap<object, Socket>();
  pool.on('connect', (client) => {
    const socket = client instanceof pg.Client && client.connection.stream;
    if (socket instanceof Socket)
      sockets.set(
        client,
        socket.on('timeout', () => socket.destroy()),
      );
  });
  pool.on('acquire', (client) => sockets.get(client)?.setTimeout(timeoutMs));
  pool.on('release', (_, client) => sockets.get(client)?.setTimeout(0));
}
