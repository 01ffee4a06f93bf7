import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { sharedRead, sharedStatement } from '../../src/features/common/coalesce.ts';

test('callers share the next statement, never one that has begun, and a failure stops no other', async () => {
  const runs = [];
  const read = sharedStatement(
    (db, ids) => new Promise((resolve, reject) => runs.push({ db, ids, resolve, reject })),
  );
  const [db, otherDb] = [{}, {}];
  const first = read(db, 'a');
  await setImmediate();
  const later = Promise.all([read(db, 'a'), read(db, 'b'), read(db, 'b')]);
  read(otherDb, 'c');
  await setImmediate();
  expect(runs.map(({ ids }) => ids)).toEqual([['a'], ['c']]);

  runs[0].reject(new Error('Lost'));
  await expect(first).rejects.toThrow('Lost');
  await setImmediate();
  expect(runs[2].ids).toEqual(['a', 'b']);
  runs[2].resolve('rows');
  expect(await later).toEqual(['rows', 'rows', 'rows']);
});

test("a shared read gives each caller its own rows, and keeps one's bad id from the rest", async () => {
  const asked = [];
  const read = sharedRead('holdId', async (_, holdIds) => {
    asked.push(holdIds);
    return ['a', 'b', 'a'].map((holdId, n) => ({ holdId, n }));
  });
  const db = {};
  const answers = await Promise.all([read(db, ['a']), read(db, ['\0']), read(db, ['c', 'b', 'a'])]);
  expect(asked).toEqual([['a', 'c', 'b']]);
  expect(answers.map((rows) => rows.map(({ n }) => n))).toEqual([[0, 2], [], [1, 0, 2]]);
});
