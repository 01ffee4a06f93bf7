import { pino } from 'pino';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../src/db/database.ts';
import { serializable } from '../../src/db/serializable.ts';
import { WriterConnection } from '../../src/db/writer-connection.ts';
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

describe("a writer's connection", () => {
  async function open() {
    const url = await createDatabase({ migrated: false });
    const options = { url, poolSize: 1, silenceTimeoutMs: 0, Client: WriterConnection };
    const { db, close } = openDatabase(options, pino({ enabled: false }));
    onTestFinished(close);
    return db;
  }
  const form = (n: number) => `WITH form AS (SELECT ${n} AS n) SELECT n FROM form`;

  test('keeps only so many plans, and still runs the statements beyond them', async () => {
    await serializable(await open(), async (tx) => {
      for (let n = 0; n < 120; n++) expect(await tx.$queryRawUnsafe(form(n))).toEqual([{ n }]);
      expect(await tx.$queryRaw`SELECT name FROM pg_prepared_statements`).toHaveLength(100);
    });
  });

  test('is sound after its first transaction has failed', async () => {
    const db = await open();
    const failing = serializable(db, async (tx) => {
      await tx.$queryRaw`SELECT 1 / 0`.catch(() => undefined);
      await tx.$queryRawUnsafe(form(1));
    });
    await expect(failing).rejects.toThrow('aborted');
    expect(await serializable(db, (tx) => tx.$queryRawUnsafe(form(1)))).toEqual([{ n: 1 }]);
  });

  test('answers outside a transaction too', async () => {
    expect(await (await open()).$queryRawUnsafe(form(1))).toEqual([{ n: 1 }]);
  });
});
