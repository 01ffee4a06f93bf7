import PgBoss from 'pg-boss';
import { sql } from '../support/postgres.ts';

/** What the database says, in the words of `Crowd.told`. No subject may have two rows. */
export function storedFacts(url: string) {
  return sql(
    url,
    `SELECT 'hold ' || "contactName" AS subject, id || ' ' || (
       SELECT string_agg(label, ',' ORDER BY label COLLATE "C")
       FROM jsonb_to_recordset(seats) AS (label text)) AS value
     FROM "Hold" WHERE exchange IS NULL
       AND id NOT IN (SELECT "holdId" FROM "Booking" WHERE "exchangedFromId" IS NOT NULL)
     UNION ALL SELECT 'release ' || id, '' FROM "Hold" WHERE status = 'RELEASED'
     UNION ALL SELECT 'code ' || id, "appliedCode" ->> 'code' FROM "Hold" WHERE "appliedCode" IS NOT NULL
     UNION ALL SELECT 'waitlist entry ' || "contactName", id FROM "WaitlistEntry"
     UNION ALL SELECT 'offer ' || "waitlistEntryId", id FROM "Hold" WHERE "waitlistEntryId" IS NOT NULL
     UNION ALL SELECT 'gift card ' || id, "giftCards" #>> '{0,id}' FROM "Hold" WHERE "giftCards" IS NOT NULL
     UNION ALL SELECT 'booking ' || "holdId", id FROM "Booking"
     UNION ALL SELECT 'cancellation ' || id, '' FROM "Booking" WHERE status = 'CANCELED'
     UNION ALL SELECT 'exchange ' || "exchangedFromId", id FROM "Booking"
       WHERE "exchangedFromId" IS NOT NULL
     UNION ALL SELECT 'online payment ' || "holdId", "paymentId" FROM "LedgerEntry"
       WHERE kind = 'PAYMENT' AND method = 'ONLINE'
     -- A booking that is cancelled before its capture is never charged.
     UNION ALL SELECT 'online payment ' || "holdId", p.id FROM "Payment" p JOIN "Booking" b USING ("holdId")
       WHERE p.status = 'VOIDED' AND "endReason" = 'BOOKING_CANCELED' AND b.status = 'CANCELED'
     UNION ALL SELECT 'cash payment ' || b.id, '' FROM "LedgerEntry" JOIN "Booking" b USING ("holdId")
       WHERE kind = 'PAYMENT' AND method = 'CASH'
     UNION ALL SELECT 'refund ' || b.id, sum(amount)::text FROM "LedgerEntry" JOIN "Booking" b USING ("holdId")
       WHERE kind = 'REFUND_DUE' AND reason #>> '{}' LIKE 'Goodwill %' GROUP BY b.id`,
  );
}

/** Whatever has still to end by itself, and any payment on which Usher and the sandbox differ. */
export function unfinished(url: string) {
  return sql(
    url,
    `SELECT 'active hold' AS what, id FROM "Hold" WHERE status = 'ACTIVE'
     UNION ALL SELECT 'waiting party', id FROM "WaitlistEntry" WHERE stage = 'WAITING'
     UNION ALL SELECT 'unsettled payment ' || status, id FROM "Payment" WHERE "settledAt" IS NULL
     UNION ALL SELECT 'uncaptured checkout', "paymentId" FROM "SandboxCheckout" WHERE state = 'AUTHORIZED'
     UNION ALL SELECT 'money that differs', "paymentId" FROM (
       SELECT "paymentId", amount AS taken, 0 AS due, 0 AS refunded FROM "SandboxCheckout"
       WHERE state = 'CAPTURED'
       UNION ALL SELECT "paymentId", 0, r.amount, r.amount
       FROM "SandboxRefund" r JOIN "SandboxCheckout" ON id = "checkoutId"
       UNION ALL SELECT "paymentId", -amount * (kind = 'PAYMENT')::int,
         -amount * (kind = 'REFUND_DUE')::int, -amount * (kind = 'REFUND')::int
       FROM "LedgerEntry" WHERE "paymentId" IS NOT NULL
     ) term GROUP BY "paymentId" HAVING (sum(taken), sum(due), sum(refunded)) <> (0, 0, 0)`,
  );
}

/** Each seat's status by its label, once no hold is left to run out. */
export async function storedSeats(url: string, showId: string) {
  const rows = await sql(
    url,
    `SELECT seat.label, coalesce(taken.status::text, 'AVAILABLE') AS status
     FROM "Show" show JOIN "Seat" seat USING ("planId")
     LEFT JOIN "ShowSeat" taken ON taken."showId" = show.id AND taken.label = seat.label
     WHERE show.id = $1`,
    [showId],
  );
  return Object.fromEntries(rows.map(({ label, status }) => [label, status]));
}

/** Skips the wait, of about 20 seconds, until the jobs that died with a node are given up on. */
export async function expireStartedJobs(url: string) {
  await sql(
    url,
    `UPDATE pgboss.job SET started_on = started_on - expire_in WHERE state = 'active'`,
  );
  const boss = new PgBoss({ connectionString: url, schedule: false, supervise: false });
  await (await boss.start()).maintain();
  await boss.stop({ graceful: false });
}
