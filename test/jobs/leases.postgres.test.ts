import { expect, onTestFinished, test } from 'vitest';
import { jobFor } from '../../src/features/jobs/job.ts';
import { startTestUsher } from '../support/usher.ts';

test('a job that nobody runs is tried again after 15 seconds, and a slow one is left alone', async () => {
  const usher = await startTestUsher();
  onTestFinished(usher.stop);
  const { db, jobs } = usher.services;
  const patience = { concurrency: 2, retryLimit: 2, retryDelaySeconds: 0, timeLimitSeconds: 180 };
  const queue = { name: 'leased', ...patience };
  const started: string[] = [];
  let finish;
  const finished = new Promise<void>((resolve) => (finish = resolve));
  onTestFinished(
    await jobs.work(queue, ({ name }) => {
      started.push(name);
      return finished;
    }),
  );
  onTestFinished(finish);
  await jobs.enqueue(db, [jobFor(queue, { name: 'slow' })]);
  await expect.poll(() => started).toEqual(['slow']);

  // The second job is as a fetch leaves it when its answer is lost.
  await db.$transaction(async (tx) => {
    await jobs.enqueue(tx, [jobFor(queue, { name: 'lost' })]);
    await tx.$executeRaw`
      UPDATE pgboss.job SET state = 'active', started_on = now() - interval '16 seconds'
      WHERE name = 'leased'`;
  });
  await jobs.tendLeases();

  expect(
    await db.$queryRaw`SELECT state::text, retry_count FROM pgboss.job WHERE data->>'name' = 'slow'`,
  ).toEqual([{ state: 'active', retry_count: 0 }]);
  await expect.poll(() => started).toEqual(['slow', 'lost']);

  // A group's end locks its jobs in another order, so a renewal that waited could deadlock with it.
  await db.$transaction(async (tx) => {
    await tx.$executeRaw`SELECT FROM pgboss.job WHERE name = 'leased' FOR UPDATE`;
    await jobs.tendLeases();
  });
});
