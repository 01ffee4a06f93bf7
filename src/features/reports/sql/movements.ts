import type { Database } from '../../../db/database.ts';
import { Prisma } from '../../../db/generated/client.ts';
import type { LedgerEntry } from '../../../domain/payments/ledger.ts';
import type { Movement } from '../../../domain/reports/cash-up.ts';
import type { TradingDay } from '../../../domain/reports/trading-day.ts';

/** An entry as a bookkeeper reads it. Money that went out is negative, and times are local. */
export interface ListedMovement extends Pick<
  LedgerEntry,
  'id' | 'method' | 'currency' | 'amount' | 'fee' | 'tax' | 'reference'
> {
  readonly kind: string;
  readonly time: string;
  readonly seller: string;
  readonly bookingNumber: string | null;
  readonly title: string | null;
  readonly showStart: string | null;
}

/**
 * The entries of a day's cash-up. The ledger's CSV lists the same ones, so the two agree. Online
 * entries get no seller: their actor is the customer, or whoever cancelled. A gift card's own
 * entries are read as payments and refunds.
 */
function movementsOn(cinemaId: string, { startsAt, endsAt }: TradingDay): Prisma.Sql {
  return Prisma.sql`
    SELECT *, CASE WHEN method NOT IN ('ONLINE', 'GIFT_CARD') THEN "actorId" END AS "sellerId",
      CASE method WHEN 'ONLINE' THEN NULL WHEN 'GIFT_CARD' THEN '' ELSE "actorName" END AS seller
    FROM (
      SELECT id, "cinemaId", "showId", "holdId", position, kind::text, method, currency, amount, fee,
        tax, reference, at, "actorId", "actorName", NULL AS "giftCardKind"
      FROM "LedgerEntry"
      WHERE kind IN ('PAYMENT', 'REFUND', 'REFUND_FAILED', 'DISPUTE_OPENED', 'DISPUTE_WON')
      UNION ALL
      SELECT id, "cinemaId", split_part("holdId", '-', 1), "holdId", NULL,
        CASE WHEN amount < 0 THEN 'REFUND' WHEN kind = 'REFUNDED' THEN 'REFUND_FAILED' ELSE 'PAYMENT' END,
        method, currency, abs(amount), 0, 0, reference, at, "actorId", "actorName", kind::text
      FROM "GiftCardEntry" WHERE amount <> 0
    ) entry
    WHERE "cinemaId" = ${cinemaId} AND at >= ${startsAt}::timestamptz AND at < ${endsAt}::timestamptz
      AND method <> 'IMPORTED'`;
}

export function sumMovements(db: Database, cinemaId: string, day: TradingDay): Promise<Movement[]> {
  return db.$queryRaw`
    SELECT kind, method, "sellerId" AS "actorId", min(seller) AS "actorName",
      "giftCardKind" IS NOT NULL AS "isOfGiftCard",
      count(*)::int, sum(amount)::float8 AS amount, sum(fee)::float8 AS fee, sum(tax)::float8 AS tax
    FROM (${movementsOn(cinemaId, day)}) e
    GROUP BY 1, 2, 3, "isOfGiftCard"`;
}

/** A day's entries that moved money, oldest first. */
export function selectMovements(
  db: Database,
  cinema: { readonly id: string; readonly timeZone: string },
  day: TradingDay,
): Promise<ListedMovement[]> {
  return db.$queryRaw`
    SELECT e.id, coalesce('GIFT_CARD_' || e."giftCardKind", e.kind) AS kind, e.method,
      e.currency, e.reference, coalesce(e.seller, 'Online') AS seller,
      to_char(e.at AT TIME ZONE ${cinema.timeZone}, 'YYYY-MM-DD HH24:MI:SS') AS time,
      (sign * e.amount)::float8 AS amount, (sign * e.fee)::float8 AS fee, (sign * e.tax)::float8 AS tax,
      (SELECT number FROM "Booking" b WHERE b."showId" = e."showId" AND b."holdId" = e."holdId")
        AS "bookingNumber",
      m.title, s."localDate" || ' ' || s."localTime" AS "showStart"
    FROM (${movementsOn(cinema.id, day)}) e
    LEFT JOIN "Show" s ON s.id = e."showId"
    LEFT JOIN "Movie" m ON m.id = s."movieId",
    LATERAL (SELECT CASE WHEN e.kind IN ('REFUND', 'DISPUTE_OPENED') THEN -1 ELSE 1 END AS sign) signs
    WHERE e.method <> 'COMPLIMENTARY'
    ORDER BY e.at, e."holdId", e.position`;
}
