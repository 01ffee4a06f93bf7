import { z } from 'zod';
import { authorize, type Caller } from '../../domain/caller.ts';
import { parseInput } from '../../domain/input.ts';
import { InvalidInput } from '../../domain/refusal.ts';
import { day, optional } from '../common/fields.ts';
import type { Services } from '../services.ts';
import type { RunningAudit } from './running-audit.ts';
import {
  beginAudit,
  selectFaults,
  type CheckName,
  type Fault,
  type ListedFault,
} from './sql/check.ts';
import { GIFT_CARD_CHECKS } from './sql/gift-card-checks.ts';
import { HISTORY_CHECKS } from './sql/history-checks.ts';
import { MONEY_CHECKS } from './sql/money-checks.ts';
import { SEAT_CHECKS } from './sql/seat-checks.ts';

export const MAX_LISTED_FAULTS = 100;
/** Keeps each statement short, and its rows in memory, however old the database is. */
const SHOWS_AT_ONCE = 100;
const DEADLINE_MS = 60 * 60 * 1000;

const SHOW_CHECKS = { ...SEAT_CHECKS, ...MONEY_CHECKS, ...HISTORY_CHECKS };
const CARD_CHECKS = { MONEY: GIFT_CARD_CHECKS };

const auditQuery = z
  .object({ fromDate: optional(day), toDate: optional(day) })
  .refine(({ fromDate, toDate }) => !fromDate || !toDate || fromDate <= toDate, {
    path: ['toDate'],
    error: 'must not be before the first day',
  });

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
export async function audit(
  { db, runningAudits }: Pick<Services, 'db' | 'runningAudits'>,
  caller: Caller,
  given: z.input<typeof auditQuery>,
): Promise<Audit | InvalidInput> {
  authorize(caller, 'operate');
  const query = parseInput(auditQuery, given);
  if (query instanceof InvalidInput) return query;
  const where = { localDate: { gte: query.fromDate, lte: query.toDate } };

  return db.$transaction(
    async (tx) => {
      // In order of start, since the sales of shows that are close in time are stored close together.
      const shows = await tx.show.findMany({
        where,
        select: { id: true },
        orderBy: [{ startsAt: 'asc' }, { id: 'asc' }],
      });
      await beginAudit(tx);
      const running = { showCount: shows.length, checkedShowCount: 0 };
      runningAudits.add(running);
      try {
        let bookingCount = 0;
        let checks = Object.keys(SHOW_CHECKS).map(noFaults);
        while (running.checkedShowCount < shows.length) {
          const from = running.checkedShowCount;
          const showIds = shows.slice(from, from + SHOWS_AT_ONCE).map(({ id }) => id);
          checks = add(checks, await selectFaults(tx, SHOW_CHECKS, showIds, MAX_LISTED_FAULTS));
          bookingCount += await tx.booking.count({ where: { showId: { in: showIds } } });
          running.checkedShowCount += showIds.length;
        }
        checks = add(checks, await selectFaults(tx, CARD_CHECKS, [], MAX_LISTED_FAULTS));
        return { showCount: shows.length, bookingCount, checks };
      } finally {
        runningAudits.delete(running);
      }
    },
    { isolationLevel: 'RepeatableRead', timeout: DEADLINE_MS },
  );
}

/** Oldest first. It reads no database, since the embedded engine's one connection is the audit's. */
export function listRunningAudits({ runningAudits }: Services, caller: Caller): RunningAudit[] {
  authorize(caller, 'operate');
  return [...runningAudits];
}

function noFaults(name: string): CheckResult {
  return { name: name as CheckName, faultCount: 0, faults: [] };
}

function add(checks: readonly CheckResult[], found: readonly ListedFault[]): CheckResult[] {
  return checks.map(({ name, faultCount, faults }) => {
    const own = found.filter((fault) => fault.name === name);
    return {
      name,
      faultCount: faultCount + (own[0]?.total ?? 0),
      faults: [...faults, ...own].slice(0, MAX_LISTED_FAULTS),
    };
  });
}
