import type { Database } from '../../../db/database.ts';
import type { Period } from '../period.ts';
import { TICKET_ADMITS } from './admitting.ts';

export interface ReturnFigures {
  readonly admissions: number;
  /** Those of the admissions that cost nothing. */
  readonly complimentaryCount: number;
  readonly gross: number;
  readonly tax: number;
}

export interface ReturnLine extends ReturnFigures {
  readonly showId: string;
  readonly ticketType: string;
  readonly unitPrice: number;
}

/**
 * A film's tickets by show, type and price. The ledger says how much of a booking was given free,
 * but not which tickets. So that amount covers them in turn, beginning with one that it fits
 * exactly, and waives a ticket's fee before its price. Tax is rounded as `includedTax` rounds it.
 */
export function sumReturn(
  db: Database,
  { cinema, from, before }: Period,
  movieId: string,
): Promise<ReturnLine[]> {
  return db.$queryRaw`
    SELECT s.id AS "showId", line.* FROM "Show" s, LATERAL (
      WITH gift AS (
        SELECT b.id AS "bookingId",
          sum(CASE WHEN kind IN ('PAYMENT', 'TRANSFER_IN') THEN amount ELSE -amount END) AS amount
        FROM "LedgerEntry" e JOIN "Booking" b USING ("showId", "holdId")
        WHERE "showId" = s.id AND method = 'COMPLIMENTARY'
          AND kind IN ('PAYMENT', 'TRANSFER_IN', 'REFUND_DUE', 'TRANSFER_OUT')
        GROUP BY b.id
      ), ticket AS (
        SELECT "bookingId", position, "ticketType", "taxRateBasisPoints" AS rate,
          t.amount AS price, t.amount + t.fee AS whole, coalesce(gift.amount, 0) AS given
        FROM "Ticket" t LEFT JOIN gift USING ("bookingId")
        WHERE t."showId" = s.id AND ${TICKET_ADMITS}
      ), charged AS (
        SELECT "ticketType", rate, price FROM ticket WHERE given = 0
        UNION ALL
        SELECT "ticketType", rate, least(price, greatest(0,
          sum(whole) OVER (PARTITION BY "bookingId" ORDER BY whole <> given, position) - given))::int
        FROM ticket WHERE given > 0
      )
      SELECT "ticketType", price AS "unitPrice", count(*)::int AS admissions,
        count(*) FILTER (WHERE price = 0)::int AS "complimentaryCount", sum(price)::float8 AS gross,
        sum(round(price::numeric * rate / (10000 + rate)))::float8 AS tax
      FROM charged GROUP BY 1, 2
    ) line
    WHERE s."cinemaId" = ${cinema.id} AND s."movieId" = ${movieId}
      AND s."startsAt" >= ${from}::timestamptz AND s."startsAt" < ${before}::timestamptz
    ORDER BY s."startsAt", s.id, "unitPrice" DESC, "ticketType"`;
}
