import { join } from 'node:path';
import type { Logger } from 'pino';
import { type OpenDatabase, openDatabase } from '../db/database.ts';
import { connect, migrate } from '../db/migrate.ts';
import { type Settings, sharedSecrets } from './settings.ts';
import type { Shutdown } from './shutdown.ts';

/** What outlasts a restart: the migrated database, and the secrets that go with it. */
export interface Storage extends Pick<OpenDatabase, 'db' | 'pool'> {
  readonly secret: string;
  readonly operatorKey: string;
}

interface Engine extends Pick<Storage, 'secret' | 'operatorKey'> {
  readonly url: string;
  readonly poolSize: number;
}

export async function openStorage(
  settings: Settings,
  log: Logger,
  shutdown: Shutdown,
): Promise<Storage> {
  const { url, poolSize, ...secrets } = settings.DATABASE_URL
    ? { url: settings.DATABASE_URL, poolSize: settings.USHER_POOL_SIZE, ...sharedSecrets(settings) }
    : await startEmbedded(settings, shutdown);

  const directUrl = settings.DATABASE_URL && settings.DATABASE_DIRECT_URL;
  // Migrating by the other route would leave a wrong DATABASE_URL unnoticed until the first sale.
  if (directUrl) await (await connect(url, 'DATABASE_URL')).end();
  const migrations = await (directUrl ? migrate(directUrl, 'DATABASE_DIRECT_URL') : migrate(url));
  if (migrations.length > 0) log.info({ migrations }, 'Migrated the database');

  const silenceTimeoutMs = settings.USHER_DATABASE_TIMEOUT_SECONDS * 1000;
  const database = openDatabase({ url, poolSize, silenceTimeoutMs }, log);
  shutdown.add(() => database.close());
  return { db: database.db, pool: database.pool, ...secrets };
}

async function startEmbedded(settings: Settings, shutdown: Shutdown): Promise<Engine> {
  // Loaded here so that a node on PostgreSQL pays for neither the engine nor the native lock.
  const { keptSecret, lockDataDirectory } = await import('./data-directory.ts');
  const { startEmbeddedEngine } = await import('../db/embedded.ts');

  const directory = settings.USHER_DATA_DIR;
  shutdown.add(await lockDataDirectory(directory));
  const engine = await startEmbeddedEngine(join(directory, 'database'));
  shutdown.add(() => engine.stop());
  return {
    url: engine.url,
    // With more, concurrent queries would silently get one another's answers.
    poolSize: 1,
    secret: settings.USHER_SECRET ?? (await keptSecret(join(directory, 'secret'))),
    operatorKey: settings.USHER_OPERATOR_KEY ?? (await keptSecret(join(directory, 'operator-key'))),
  };
}
