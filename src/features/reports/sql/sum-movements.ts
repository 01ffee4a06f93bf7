import type { Database } from '../../../db/database.ts';
import type { Movement } from '../../../domain/reports/cash-up.ts';
import type { TradingDay } from '../../../domain/reports/trading-day.ts';

/**
 * Sums a trading day's entries. Online ones get no seller: their actor is the customer, or whoever
 * cancelled.
 */
export function sumMovements(
  db: Database,
  cinemaId: string,
  { startsAt, endsAt }: TradingDay,
): Promise<Movement[]> {
  return db.$queryRaw`
    SELECT kind, method,
      CASE WHEN method <> 'ONLINE' THEN "actorId" END AS "actorId",
      max(CASE WHEN method <> 'ONLINE' THEN "actorName" END) AS "actorName",
      count(*)::int, sum(amount)::float8 AS amount, sum(fee)::float8 AS fee, sum(tax)::float8 AS tax
    FROM "LedgerEntry"
    WHERE "cinemaId" = ${cinemaId} AND at >= ${startsAt}::timestamptz AND at < ${endsAt}::timestamptz
      AND kind IN ('PAYMENT', 'REFUND', 'REFUND_FAILED', 'DISPUTE_OPENED', 'DISPUTE_WON')
    GROUP BY 1, 2, 3`;
}
