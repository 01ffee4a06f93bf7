import type { Checks } from './check.ts';
import { REPORT_CHECKS } from './report-checks.ts';

export const MONEY_CHECKS: Checks = {
  MONEY: [
    ...REPORT_CHECKS,

    // The equation of docs/ledger.md. Until a capture is recorded, its tickets have no entry.
    `SELECT "showId", format('The books of hold %s are out by %s, with %s in fees and %s in tax.',
       "holdId", sum(sign * amount), sum(sign * fee), sum(sign * tax))
     FROM (
       SELECT "showId", "holdId", 1 AS sign, amount, fee, tax FROM ledger
       WHERE kind IN ('PAYMENT', 'TRANSFER_IN', 'AMOUNT_DUE')
       UNION ALL
       SELECT "showId", "holdId", -1, amount, fee, tax FROM ledger
       WHERE kind IN ('REFUND_DUE', 'TRANSFER_OUT', 'ADJUSTMENT')
       UNION ALL
       SELECT "showId", "holdId", -1, price, fee,
         round(price::numeric * "taxRateBasisPoints" / (10000 + "taxRateBasisPoints"))
       FROM ticket WHERE "canceledAt" IS NULL
     ) term
     WHERE "holdId" NOT IN (SELECT "holdId" FROM payment WHERE status = 'AUTHORIZED')
     GROUP BY "showId", "holdId"
     HAVING (sum(sign * amount), sum(sign * fee), sum(sign * tax)) <> (0, 0, 0)`,

    `SELECT "showId", format('Hold %s has had %s back on a refund of %s.', "holdId", paid, due)
     FROM (
       SELECT "showId", "holdId",
         sum(CASE kind WHEN 'REFUND_DUE' THEN amount ELSE 0 END) AS due,
         sum(CASE kind WHEN 'REFUND' THEN amount WHEN 'REFUND_FAILED' THEN -amount ELSE 0 END) AS paid
       FROM ledger WHERE kind IN ('REFUND_DUE', 'REFUND', 'REFUND_FAILED')
       GROUP BY "showId", "holdId", CASE kind WHEN 'REFUND_DUE' THEN id ELSE "parentId" END
     ) refund
     WHERE paid NOT BETWEEN 0 AND due`,

    `SELECT "showId", format('Hold %s is owed %s of a refund, and is listed as owed %s.', "holdId",
       coalesce(due.owed, 0), coalesce(listed.owed, 0))
     FROM (
       SELECT "showId", "holdId", min(position) AS position,
         sum(CASE WHEN kind IN ('REFUND', 'REFUND_WITHHELD') THEN -amount ELSE amount END) AS owed
       FROM ledger WHERE kind IN ('REFUND_DUE', 'REFUND', 'REFUND_FAILED', 'REFUND_WITHHELD')
       GROUP BY "showId", "holdId", CASE kind WHEN 'REFUND_DUE' THEN id ELSE "parentId" END
     ) due
     FULL JOIN refund_balance listed USING ("showId", "holdId", position)
     WHERE due.owed IS DISTINCT FROM listed.owed`,

    `SELECT "showId", format('Hold %s has %s withheld from a refund of which %s is unpaid.',
       "holdId", withheld, unpaid)
     FROM (
       SELECT "showId", "holdId",
         sum(CASE kind WHEN 'REFUND_WITHHELD' THEN amount ELSE 0 END) AS withheld,
         sum(CASE kind WHEN 'REFUND_WITHHELD' THEN 0 WHEN 'REFUND' THEN -amount ELSE amount END) AS unpaid
       FROM ledger WHERE kind IN ('REFUND_DUE', 'REFUND', 'REFUND_FAILED', 'REFUND_WITHHELD')
       GROUP BY "showId", "holdId", CASE kind WHEN 'REFUND_DUE' THEN id ELSE "parentId" END
     ) refund
     WHERE withheld <> 0 AND withheld NOT BETWEEN 0 AND unpaid`,

    // Disputes are recorded in the ledger that has the PAYMENT, and not in those of later exchanges.
    `SELECT "showId", format('Payment %s has %s withheld from its refunds, and %s in dispute.',
       "paymentId", withheld, disputed)
     FROM (
       SELECT "showId", "paymentId", bool_or(kind = 'PAYMENT') AS "isFirst",
         sum(CASE kind WHEN 'DISPUTE_OPENED' THEN amount WHEN 'DISPUTE_WON' THEN -amount ELSE 0 END) AS disputed,
         sum(CASE kind WHEN 'REFUND_WITHHELD' THEN amount ELSE 0 END) AS withheld
       FROM ledger WHERE "paymentId" IS NOT NULL GROUP BY "showId", "paymentId"
     ) sums
     WHERE "isFirst" AND withheld > disputed`,

    `SELECT p."showId", format('Payment %s has %s open disputes, but is %s as disputed.', p.id,
       count(opened.id), CASE WHEN "disputedAt" IS NULL THEN 'not listed' ELSE 'listed' END)
     FROM payment p LEFT JOIN ledger opened ON opened."paymentId" = p.id AND kind = 'DISPUTE_OPENED'
       AND opened.id NOT IN (SELECT "parentId" FROM ledger WHERE kind IN ('DISPUTE_WON', 'DISPUTE_LOST'))
     GROUP BY p."showId", p.id, "disputedAt"
     HAVING (count(opened.id) > 0) <> ("disputedAt" IS NOT NULL)`,

    `SELECT p."showId", format('Payment %s is %s, and has %s entries in the ledger.',
       p.id, status, count(e.id))
     FROM payment p LEFT JOIN ledger e ON e."paymentId" = p.id AND kind = 'PAYMENT'
     GROUP BY p."showId", p.id, status
     HAVING count(e.id) <> (status IN ('CAPTURED', 'REFUNDED'))::int`,

    `SELECT "showId", format('Booking %s has %s due, on tickets worth %s, %s.', number, due, worth,
       CASE WHEN "onInvoice" THEN 'on invoice' WHEN "payBy" IS NULL THEN 'with no deadline'
         ELSE 'as a reservation' END)
     FROM booking JOIN (
       SELECT "holdId", sum(due) AS due, sum(worth) AS worth FROM (
         SELECT "holdId", amount AS due, 0 AS worth FROM ledger WHERE kind = 'AMOUNT_DUE'
         UNION ALL
         SELECT "holdId", 0, price FROM ticket WHERE "canceledAt" IS NULL
       ) term GROUP BY "holdId"
     ) sums USING ("holdId")
     WHERE NOT CASE WHEN "payBy" IS NOT NULL THEN due = worth
       WHEN "onInvoice" THEN due IN (0, worth) ELSE due = 0 END`,

    `SELECT "showId", format('Hold %s has %s kept as fees, and cancelled tickets with %s in fees.',
       "holdId", sum(kept), sum(charged))
     FROM (
       SELECT "showId", "holdId", amount AS kept, 0 AS charged FROM ledger
       WHERE kind = 'ADJUSTMENT' AND reason->>'code' = 'FEE_KEPT'
       UNION ALL
       SELECT "showId", "holdId", 0, fee FROM ticket WHERE "canceledAt" IS NOT NULL
     ) term
     GROUP BY "showId", "holdId" HAVING sum(kept) > sum(charged)`,

    // The other side of an exchange may be in any show. A booking's id begins with its show's.
    `SELECT "showId", format('Hold %s has a %s of %s, which the other booking does not match.',
       "holdId", kind, amount)
     FROM ledger e JOIN booking b USING ("showId", "holdId")
     WHERE kind IN ('TRANSFER_OUT', 'TRANSFER_IN') AND 1 <> (
       SELECT count(*) FROM "LedgerEntry" other
       WHERE other."showId" = split_part(
           CASE e.kind WHEN 'TRANSFER_OUT' THEN "exchangedForId" ELSE "exchangedFromId" END, '-', 1)
         AND (other.amount, other.fee, other.tax) = (e.amount, e.fee, e.tax)
         AND CASE e.kind
           WHEN 'TRANSFER_OUT' THEN other.kind = 'TRANSFER_IN' AND other."parentId" = e.id
           ELSE other.kind = 'TRANSFER_OUT' AND other.id = e."parentId" END)`,
  ],
};
