import { hash, randomBytes } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { migrate } from '../../src/db/migrate.ts';
import { hasPostgres } from './groups.ts';
import { createDatabaseOn, sql, startPostgres } from './postgres.ts';
import { generateOperationsIfStale } from './typed-operations.ts';

declare module 'vitest' {
  interface ProvidedContext {
    /** Removed after the run. */
    scratchDirectory: string;
    /** Null when the tests run on the embedded engine. */
    postgres: { serverUrl: string; template: string; prefix: string } | null;
  }
}

/** Migrates one template, which every test's database is a copy of. */
export default async function setUp(project: TestProject) {
  await generateOperationsIfStale();
  const scratch = await mkdtemp(join(tmpdir(), 'usher-test-'));
  project.provide('scratchDirectory', scratch);
  if (!hasPostgres) project.provide('postgres', null);
  const cleanUp = hasPostgres ? await setUpPostgres(project) : null;
  return async () => {
    await cleanUp?.();
    await rm(scratch, { recursive: true, force: true });
  };
}

async function setUpPostgres(project: TestProject) {
  const prefix = `usher_test_${randomBytes(4).toString('hex')}`;
  const url = process.env.TEST_DATABASE_URL;
  const server = url
    ? { url, stop: () => dropDatabases(url, prefix) }
    : // Autovacuum would visit each of the run's hundreds of finished databases every minute.
      await startPostgres({ 'postgresql.auto.conf': 'autovacuum = off' });
  try {
    const template = await migratedTemplate(server.url, prefix);
    project.provide('postgres', { serverUrl: server.url, template, prefix });
  } catch (error) {
    await server.stop();
    throw error;
  }
  return server.stop;
}

/** Migrating takes seconds, so the template is named after the migrations and outlives the run. */
async function migratedTemplate(url: string, prefix: string) {
  const folders = readdirSync('prisma/migrations').filter((name) => /^\d/.test(name));
  const texts = folders.map((name) => readFileSync(`prisma/migrations/${name}/migration.sql`));
  const template = `usher_template_${hash('sha256', [...folders, ...texts].join()).slice(0, 12)}`;
  const exists = async () =>
    (await sql(url, 'SELECT FROM pg_database WHERE datname = $1', [template])).length > 0;
  if (await exists()) return template;

  // The template is renamed only once it is migrated. Another run may have got there first.
  await migrate(await createDatabaseOn(url, prefix));
  await sql(url, `ALTER DATABASE "${prefix}" RENAME TO "${template}"`).catch(async (error) => {
    if (!(await exists())) throw error;
  });
  return template;
}

async function dropDatabases(url: string, prefix: string) {
  const ours = 'SELECT datname FROM pg_database WHERE starts_with(datname, $1)';
  for (const { datname } of await sql(url, ours, [prefix])) {
    await sql(url, `DROP DATABASE "${datname}" WITH (FORCE)`);
  }
}
