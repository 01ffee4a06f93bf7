import type { Transaction } from '../../../db/database.ts';

export type CheckName =
  'ONE_OWNER' | 'WHOLE_HOLDS' | 'NO_STRANDED_SEATS' | 'COUNTS' | 'MONEY' | 'HISTORY';

/** SQL queries over TABLES. Each row is a fault: its show's id, and a sentence about it. */
export type Checks = Partial<Record<CheckName, readonly string[]>>;

export interface Fault {
  readonly showId: string;
  readonly description: string;
}

/** The rows of some shows. `claim` is who should have each seat, by the holds and tickets alone. */
const TABLES = `
  show AS (SELECT * FROM "Show" WHERE id = ANY($1::text[])),
  seat AS (SELECT * FROM "ShowSeat" WHERE "showId" = ANY($1::text[])),
  hold AS (SELECT * FROM "Hold" WHERE "showId" = ANY($1::text[])),
  booking AS (SELECT * FROM "Booking" WHERE "showId" = ANY($1::text[])),
  payment AS (SELECT * FROM "Payment" WHERE "showId" = ANY($1::text[])),
  ledger AS (SELECT * FROM "LedgerEntry" WHERE "showId" = ANY($1::text[])),
  refund_balance AS (SELECT * FROM "RefundBalance" WHERE "showId" = ANY($1::text[])),
  set_aside AS (
    SELECT *, unnest(labels) AS label FROM "SetAside" WHERE "showId" = ANY($1::text[])),
  history AS (
    SELECT *, unnest(labels) AS label FROM "HistoryEntry" WHERE "showId" = ANY($1::text[])),
  ticket AS (
    SELECT t.*, t.amount + t.fee AS price, b."holdId", b."payBy", b."importedNumber"
    FROM "Ticket" t
    JOIN "Booking" b ON b."showId" = t."showId" AND b.id = t."bookingId"
    WHERE t."showId" = ANY($1::text[]) AND b."showId" = ANY($1::text[])),
  hold_seat AS (
    SELECT "showId", id AS "holdId", status, "expiresAt", label, amount, fee, discount
    FROM hold, jsonb_to_recordset(seats) AS (label text, amount int, fee int, discount int)),
  claim AS (
    SELECT "showId", label, "holdId", "expiresAt" FROM hold_seat WHERE status = 'ACTIVE'
    UNION ALL
    SELECT "showId", label, "holdId", "payBy" FROM ticket WHERE "canceledAt" IS NULL)`;

/** Up to `limit` of the faults, each with the number of all of them. */
export function selectFaults(
  tx: Transaction,
  query: string,
  showIds: readonly string[],
  limit: number,
): Promise<(Fault & { total: number })[]> {
  return tx.$queryRawUnsafe(
    `WITH ${TABLES}
     SELECT *, count(*) OVER ()::int AS total FROM (${query}) fault ("showId", description)
     ORDER BY 1, 2 LIMIT $2`,
    showIds,
    limit,
  );
}

/**
 * Makes the audit read-only and bans nested loops. Without statistics, as after a restore, the
 * planner would compare every row with every other.
 */
export async function beginAudit(tx: Transaction): Promise<void> {
  await tx.$executeRaw`
    SELECT set_config('transaction_read_only', 'on', true),
           set_config('enable_nestloop', 'off', true),
           set_config('jit', 'off', true)`;
}
