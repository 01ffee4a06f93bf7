import { join } from 'node:path';
import type { Logger } from 'pino';
import {
  type Database,
  type OpenDatabase,
  openDatabase,
  type PoolOptions,
} from '../db/database.ts';
import { connect } from '../db/connect.ts';
import { migrate } from '../db/migrate.ts';
import { type RunSearch, searchesOn } from '../db/searches.ts';
import { readServer, watchServer } from '../db/server-watch.ts';
import { WriterConnection } from '../db/writer-connection.ts';
import { type Clock, systemClock } from '../domain/clock.ts';
import { type Settings, sharedSecrets } from './settings.ts';
import type { Shutdown } from './shutdown.ts';

/** The writer's connections: one for its main batch, and one for each side batch. */
const MOST_FOR_WRITER = 5;

/** What outlasts a restart: the migrated database, and the secrets that go with it. */
interface Storage extends Pick<OpenDatabase, 'db' | 'pool'> {
  /** The database on connections that are kept for the writer alone. */
  readonly writerDb: Database;
  readonly runSearch: RunSearch;
  /** The database's time. */
  readonly clock: Clock;
  readonly secret: string;
  readonly operatorKey: string;
}

export function openStorage(settings: Settings, log: Logger, shutdown: Shutdown): Promise<Storage> {
  return settings.DATABASE_URL
    ? openPostgres(settings.DATABASE_URL, settings, log, shutdown)
    : openEmbedded(settings, log, shutdown);
}

async function openPostgres(
  url: string,
  settings: Settings,
  log: Logger,
  shutdown: Shutdown,
): Promise<Storage> {
  const secrets = sharedSecrets(settings);
  const { DATABASE_DIRECT_URL: directUrl, USHER_POOL_SIZE: size } = settings;
  // Try DATABASE_URL now, since migration uses the direct URL and would not notice a wrong one.
  if (directUrl) await (await connect(url, 'DATABASE_URL')).end();
  logMigrations(await (directUrl ? migrate(directUrl, 'DATABASE_DIRECT_URL') : migrate(url)), log);

  const silenceTimeoutMs = settings.USHER_DATABASE_TIMEOUT_SECONDS * 1000;
  function open(poolSize: number, more?: Partial<PoolOptions>): OpenDatabase {
    const database = openDatabase({ url, poolSize, silenceTimeoutMs, ...more }, log);
    shutdown.add(() => database.close());
    return database;
  }
  const forWriter = Math.min(Math.ceil(size / 3), MOST_FOR_WRITER);
  const forSearches = Math.ceil(size / 5);
  const main = open(Math.max(size - forWriter - forSearches, 1));
  const writer = open(forWriter, { Client: WriterConnection });
  // A search may wait for its turn as long as it may run.
  const searches = open(forSearches, { connectTimeoutMs: silenceTimeoutMs });

  const reconnect = (): void => [main, writer, searches].forEach((each) => each.dropConnections());
  const watch = watchServer(url, await readServer(main.pool), reconnect, log);
  shutdown.add(() => watch.stop());
  return {
    db: main.db,
    pool: main.pool,
    writerDb: writer.db,
    runSearch: searchesOn(searches.db, main.db, silenceTimeoutMs),
    clock: watch.clock,
    ...secrets,
  };
}

async function openEmbedded(settings: Settings, log: Logger, shutdown: Shutdown): Promise<Storage> {
  // Loaded here so that a node on PostgreSQL pays for neither the engine nor the native lock.
  const { keptSecret, lockDataDirectory } = await import('./data-directory.ts');
  const { startEmbeddedEngine } = await import('../db/embedded.ts');

  const directory = settings.USHER_DATA_DIR;
  shutdown.add(await lockDataDirectory(directory));
  const engine = await startEmbeddedEngine(join(directory, 'database'));
  shutdown.add(() => engine.stop());
  logMigrations(await migrate(engine.url), log);

  // With more than one connection, concurrent queries would silently get one another's answers.
  // There is no network to fall silent: a long silence means that this process was paused.
  const database = openDatabase({ url: engine.url, poolSize: 1, silenceTimeoutMs: 0 }, log);
  shutdown.add(() => database.close());
  const { db, pool } = database;
  return {
    db,
    pool,
    writerDb: db,
    runSearch: (read) => read(db),
    clock: systemClock,
    secret: settings.USHER_SECRET ?? (await keptSecret(join(directory, 'secret'))),
    operatorKey: settings.USHER_OPERATOR_KEY ?? (await keptSecret(join(directory, 'operator-key'))),
  };
}

function logMigrations(migrations: readonly string[], log: Logger): void {
  if (migrations.length > 0) log.info({ migrations }, 'Migrated the database');
}
