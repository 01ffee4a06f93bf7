import type { Database } from '../../../db/database.ts';

/** Counts the jobs that are due. pg-boss's own count includes those that are delayed on purpose. */
export function countDueJobs(db: Database): Promise<{ queue: string; count: number }[]> {
  return db.$queryRaw`
    SELECT queue.name AS queue, count(job.id)::int AS count
    FROM pgboss.queue
    LEFT JOIN pgboss.job
      ON job.name = queue.name AND job.state < 'active' AND job.start_after <= now()
    GROUP BY queue.name`;
}
