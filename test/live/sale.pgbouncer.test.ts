import { expect, onTestFinished, test } from 'vitest';
import { createDatabase } from '../support/databases.ts';
import { startPgBouncer } from '../support/pgbouncer.ts';
import { confirm, hold, storedStatuses } from './changes.ts';
import { startTwoNodes } from './two-nodes.ts';

test('nodes behind PgBouncer migrate, sell and tell one another', async () => {
  const direct = await createDatabase({ migrated: false });
  const pooler = await startPgBouncer(direct);
  onTestFinished(pooler.stop);
  const { seller, other, showId, watcher } = await startTwoNodes({
    databaseUrl: pooler.url,
    env: { DATABASE_DIRECT_URL: direct },
  });

  await confirm(seller, await hold(seller, showId, 'A1', 'A2'));

  await watcher.until(({ statuses }) => statuses.A1 === 'BOOKED');
  expect(watcher.statuses).toEqual(await storedStatuses(other, showId));
});
