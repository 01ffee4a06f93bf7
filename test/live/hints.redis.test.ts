import { Redis } from 'ioredis';
import { expect, onTestFinished, test } from 'vitest';
import { startRedis } from '../support/redis.ts';
import { hold, storedStatuses } from './changes.ts';
import { startTwoNodes } from './two-nodes.ts';

test('Redis carries the hints, and watchers converge when it is flushed or killed', async () => {
  const redis = await startRedis();
  onTestFinished(redis.kill);
  const { seller, showId, watcher, poll } = await startTwoNodes({ env: { REDIS_URL: redis.url } });
  const admin = new Redis(redis.url);

  await hold(seller, showId, 'A1');
  await watcher.until(({ statuses }) => statuses.A1 === 'HELD');

  await admin.flushall();
  admin.disconnect();
  await hold(seller, showId, 'B1');
  await watcher.until(({ statuses }) => statuses.B1 === 'HELD');

  await redis.kill();
  await hold(seller, showId, 'C1');
  const stored = await storedStatuses(seller, showId);
  expect(watcher.statuses.C1).toBe('AVAILABLE');
  poll();
  await watcher.until(({ statuses }) => statuses.C1 === 'HELD');
  expect(watcher.statuses).toEqual(stored);
});

test('nodes start while Redis is down, and use it once it is back', async () => {
  const first = await startRedis();
  await first.kill();
  const env = { REDIS_URL: first.url };
  const { seller, showId, watcher, bothLog } = await startTwoNodes({ env });
  await bothLog('Lost hints from Redis');

  onTestFinished((await startRedis(first.port)).kill);
  await bothLog('Hints from Redis are back');
  await hold(seller, showId, 'A1');
  await watcher.until(({ updates }) => updates.length > 1);
  expect(watcher.statuses.A1).toBe('HELD');
});
