import { expect, onTestFinished, test } from 'vitest';
import { migrate } from '../../src/db/migrate.ts';
import { createDatabase } from '../support/databases.ts';
import { startPgBouncer } from '../support/pgbouncer.ts';
import { sql } from '../support/postgres.ts';

test('nodes that migrate together through PgBouncer take turns, and leave no lock behind', async () => {
  const direct = await createDatabase({ migrated: false });
  const pooler = await startPgBouncer(direct, { wipesSessions: false });
  onTestFinished(pooler.stop);

  const applied = await Promise.all([migrate(pooler.url), migrate(pooler.url)]);

  expect(applied.map((names) => names.includes('0001_initial')).sort()).toEqual([false, true]);
  expect(await migrate(direct)).toEqual([]);
  const locks = `SELECT FROM pg_locks JOIN pg_database ON oid = database
                 WHERE locktype = 'advisory' AND datname = current_database()`;
  await expect.poll(() => sql(direct, locks)).toEqual([]);
});
