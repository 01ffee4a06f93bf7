import { Redis } from 'ioredis';
import { expect, onTestFinished, test } from 'vitest';
import { POINTS } from '../../src/server/limits/traffic.ts';
import { createShow } from '../support/fixtures.ts';
import { startRedis } from '../support/redis.ts';
import { holdSeats } from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';
import { clientAt, codeOf, LIMITS_ON, PING, spend } from './support.ts';

test('nodes share their counts in Redis, and count alone while it is dead', async () => {
  let redis = await startRedis();
  const env = { ...LIMITS_ON, REDIS_URL: redis.url };
  const one = await startTestUsher({ env });
  const two = await startTestUsher({ env, databaseUrl: one.databaseUrl });
  onTestFinished(async () => {
    await Promise.all([one.stop(), two.stop()]);
    await redis.kill();
  });
  const { showId } = await createShow(one);

  const connected = (count: number) =>
    expect
      .poll(() =>
        [one, two].map(
          ({ logs }) => logs.filter(({ msg }) => msg === 'Counting rates in Redis').length,
        ),
      )
      .toEqual([count, count]);
  /** What each node says to a new customer who has used up their rate on the first. */
  async function verdicts() {
    const { token } = await one.guest();
    await spend(clientAt(one.url, '192.0.2.1', token), POINTS.customer);
    return Promise.all([one, two].map(async (node) => codeOf(await node.client(token).raw(PING))));
  }

  await connected(1);
  expect(await verdicts()).toEqual(['RATE_LIMITED', 'RATE_LIMITED']);
  const inspector = new Redis(redis.url);
  const keys = (await inspector.keys('*')).join();
  inspector.disconnect();
  expect(keys).toContain('usher:rate:address:');
  expect(keys).not.toContain('192.0.2.1');

  await redis.kill();
  expect(await holdSeats(await two.guest(), showId, ['A1'])).toMatchObject({ status: 'ACTIVE' });
  expect(await verdicts()).toEqual(['RATE_LIMITED', undefined]);

  redis = await startRedis(redis.port);
  await connected(2);
  expect(await verdicts()).toEqual(['RATE_LIMITED', 'RATE_LIMITED']);
});
