import { afterAll, expect, onTestFinished, test } from 'vitest';
import { createDatabase } from '../support/databases.ts';
import { startPgBouncer } from '../support/pgbouncer.ts';
import { sql } from '../support/postgres.ts';
import { startTestUsher } from '../support/usher.ts';

const direct = await createDatabase();
await sql(
  direct,
  `ALTER DATABASE ${new URL(direct).pathname.slice(1)} SET timezone = 'Pacific/Chatham'`,
);
await sql(direct, 'CREATE TABLE times (route text, time timestamptz)');
const pooler = await startPgBouncer(direct);
afterAll(pooler.stop);

// A shifted time reads back right through Prisma, so another connection does the reading.
test.each([
  ['directly', direct],
  ['through PgBouncer', pooler.url],
])('a time stored %s on a server in another zone is not shifted', async (route, databaseUrl) => {
  const usher = await startTestUsher({ databaseUrl });
  onTestFinished(usher.stop);
  const time = new Date('2030-06-01T19:30:00Z');

  await usher.services.db.$executeRaw`INSERT INTO times VALUES (${route}, ${time})`;

  expect(await sql(direct, 'SELECT time FROM times WHERE route = $1', [route])).toEqual([{ time }]);
});
