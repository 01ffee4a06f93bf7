import { expect, onTestFinished, test } from 'vitest';
import { createDatabase } from '../support/databases.ts';
import { createShow } from '../support/fixtures.ts';
import { startDatabaseProxy } from '../support/proxy.ts';
import { holdSeats } from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';

test('a hold with a key is four round trips, of which two were prepared by the last hold', async () => {
  const proxy = await startDatabaseProxy(await createDatabase());
  onTestFinished(proxy.stop);
  const usher = await startTestUsher({ databaseUrl: proxy.url });
  onTestFinished(usher.stop);
  const { showId } = await createShow(usher);
  const ann = await usher.guest();
  await holdSeats(ann, showId, ['A1'], { idempotencyKey: 'first' });
  await holdSeats(ann, showId, ['B1'], { idempotencyKey: 'second' });

  const [begin, lock, write, ...rest] = proxy.latestSale();
  expect(begin).toMatch(/BEGIN;SET TRANSACTION ISOLATION LEVEL SERIALIZABLE;.*lock_timeout/s);
  expect(lock).toContain('"second"');
  expect(write).toContain('"B1"');
  expect(lock + write).not.toContain('INSERT');
  expect(rest).toEqual([expect.stringContaining('COMMIT')]);
});
