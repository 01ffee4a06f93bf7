import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp, mkdtemp, rename } from 'node:fs/promises';
import { join } from 'node:path';
import { inject } from 'vitest';
import { createDatabaseOn } from './postgres.ts';

export const OPERATOR_KEY = 'the-operator-key-of-the-tests';

/** An empty directory that is removed after the run. */
export const scratchDirectory = () => mkdtemp(join(inject('scratchDirectory'), 'dir-'));

/** The URL of a new PostgreSQL database, which is dropped after the run. */
export function createDatabase({ migrated = true } = {}) {
  const postgres = inject('postgres');
  if (!postgres) throw new Error('This test needs PostgreSQL: name its file *.postgres.test.ts.');
  const name = `${postgres.prefix}_${randomBytes(4).toString('hex')}`;
  return createDatabaseOn(postgres.serverUrl, name, migrated ? postgres.template : undefined);
}

export interface NodeOptions {
  /** Settings to add. An empty DATABASE_URL asks for the embedded engine. */
  env?: Record<string, string | undefined>;
  /** To share another node's database. Otherwise the node gets a new one. */
  databaseUrl?: string;
}

/** The settings of a node under test, on a free loopback port. */
export async function testEnvironment({ env, databaseUrl }: NodeOptions) {
  const settings: Record<string, string | undefined> = {
    HOST: '127.0.0.1',
    PORT: '0',
    USHER_DEMO: 'off',
    USHER_RATE_LIMIT: 'off',
    USHER_SECRET: 'the-secret-that-only-tests-sign-with',
    USHER_OPERATOR_KEY: OPERATOR_KEY,
    DATABASE_URL: databaseUrl,
    ...env,
  };
  if (inject('postgres')) settings.DATABASE_URL ??= await createDatabase();
  if (!settings.DATABASE_URL) settings.USHER_DATA_DIR ??= await createDataDirectory();
  return settings;
}

async function createDataDirectory() {
  const directory = await scratchDirectory();
  await cp(await embeddedTemplate(), directory, { recursive: true });
  return directory;
}

/** Making an embedded database takes seconds, so the run's first is kept to be copied. */
async function embeddedTemplate() {
  const template = join(inject('scratchDirectory'), 'template');
  if (existsSync(template)) return template;
  const { startEmbeddedEngine } = await import('../../src/db/embedded.ts');
  const draft = await scratchDirectory();
  await (await startEmbeddedEngine(join(draft, 'database'))).stop();
  // Another worker may have got there first.
  await rename(draft, template).catch((error) => {
    if (!existsSync(template)) throw error;
  });
  return template;
}
