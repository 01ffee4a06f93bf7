const OF_SHOWS = '"showId" = ANY($1::text[])';

/**
 * What the checks read: the rows of the shows whose ids are in $1. PostgreSQL works each table out
 * once for all of the checks, so the large ones have only the columns that some check reads.
 *
 * - `claim` is who should have each seat, by the holds and tickets alone.
 * - `handover` is each time that a seat changed hands, with its owner before and afterwards.
 */
export const TABLES = `
  show AS NOT MATERIALIZED (SELECT * FROM "Show" WHERE id = ANY($1::text[])),
  seat AS (
    SELECT "showId", label, status, "holdId", "expiresAt", "blockReason"
    FROM "ShowSeat" WHERE ${OF_SHOWS}),
  hold AS (
    SELECT "showId", id, status, "ownerId", seats, "createdAt", "expiresAt", "appliedCode", exchange,
      "waitlistEntryId"
    FROM "Hold" WHERE ${OF_SHOWS}),
  booking AS (
    SELECT "showId", id, "holdId", number, status, "payBy", "onInvoice", "exchangedFromId",
      "exchangedForId", "importedNumber"
    FROM "Booking" WHERE ${OF_SHOWS}),
  payment AS (SELECT "showId", id, "holdId", status, "disputedAt" FROM "Payment" WHERE ${OF_SHOWS}),
  ledger AS (
    SELECT "showId", "holdId", position, id, "cinemaId", kind, "parentId", "paymentId", method, amount,
      fee, tax, reason
    FROM "LedgerEntry" WHERE ${OF_SHOWS}),
  refund_balance AS (SELECT * FROM "RefundBalance" WHERE ${OF_SHOWS}),
  set_aside AS (SELECT *, unnest(labels) AS label FROM "SetAside" WHERE ${OF_SHOWS}),
  history AS (
    SELECT "showId" COLLATE "C", version, position, at, action, labels, "holdId",
      action NOT IN ('BLOCKED', 'UNBLOCKED', 'CHECKED_IN', 'CHECK_IN_UNDONE') AS "isHandover"
    FROM "HistoryEntry" WHERE ${OF_SHOWS}),
  ticket AS (
    SELECT t."showId", "bookingId", label, access, amount, fee, discount, "taxRateBasisPoints",
      "checkedInAt", "canceledAt", amount + fee AS price, "holdId", "payBy", "importedNumber"
    FROM "Ticket" t JOIN booking b ON b."showId" = t."showId" AND b.id = "bookingId"
    WHERE t.${OF_SHOWS}),
  hold_seat AS (
    SELECT "showId", id AS "holdId", status, "expiresAt", label, amount, fee, discount
    FROM hold, jsonb_to_recordset(seats) AS (label text, amount int, fee int, discount int)),
  claim AS (
    SELECT "showId", label, "holdId", "expiresAt" FROM hold_seat WHERE status = 'ACTIVE'
    UNION ALL
    SELECT "showId", label, "holdId", "payBy" FROM ticket WHERE "canceledAt" IS NULL),
  handover AS (
    SELECT *, lag(owner) OVER turns AS former, lead(version) OVER turns IS NULL AS "isLast"
    FROM (
      SELECT "showId", unnest(labels) COLLATE "C" AS label, version, position, action, "holdId",
        CASE WHEN action IN ('HELD', 'CHANGED', 'EXTENDED', 'BOOKED', 'PAID', 'MOVED_IN')
          THEN "holdId" END AS owner
      FROM history WHERE "isHandover"
    ) entry
    WINDOW turns AS (PARTITION BY "showId", label ORDER BY version, position))`;
