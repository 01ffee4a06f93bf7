import type { Transaction } from '../../../db/database.ts';
import { TABLES } from './tables.ts';

export type CheckName =
  'ONE_OWNER' | 'WHOLE_HOLDS' | 'NO_STRANDED_SEATS' | 'COUNTS' | 'MONEY' | 'HISTORY';

/** SQL queries over TABLES. Each row is a fault: its show's id, and a sentence about it. */
export type Checks = Partial<Record<CheckName, readonly string[]>>;

export interface Fault {
  readonly showId: string;
  readonly description: string;
}

export interface ListedFault extends Fault {
  readonly name: CheckName;
  /** How many faults its check has, listed or not. */
  readonly total: number;
}

/** Up to `limit` faults for each check. It is one statement, so that the checks share their reads. */
export function selectFaults(
  tx: Transaction,
  checks: Checks,
  showIds: readonly string[],
  limit: number,
): Promise<ListedFault[]> {
  const queries = Object.entries(checks).flatMap(([name, own]) =>
    own.map((query, place) => `SELECT '${name}', ${place}, * FROM (${query}) found`),
  );
  return tx.$queryRawUnsafe(
    `WITH ${TABLES}
     SELECT name, "showId", description, total FROM (
       SELECT *, count(*) OVER (PARTITION BY name)::int AS total,
         row_number() OVER (PARTITION BY name ORDER BY place, "showId", description) AS rank
       FROM (${queries.join(' UNION ALL ')}) fault (name, place, "showId", description)
     ) ranked
     WHERE rank <= $2 ORDER BY rank`,
    showIds,
    limit,
  );
}

/**
 * Makes the audit read-only, and has it join and group by hashing. The planner has no statistics for
 * TABLES, so it takes them for a few rows, and would compare every row with every other.
 */
export async function beginAudit(tx: Transaction): Promise<void> {
  await tx.$executeRaw`
    SELECT set_config('transaction_read_only', 'on', true),
           set_config('enable_nestloop', 'off', true),
           set_config('enable_mergejoin', 'off', true),
           set_config('enable_sort', 'off', true),
           set_config('work_mem', '16MB', true),
           set_config('jit', 'off', true)`;
}
