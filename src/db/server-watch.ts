import { setTimeout as sleep } from 'node:timers/promises';
import type pg from 'pg';
import type { Logger } from 'pino';
import type { Clock } from '../domain/clock.ts';
import { openDatabase } from './database.ts';
import { DatabaseClock, type TimeReading } from './database-clock.ts';

const PAUSE_MS = 1000;
const SILENCE_MS = 2000;

interface ServerReading extends TimeReading {
  /** When the server started. It changes on a restart, or if another server takes the address. */
  readonly startedAt: string;
  readonly isReadOnly: boolean;
}

export async function readServer(pool: pg.Pool): Promise<ServerReading> {
  const askedAtMs = performance.now();
  const { rows } = await pool.query(
    `SELECT clock_timestamp() AS time,
            extract(epoch FROM pg_postmaster_start_time())::text AS "startedAt",
            current_setting('transaction_read_only')::boolean AS "isReadOnly"`,
  );
  return { ...(rows[0] as ServerReading), askedAtMs, answeredAtMs: performance.now() };
}

interface ServerWatch {
  readonly clock: Clock;
  stop(): Promise<void>;
}

/**
 * Reads the server each second, on a connection of its own, to keep the clock right and to notice a
 * failover. A dead host closes no connection, and silence alone may be only a slow query. So
 * `onReplaced` is called on proof: another server answers, or the same one takes writes again.
 */
export function watchServer(
  url: string,
  first: ServerReading,
  onReplaced: () => void,
  log: Logger,
): ServerWatch {
  const clock = new DatabaseClock(first, log);
  const probe = openDatabase(
    { url, poolSize: 1, silenceTimeoutMs: SILENCE_MS },
    log.child({}, { level: 'silent' }),
  );
  const stopping = new AbortController();
  let last = first;

  function note(reading: ServerReading): void {
    clock.correct(reading);
    if (reading.startedAt !== last.startedAt || (last.isReadOnly && !reading.isReadOnly)) {
      log.warn('The database has restarted or failed over. Reconnecting');
      onReplaced();
    }
    if (reading.isReadOnly) {
      if (!last.isReadOnly) log.warn('The database is read-only, so nothing can be sold');
      // The address may lead to the new primary by now, which only a new connection would find.
      probe.dropConnections();
    }
    last = reading;
  }

  async function loop(): Promise<void> {
    while (await sleep(PAUSE_MS, true, { signal: stopping.signal }).catch(() => false)) {
      // A failed reading is not logged, since the work that an outage breaks logs it already.
      await readServer(probe.pool).then(note, () => undefined);
    }
  }

  if (first.isReadOnly) log.warn('The database is read-only, so nothing can be sold');
  const stopped = loop();
  return {
    clock,
    async stop() {
      stopping.abort();
      probe.dropConnections();
      await stopped;
      await probe.close();
    },
  };
}
