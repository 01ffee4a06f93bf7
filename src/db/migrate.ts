import { execFile } from 'node:child_process';
import { readdir } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { promisify } from 'node:util';
import pg from 'pg';
import { SetupError } from '../domain/setup-error.ts';
import { CONNECT_TIMEOUT_MS } from './database.ts';

const PACKAGE_ROOT = new URL('../../', import.meta.url);
const OLDEST_POSTGRES = 15;

/** Applies the migrations that the database lacks, and returns their names. */
export async function migrate(url: string, setting = 'DATABASE_URL'): Promise<string[]> {
  const client = await connect(url, setting);
  try {
    await checkVersion(client);
    if ((await pendingMigrations(client)).length === 0) return [];
    await checkRights(client);
    // Prisma's own lock gives up after ten seconds. Behind this one, which ends with the
    // connection, nodes that start together wait for the first and then find nothing to do.
    await client.query("SELECT pg_advisory_lock(hashtext('usher.migrate'))");
    const pending = await pendingMigrations(client);
    if (pending.length > 0) await deploy(url);
    return pending;
  } catch (cause) {
    if (cause instanceof SetupError) throw cause;
    throw new SetupError(`Cannot migrate the database: ${reasonFor(cause)}`, { cause });
  } finally {
    await client.end();
  }
}

/** `setting` is the name to blame if it fails. */
export async function connect(url: string, setting: string): Promise<pg.Client> {
  try {
    const client = new pg.Client({
      connectionString: url,
      connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    });
    client.on('error', () => undefined); // A lost connection also fails the next query.
    await client.connect();
    return client;
  } catch (cause) {
    const { host, pathname } = new URL(url);
    throw new SetupError(
      `Cannot connect to the database at ${host}${pathname} (${reasonFor(cause)}). ` +
        `Check ${setting}, and that PostgreSQL is running.`,
      { cause },
    );
  }
}

async function checkVersion(client: pg.Client): Promise<void> {
  const { rows } = await client.query<{ major: number }>(
    "SELECT current_setting('server_version_num')::int / 10000 AS major",
  );
  const major = rows[0]?.major ?? 0;
  if (major >= OLDEST_POSTGRES) return;
  throw new SetupError(
    `This is PostgreSQL ${major}. Point DATABASE_URL at ${OLDEST_POSTGRES} or later.`,
  );
}

/** A migration that fails for want of a right stays failed, even after the right is given. */
async function checkRights(client: pg.Client): Promise<void> {
  const { rows } = await client.query<{ remedy: string }>(
    `SELECT format('ALTER DATABASE %I OWNER TO %I', current_database(), current_user) AS remedy
     WHERE NOT has_database_privilege(current_database(), 'CREATE')
        OR NOT has_schema_privilege('public', 'CREATE')`,
  );
  if (!rows[0]) return;
  throw new SetupError(`The database user may not create Usher's tables. Run: ${rows[0].remedy}`);
}

/** Asked here because starting Prisma's command line costs seconds. */
async function pendingMigrations(client: pg.Client): Promise<string[]> {
  const entries = await readdir(new URL('prisma/migrations', PACKAGE_ROOT), {
    withFileTypes: true,
  });
  const applied = await appliedMigrations(client);
  return entries
    .filter((entry) => entry.isDirectory() && !applied.includes(entry.name))
    .map((entry) => entry.name);
}

async function appliedMigrations(client: pg.Client): Promise<string[]> {
  const table = await client.query("SELECT WHERE to_regclass('_prisma_migrations') IS NOT NULL");
  if (table.rowCount === 0) return [];
  const { rows } = await client.query<{ name: string }>(
    'SELECT migration_name AS name FROM _prisma_migrations WHERE finished_at IS NOT NULL',
  );
  return rows.map((row) => row.name);
}

async function deploy(url: string): Promise<void> {
  const prisma = createRequire(import.meta.url).resolve('prisma/build/index.js');
  await promisify(execFile)(process.execPath, [prisma, 'migrate', 'deploy'], {
    cwd: PACKAGE_ROOT,
    env: { ...process.env, DATABASE_URL: url, CHECKPOINT_DISABLE: '1' },
  });
}

/** In one line. A host with several addresses fails with a code and no message. */
function reasonFor(error: unknown): string {
  const { stderr = '', message, code } = error as NodeJS.ErrnoException & { stderr?: string };
  // Prisma prints its progress before the error, and its engine's trace after it.
  const text = /Error:(.*?)(?:\nPosition:|\nDbError|\n +0: |$)/s.exec(stderr)?.[1] ?? message;
  return text.replace(/\s+/g, ' ').trim() || String(code);
}
