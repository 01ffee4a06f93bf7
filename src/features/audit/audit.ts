import type { Transaction } from '../../db/database.ts';
import { authorize, type Caller } from '../../domain/caller.ts';
import type { Services } from '../services.ts';
import { beginAudit, selectFaults, type CheckName, type Fault } from './sql/check.ts';
import { GIFT_CARD_CHECKS } from './sql/gift-card-checks.ts';
import { HISTORY_CHECKS } from './sql/history-checks.ts';
import { MONEY_CHECKS } from './sql/money-checks.ts';
import { SEAT_CHECKS } from './sql/seat-checks.ts';

export const MAX_LISTED_FAULTS = 100;
/** Keeps each statement short, however old the database is. */
const SHOWS_AT_ONCE = 200;
const DEADLINE_MS = 60 * 60 * 1000;

const CHECKS = Object.entries({ ...SEAT_CHECKS, ...MONEY_CHECKS, ...HISTORY_CHECKS });

export interface CheckResult {
  readonly name: CheckName;
  readonly faultCount: number;
  readonly faults: readonly Fault[];
}

export interface Audit {
  readonly showCount: number;
  readonly bookingCount: number;
  readonly checks: readonly CheckResult[];
}

/**
 * Checks what is stored against the promises, on one snapshot and without locking any row. It uses
 * none of the writer's code, so that a mistake there cannot hide itself here.
 */
export function audit({ db }: Pick<Services, 'db'>, caller: Caller): Promise<Audit> {
  authorize(caller, 'operate');
  return db.$transaction(
    async (tx) => {
      await beginAudit(tx);
      const shows = await tx.show.findMany({ select: { id: true }, orderBy: { id: 'asc' } });
      const showIds = shows.map(({ id }) => id);
      const groups: string[][] = [];
      for (let from = 0; from < showIds.length; from += SHOWS_AT_ONCE) {
        groups.push(showIds.slice(from, from + SHOWS_AT_ONCE));
      }
      const checks: CheckResult[] = [];
      for (const [name, queries] of CHECKS) {
        const runs = groups.flatMap((ids) => queries.map((query) => ({ query, showIds: ids })));
        if (name === 'MONEY')
          runs.push(...GIFT_CARD_CHECKS.map((query) => ({ query, showIds: [] })));
        checks.push({ name: name as CheckName, ...(await findFaults(tx, runs)) });
      }
      return { showCount: showIds.length, bookingCount: await tx.booking.count(), checks };
    },
    { isolationLevel: 'RepeatableRead', timeout: DEADLINE_MS },
  );
}

async function findFaults(
  tx: Transaction,
  runs: readonly { readonly query: string; readonly showIds: readonly string[] }[],
): Promise<Omit<CheckResult, 'name'>> {
  let faults: Fault[] = [];
  let faultCount = 0;
  for (const { query, showIds } of runs) {
    const found = await selectFaults(tx, query, showIds, MAX_LISTED_FAULTS);
    faultCount += found[0]?.total ?? 0;
    faults = [...faults, ...found].slice(0, MAX_LISTED_FAULTS);
  }
  return { faultCount, faults };
}
