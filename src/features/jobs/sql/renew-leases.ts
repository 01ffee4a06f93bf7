import type { Database } from '../../../db/database.ts';

/**
 * pg-boss counts a job's time from `started_on`, and has no call that renews it. A locked job is
 * being ended, and is skipped: waiting could deadlock with a statement that ends several.
 */
export function renewLeases(db: Database, queue: string, ids: readonly string[]): Promise<number> {
  return db.$executeRaw`
    UPDATE pgboss.job SET started_on = now()
    WHERE name = ${queue} AND id IN (
      SELECT id FROM pgboss.job WHERE name = ${queue} AND id = ANY(${ids}::uuid[]) AND state = 'active'
      FOR NO KEY UPDATE SKIP LOCKED)`;
}
