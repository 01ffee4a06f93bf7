import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { sharedStatement } from '../../src/features/common/coalesce.ts';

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
