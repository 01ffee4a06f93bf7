import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { DirectoryInUse } from '../domain/setup-error.ts';
import { readSettings, type Settings } from '../server/settings.ts';
import { Api } from './api.ts';
import { Failure } from './failure.ts';
import { withProgress } from './output.ts';

const PATIENCE_MS = 120_000;
const RETRY_MS = 200;

interface Connection {
  readonly url: string;
  stop?(): Promise<void>;
}

/**
 * Does `work` through the server that owns the embedded engine, or else through a node that lives
 * only as long as the command. Either way, the rules and the notices to watchers are the API's.
 */
export async function withApi<T>(work: (api: Api) => Promise<T>): Promise<T> {
  const settings = readSettings(process.env);
  const node = await withProgress(() => 'Opening the database', connect(settings));
  try {
    return await work(new Api(node.url, settings.USHER_OPERATOR_KEY ?? (await keptKey(settings))));
  } finally {
    await node.stop?.();
  }
}

/**
 * Fails without a database, or a command run in the wrong directory would report on an empty one.
 */
export function requireDatabase(): void {
  const { DATABASE_URL, USHER_DATA_DIR } = readSettings(process.env);
  if (!DATABASE_URL && !existsSync(join(USHER_DATA_DIR, 'database'))) {
    throw new Failure(`There is no database in ${USHER_DATA_DIR}. Set USHER_DATA_DIR.`);
  }
}

async function connect(settings: Settings): Promise<Connection> {
  const giveUpAt = performance.now() + PATIENCE_MS;
  for (;;) {
    try {
      return (await runningServer(settings)) ?? (await startOwnNode(settings));
    } catch (error) {
      // Another command has the directory, or a server that is not ready yet.
      if (!(error instanceof DirectoryInUse) || performance.now() > giveUpAt) throw error;
      await sleep(RETRY_MS);
    }
  }
}

async function runningServer(settings: Settings): Promise<Connection | null> {
  if (settings.DATABASE_URL) return null;
  const { addressOfOwner } = await import('../server/data-directory.ts');
  const url = await addressOfOwner(settings.USHER_DATA_DIR);
  return url === null ? null : { url };
}

async function startOwnNode(settings: Settings): Promise<Connection> {
  const { startUsher } = await import('../server/usher.ts');
  return startUsher(
    { ...settings, HOST: '127.0.0.1', PORT: 0, USHER_DEMO: false, USHER_LOG_LEVEL: 'error' },
    { logDestination: process.stderr, forOneCommand: true },
  );
}

async function keptKey({ USHER_DATA_DIR }: Settings): Promise<string> {
  const key = await readFile(join(USHER_DATA_DIR, 'operator-key'), 'utf8').catch(() => {
    throw new Failure("Set USHER_OPERATOR_KEY to the running Usher's operator key.");
  });
  return key.trim();
}
