import { expect, onTestFinished, test } from 'vitest';
import { migrate } from '../../src/db/migrate.ts';
import { createDatabase } from '../support/databases.ts';
import { sql } from '../support/postgres.ts';
import { startTestUsher } from '../support/usher.ts';

test('nodes that start together on an empty database all serve, and one of them migrates', async () => {
  const databaseUrl = await createDatabase({ migrated: false });
  const nodes = await Promise.all([1, 2, 3].map(() => startTestUsher({ databaseUrl })));
  for (const node of nodes) onTestFinished(node.stop);

  for (const node of nodes) expect(await node.services.db.cinema.count()).toBe(0);
  const logs = nodes.flatMap((node) => node.logs);
  expect(logs.filter((line) => line.msg === 'Migrated the database')).toHaveLength(1);
});

test('a database that holds something else is left alone, with one line that says why', async () => {
  const url = await createDatabase({ migrated: false });
  await sql(url, 'CREATE TABLE payroll (name text)');

  await expect(migrate(url)).rejects.toThrow(/^Cannot migrate the database: .*is not empty.*$/);
  expect(await sql(url, `SELECT to_regclass('"Cinema"') AS found`)).toEqual([{ found: null }]);
});

test('a database that does not exist is named', async () => {
  await expect(migrate(`${await createDatabase()}_typo`)).rejects.toThrow(/_typo" does not exist/);
});

test('a user who may not create tables is told what to run, and nothing is half done', async () => {
  const url = await createDatabase({ migrated: false });
  // A built-in role without that right, so that the test leaves no role behind on the server.
  const asMonitor = Object.assign(new URL(url), { search: 'options=-c%20role%3Dpg_monitor' }).href;

  await expect(migrate(asMonitor)).rejects.toThrow(/Run: ALTER DATABASE \w+ OWNER TO pg_monitor$/);
  expect(await sql(url, `SELECT FROM pg_tables WHERE schemaname = 'public'`)).toEqual([]);
});
