import { execFile } from 'node:child_process';
import { readdir } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { promisify } from 'node:util';
import type pg from 'pg';
import { SetupError } from '../domain/setup-error.ts';
import { connect } from './connect.ts';
import { IS_EMBEDDED } from './engine.ts';

const PACKAGE_ROOT = new URL('../../', import.meta.url);
const OLDEST_POSTGRES = 15;

/** Applies the migrations that the database lacks, and returns their names. */
export async function migrate(url: string, setting = 'DATABASE_URL'): Promise<string[]> {
  const client = await connect(url, setting);
  try {
    await checkVersion(client);
    if ((await pendingMigrations(client)).length === 0) return [];
    await checkRights(client);
    await takeTurn(client);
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

/**
 * Makes nodes that start together wait for the first, and then find nothing to do. The lock is a
 * transaction's, since a session's would stay behind on a pooler's connection to the server.
 */
async function takeTurn(client: pg.Client): Promise<void> {
  // The embedded engine has no other node, and Prisma could not work beside an open transaction.
  if ((await client.query(`SELECT WHERE ${IS_EMBEDDED}`)).rowCount) return;
  await client.query(`
    BEGIN ISOLATION LEVEL READ COMMITTED;
    SET LOCAL idle_in_transaction_session_timeout = 0;
    SELECT pg_advisory_xact_lock(hashtext('usher.migrate'))`);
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

/**
 * Checks rights first, since a migration that failed for lack of one stays failed once it is given.
 */
async function checkRights(client: pg.Client): Promise<void> {
  const { rows } = await client.query<{ remedy: string }>(
    `SELECT format('ALTER DATABASE %I OWNER TO %I', current_database(), current_user) AS remedy
     WHERE NOT has_database_privilege(current_database(), 'CREATE')
        OR NOT has_schema_privilege('public', 'CREATE')`,
  );
  if (!rows[0]) return;
  throw new SetupError(`The database user may not create Usher's tables. Run: ${rows[0].remedy}`);
}

/**
 * The migrations still to apply. This avoids Prisma's command line, which takes seconds to start.
 */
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
    env: {
      ...process.env,
      ...connectionForPrisma(url),
      CHECKPOINT_DISABLE: '1',
      // `takeTurn` holds a lock already, and Prisma's own would stay behind on a pooler's
      // connection.
      PRISMA_SCHEMA_DISABLE_ADVISORY_LOCK: '1',
    },
  });
}

/**
 * Translates TLS options for Prisma's migration engine. Given PostgreSQL's, it would check no
 * certificate, and would take `verify-full` as permission to do without TLS.
 */
function connectionForPrisma(given: string): NodeJS.ProcessEnv {
  const url = new URL(given);
  const authority = url.searchParams.get('sslrootcert');
  if (url.searchParams.get('sslmode') !== 'verify-full') return { DATABASE_URL: given };
  url.searchParams.set('sslmode', 'require');
  url.searchParams.set('sslaccept', 'strict');
  // Prisma's `sslcert` would read only the first certificate of a bundle.
  const trusted = authority ?? process.env.NODE_EXTRA_CA_CERTS;
  return { DATABASE_URL: url.href, ...(trusted && { SSL_CERT_FILE: resolve(trusted) }) };
}

/** Why a migration failed, in one line. */
function reasonFor(error: unknown): string {
  const { stderr = '', message } = error as Error & { stderr?: string };
  // Prisma prints its progress before the error, and its engine's trace after it.
  const text = /Error:(.*?)(?:\nPosition:|\nDbError|\n +0: |$)/s.exec(stderr)?.[1] ?? message;
  return text.replace(/\s+/g, ' ').trim();
}
