import { randomBytes } from 'node:crypto';
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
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
    postgres: { serverUrl: string; template: string } | null;
  }
}

/** Migrates one template, which every test's database is a copy of. */
export default async function setUp(project: TestProject) {
  await generateOperationsIfStale();
  const scratch = await mkdtemp(join(tmpdir(), 'usher-test-'));
  project.provide('scratchDirectory', scratch);
  const cleanUp = await (hasPostgres ? setUpPostgres(project) : setUpEmbedded(project, scratch));
  return async () => {
    await cleanUp?.();
    await rm(scratch, { recursive: true, force: true });
  };
}

async function setUpPostgres(project: TestProject) {
  const template = `usher_test_${randomBytes(4).toString('hex')}`;
  const url = process.env.TEST_DATABASE_URL;
  const server = url ? { url, stop: () => dropDatabases(url, template) } : await startPostgres();
  try {
    await migrate(await createDatabaseOn(server.url, template));
  } catch (error) {
    await server.stop();
    throw error;
  }
  project.provide('postgres', { serverUrl: server.url, template });
  return server.stop;
}

async function dropDatabases(url: string, prefix: string) {
  const ours = 'SELECT datname FROM pg_database WHERE starts_with(datname, $1)';
  for (const { datname } of await sql(url, ours, [prefix])) {
    await sql(url, `DROP DATABASE "${datname}" WITH (FORCE)`);
  }
}

async function setUpEmbedded(project: TestProject, scratch: string) {
  const { startEmbeddedEngine } = await import('../../src/db/embedded.ts');
  await mkdir(join(scratch, 'template'));
  const engine = await startEmbeddedEngine(join(scratch, 'template/database'));
  await engine.stop();
  project.provide('postgres', null);
}
