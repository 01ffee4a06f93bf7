import { vi } from 'vitest';
import type { TestUsher } from './usher.ts';

/** Waits until no job is running or due. Delayed jobs, and those waiting for a retry, are left. */
export function finishJobs({ services }: TestUsher) {
  return vi.waitFor(
    async () => {
      const busy = await services.db.$queryRaw<object[]>`
        SELECT name, data FROM pgboss.job
        WHERE state = 'active' OR (state < 'active' AND start_after <= now())`;
      if (busy.length > 0) throw new Error(`Jobs are still running: ${JSON.stringify(busy)}`);
    },
    { interval: 10, timeout: 15_000 },
  );
}

/** Runs delayed jobs and retries now, once. They wait on the database's clock, not the test's. */
export async function hurryJobs(usher: TestUsher) {
  await finishJobs(usher);
  const { db, jobs } = usher.services;
  const hurried = await db.$queryRaw<{ name: string }[]>`
    UPDATE pgboss.job SET start_after = now() - interval '1 second'
    WHERE state < 'active' RETURNING name`;
  jobs.wake(hurried.map((queue) => ({ queue, data: {} })));
  await finishJobs(usher);
}
