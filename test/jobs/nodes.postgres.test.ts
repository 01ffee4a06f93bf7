import { expect, onTestFinished, test } from 'vitest';
import { jobFor } from '../../src/features/jobs/job.ts';
import { createDatabase } from '../support/databases.ts';
import { finishJobs } from '../support/jobs.ts';
import { startTestUsher } from '../support/usher.ts';

test('nodes that start at once share a queue, and run each job once', async () => {
  const databaseUrl = await createDatabase();
  const nodes = await Promise.all([1, 2, 3].map(() => startTestUsher({ databaseUrl })));
  for (const node of nodes) onTestFinished(node.stop);
  const queue = {
    name: 'shared',
    concurrency: 2,
    retryLimit: 0,
    retryDelaySeconds: 1,
    timeLimitSeconds: 9,
  };
  const seen: number[] = [];
  const stops = await Promise.all(
    nodes.map(({ services }) => services.jobs.work(queue, async ({ n }) => void seen.push(n))),
  );
  for (const stop of stops) onTestFinished(stop);

  const numbers = Array.from({ length: 40 }, (_, n) => n);
  const batch = numbers.map((n) => jobFor(queue, { n }));
  await nodes[0].services.jobs.enqueue(nodes[0].services.db, batch);
  for (const { services } of nodes) services.jobs.wake(batch);
  await finishJobs(nodes[0]);
  expect(seen.sort((a, b) => a - b)).toEqual(numbers);
});
