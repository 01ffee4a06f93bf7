import pg from 'pg';
import type { Logger } from 'pino';
import { CONNECT_TIMEOUT_MS } from '../../db/database.ts';
import { RECONNECT_MS, type HintChannel } from './hints.ts';

const CHANNEL = 'usher_hints';
const QUERY_TIMEOUT_MS = 2000;

/** LISTEN and NOTIFY on a connection of their own, which must not pass through a pooler. */
export async function openPostgresChannel(
  url: string,
  log: Logger,
  onMessage: (message: string) => void,
): Promise<HintChannel> {
  let client: pg.Client | null = null;
  let retry: NodeJS.Timeout | undefined;
  let down = false;

  async function connect(): Promise<void> {
    const fresh = new pg.Client({
      connectionString: url,
      connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
      query_timeout: QUERY_TIMEOUT_MS,
      keepAlive: true,
      keepAliveInitialDelayMillis: 10_000,
      application_name: 'usher hints',
    });
    client = fresh;
    fresh.on('error', (error) => replace(fresh, error));
    fresh.on('notification', ({ payload = '' }) => onMessage(payload));
    try {
      await fresh.connect();
      await fresh.query(`LISTEN ${CHANNEL}`);
      if (down) log.info('Hints from other nodes are back');
      down = false;
    } catch (error) {
      replace(fresh, error);
    }
  }

  function replace(broken: pg.Client, error: unknown): void {
    if (client !== broken) return;
    if (!down) log.warn({ reason: String(error) }, 'Lost hints from other nodes; polling instead');
    down = true;
    client = null;
    broken.connection.stream.destroy();
    retry = setTimeout(() => void connect(), RECONNECT_MS);
  }

  await connect();
  return {
    async publish(message) {
      const current = client;
      if (!current || down) return;
      await current
        .query('SELECT pg_notify($1, $2)', [CHANNEL, message])
        .catch((error: unknown) => replace(current, error));
    },
    close() {
      clearTimeout(retry);
      const last = client;
      client = null;
      // `end` is not awaited, since a server that has gone silent would never answer.
      void last?.end();
      last?.connection.stream.destroy();
    },
  };
}
