import type { Database } from '../../../db/database.ts';
import type { Period } from '../period.ts';
import { TICKET_ADMITS } from './admitting.ts';

export interface Figures {
  readonly seatCount: number;
  readonly admissions: number;
  readonly checkedInCount: number;
  readonly gross: number;
  readonly fees: number;
  readonly tax: number;
  readonly due: number;
}

export interface ShowFigures extends Figures {
  readonly showId: string;
  readonly movieId: string;
}

/**
 * Figures by show, in order of start. A cancelled show counts no seats, and is listed only if money
 * was kept for it.
 */
export function sumShows(db: Database, { cinema, from, before }: Period): Promise<ShowFigures[]> {
  return db.$queryRaw`
    SELECT s.id AS "showId", s."movieId", tickets.*, money.*,
      CASE s.status WHEN 'CANCELED' THEN 0 ELSE p."seatCount" END AS "seatCount"
    FROM "Show" s JOIN "SeatingPlan" p ON p.id = s."planId",
    LATERAL (
      SELECT count(*)::int AS admissions, count(t."checkedInAt")::int AS "checkedInCount"
      FROM "Ticket" t WHERE t."showId" = s.id AND ${TICKET_ADMITS}
    ) tickets,
    LATERAL (
      SELECT coalesce(sum(sign * amount), 0)::float8 AS gross,
        coalesce(sum(sign * fee), 0)::float8 AS fees,
        coalesce(sum(sign * tax), 0)::float8 AS tax,
        coalesce(sum(amount) FILTER (WHERE kind = 'AMOUNT_DUE'), 0)::float8 AS due
      FROM "LedgerEntry", LATERAL (SELECT CASE
        WHEN method = 'COMPLIMENTARY' THEN 0
        WHEN kind IN ('PAYMENT', 'TRANSFER_IN') THEN 1
        WHEN kind IN ('REFUND_DUE', 'TRANSFER_OUT') THEN -1
        ELSE 0 END AS sign) signs
      WHERE "showId" = s.id
    ) money
    WHERE s."cinemaId" = ${cinema.id}
      AND s."startsAt" >= ${from}::timestamptz AND s."startsAt" < ${before}::timestamptz
      AND (s.status = 'PUBLISHED' OR money.gross <> 0)
    ORDER BY s."startsAt", s.id`;
}
