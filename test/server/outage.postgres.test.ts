import { afterAll, expect, test } from 'vitest';
import { newId } from '../../src/domain/ids.ts';
import { ShowExistsDocument } from '../generated/operations.ts';
import { createDatabase } from '../support/databases.ts';
import { createShow } from '../support/fixtures.ts';
import { sql } from '../support/postgres.ts';
import { startDatabaseProxy } from '../support/proxy.ts';
import { holdSeats, takenSeats } from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';

const databaseUrl = await createDatabase();
const network = await startDatabaseProxy(databaseUrl);
const usher = await startTestUsher({
  databaseUrl: network.url,
  env: { USHER_DATABASE_TIMEOUT_SECONDS: '1' },
});
afterAll(async () => {
  await usher.stop();
  await network.stop();
});

const statusOf = async (path: string) => (await fetch(usher.url + path)).status;
const read = () => usher.anonymous.request(ShowExistsDocument, { id: newId() });

async function expectRecovery() {
  network.restore();
  await expect.poll(() => statusOf('/readyz')).toBe(200);
  await expect.poll(read).toEqual({ show: null });
}

test('while the database is gone, callers get UNAVAILABLE and the node is alive but not ready', async () => {
  await read();
  network.cut();

  await expect(read()).rejects.toMatchObject({ code: 'UNAVAILABLE' });
  expect([await statusOf('/healthz'), await statusOf('/readyz')]).toEqual([200, 503]);

  await expectRecovery();
  expect(JSON.stringify(usher.logs)).not.toContain(databaseUrl.split('@')[0]);
});

test('a database that falls silent is given up on, and new connections take over', async () => {
  await Promise.all([read(), read(), read()]);
  network.silence();

  await expect(read()).rejects.toMatchObject({ code: 'UNAVAILABLE' });
  expect(await statusOf('/readyz')).toBe(503);

  await expectRecovery();
});

test('the node outlives a server that ends all of its connections', async () => {
  await read();
  const ended = await sql(
    databaseUrl,
    `SELECT pg_terminate_backend(pid) FROM pg_stat_activity
     WHERE datname = current_database() AND application_name = 'usher'`,
  );
  expect(ended).not.toEqual([]);
  await expectRecovery();
});

test.each(['cut', 'silence'] as const)(
  'a hold that meets a network %s is UNAVAILABLE, and its retry holds the seats',
  async (fault) => {
    const { showId } = await createShow(usher);
    const guest = await usher.guest();
    const hold = () => holdSeats(guest, showId, ['A1', 'A2'], { idempotencyKey: 'once' });

    network[fault]();
    await expect(hold()).rejects.toMatchObject({ code: 'UNAVAILABLE' });
    await expectRecovery();

    await expect.poll(hold).toMatchObject({ status: 'ACTIVE' });
    expect(await takenSeats(guest, showId)).toEqual({ A1: 'HELD', A2: 'HELD' });
  },
);
