/** Faults of MONEY that would make a cash-up or a distributor's return wrong. */
export const REPORT_CHECKS = [
  `SELECT "showId", format('Hold %s has a %s of %s that its cinema''s cash-ups would miss.',
     "holdId", kind, amount)
   FROM ledger JOIN show ON show.id = "showId"
   WHERE kind IN ('PAYMENT', 'REFUND') AND (method IS NULL OR ledger."cinemaId" <> show."cinemaId"
     OR (kind = 'REFUND' AND method = 'IMPORTED'))`,

  `SELECT "showId", format('Hold %s was imported with tickets worth %s, and %s as paid elsewhere.',
     "holdId", sum(worth), sum(paid))
   FROM (
     SELECT "showId", "holdId", price AS worth, 0 AS paid FROM ticket WHERE "importedNumber" IS NOT NULL
     UNION ALL
     SELECT "showId", "holdId", 0, amount FROM ledger WHERE kind = 'PAYMENT' AND method = 'IMPORTED'
   ) term
   GROUP BY "showId", "holdId" HAVING sum(worth) <> sum(paid)`,
];
