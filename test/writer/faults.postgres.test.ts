import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { auditFaults } from '../support/audit.ts';
import { createDatabase } from '../support/databases.ts';
import { dropAnswerToCommit, dropCommit, freezeInTransaction } from '../support/faults.ts';
import { createShow } from '../support/fixtures.ts';
import { sql } from '../support/postgres.ts';
import { startUsherProcess } from '../support/process.ts';
import { startDatabaseProxy } from '../support/proxy.ts';
import { holdSeats, releaseHold, takenSeats } from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';

const UNAVAILABLE = { code: 'UNAVAILABLE' };
let databaseUrl, proxy, usher, ann;

beforeAll(async () => {
  databaseUrl = await createDatabase();
  proxy = await startDatabaseProxy(databaseUrl);
  usher = await startTestUsher({ databaseUrl: proxy.url });
  ann = await usher.guest();
});
afterAll(async () => {
  await usher.stop();
  await proxy.stop();
});

const holdsIn = (showId: string) =>
  sql(databaseUrl, 'SELECT id FROM "Hold" WHERE "showId" = $1', [showId]);

it('answers UNAVAILABLE when a COMMIT gets no answer, and the retry finds the one hold', async () => {
  const { showId } = await createShow(usher);
  const hold = () => holdSeats(ann, showId, ['A1', 'A2'], { idempotencyKey: showId });
  const committed = dropAnswerToCommit(proxy);

  // Had the batch been run again, it would have found its key and answered with the hold.
  await expect(hold()).rejects.toMatchObject(UNAVAILABLE);

  expect(await committed).toBe(true);
  const stored = await holdsIn(showId);
  expect(stored).toEqual([{ id: (await hold()).id }]);
  expect(await holdsIn(showId)).toEqual(stored);
  expect(await takenSeats(ann, showId)).toEqual({ A1: 'HELD', A2: 'HELD' });
});

it('believes nothing of a batch whose COMMIT never arrived', async () => {
  const { showId } = await createShow(usher);
  const hold = () => holdSeats(ann, showId, ['A1', 'A2'], { idempotencyKey: showId });
  dropCommit(proxy);

  await expect(hold()).rejects.toMatchObject(UNAVAILABLE);

  expect(await holdsIn(showId)).toEqual([]);
  expect(await takenSeats(ann, showId)).toEqual({});
  const { id } = await hold();
  expect(await holdsIn(showId)).toEqual([{ id }]);
});

it('takes a show from a node that is frozen inside a transaction', async () => {
  const ownProxy = await startDatabaseProxy(databaseUrl);
  onTestFinished(ownProxy.stop);
  const sleeper = await startUsherProcess({ databaseUrl: ownProxy.url });
  onTestFinished(() => sleeper.stop('SIGKILL'));
  const { showId } = await createShow(usher);
  const freezing = freezeInTransaction(ownProxy, sleeper.child);
  const lost = holdSeats(sleeper.operator, showId, ['A1', 'A2']).catch((error) => error);
  const { timedOut, thaw } = await freezing;

  const won = await holdSeats(ann, showId, ['A1', 'A2']);

  expect(won).toMatchObject({ status: 'ACTIVE' });
  expect(await timedOut).toBe(true);
  thaw();
  expect(await lost).toMatchObject(UNAVAILABLE);
  expect(await holdsIn(showId)).toEqual([{ id: won.id }]);
  expect(await holdSeats(sleeper.operator, showId, ['B1', 'B2'])).toMatchObject({
    status: 'ACTIVE',
  });
  expect(await auditFaults(usher.operator)).toEqual([]);
});

it('frees no seat that has passed to another owner, even when its memory says otherwise', async () => {
  const { showId } = await createShow(usher);
  const { id } = await holdSeats(ann, showId, ['A1', 'A2']);
  const setOwner = `UPDATE "ShowSeat" SET "holdId" = $2 WHERE "showId" = $1 AND label = 'A2'`;
  await sql(databaseUrl, setOwner, [showId, `${showId}-another`]);

  expect(await releaseHold(ann, id)).toMatchObject({ status: 'RELEASED' });

  expect(await takenSeats(ann, showId)).toEqual({ A2: 'HELD' });
});
