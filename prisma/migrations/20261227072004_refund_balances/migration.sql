CREATE TABLE "RefundBalance" (
    "showId" TEXT NOT NULL,
    "holdId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "cinemaId" TEXT NOT NULL,
    "owed" BIGINT NOT NULL,

    CONSTRAINT "RefundBalance_pkey" PRIMARY KEY ("showId","holdId","position")
);

INSERT INTO "RefundBalance"
SELECT "showId", "holdId", position, "cinemaId", amount - (
  SELECT coalesce(sum(CASE kind WHEN 'REFUND' THEN amount WHEN 'REFUND_FAILED' THEN -amount END), 0)
  FROM "LedgerEntry"
  WHERE "showId" = due."showId" AND "holdId" = due."holdId" AND "parentId" = due.id)
FROM "LedgerEntry" due WHERE kind = 'REFUND_DUE';

ALTER TABLE "RefundBalance" ADD CONSTRAINT "RefundBalance_showId_holdId_fkey" FOREIGN KEY ("showId", "holdId") REFERENCES "Hold"("showId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

CREATE INDEX "RefundBalance_owed" ON "RefundBalance" ("cinemaId") WHERE owed > 0;

DROP INDEX "LedgerEntry_refunds_due";
