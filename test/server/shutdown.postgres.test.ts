import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { ShowExistsDocument } from '../generated/operations.ts';
import { testEnvironment } from '../support/databases.ts';
import { create, createShow } from '../support/fixtures.ts';
import { sql } from '../support/postgres.ts';
import { spawnUsher, startUsherProcess } from '../support/process.ts';
import { watch } from '../support/watcher.ts';

const WAITING_FOR_A_LOCK = `SELECT FROM pg_stat_activity
  WHERE datname = current_database() AND wait_event_type = 'Lock' AND query LIKE 'INSERT%'`;

test('SIGTERM sends watchers away, takes nothing new, finishes the work in flight and exits', async () => {
  const usher = await startUsherProcess();
  onTestFinished(() => usher.stop('SIGKILL'));
  const { showId } = await createShow(usher);
  const overSocket = await watch(usher.url, showId);
  const overStream = await watch(usher.url, showId, { transport: 'sse' });

  const blocker = new pg.Client(usher.databaseUrl);
  await blocker.connect();
  onTestFinished(() => blocker.end());
  await blocker.query('BEGIN; LOCK "Movie" IN SHARE MODE');
  const inFlight = create(usher, 'Movie', { title: 'Last Orders', runtimeMinutes: 90 });
  await expect.poll(() => sql(usher.databaseUrl, WAITING_FOR_A_LOCK)).toHaveLength(1);

  const exited = usher.stop('SIGTERM');
  // Clients reconnect after these two endings, and not after a stream that completes.
  await expect.poll(() => overSocket.ended?.message).toMatch(/closed with (1001|1012)/);
  await expect.poll(() => overStream.ended?.message).toBe('terminated');
  await expect(usher.anonymous.request(ShowExistsDocument, { id: showId })).rejects.toThrow(
    'fetch failed',
  );
  await blocker.query('COMMIT');

  const stored = await blocker.query('SELECT title FROM "Movie" WHERE id = $1', [await inFlight]);
  expect(stored.rows).toEqual([{ title: 'Last Orders' }]);
  const { exitCode, stdout, stderr } = await exited;
  expect({ exitCode, stderr }).toEqual({ exitCode: 0, stderr: '' });
  const levels = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).level);
  expect(new Set(levels)).toEqual(new Set(['info']));
});

test('SIGTERM stops a node cleanly from the moment that it is ready', async () => {
  const env = await testEnvironment({});
  const { exited } = await spawnUsher(env, [], 'test/server/signal-when-ready.js');
  expect(await exited).toMatchObject({ exitCode: 0, stderr: '' });
});
