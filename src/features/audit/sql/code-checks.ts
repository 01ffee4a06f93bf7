/** The live uses, in every show, of the discounts that are used in the shows being checked. */
const USES = `(
  SELECT * FROM "DiscountUse" WHERE tickets > 0 AND "discountId" IN (
    SELECT "discountId" FROM "DiscountUse" WHERE "showId" IN (SELECT id FROM show))) use`;

/** Until an exchange is confirmed, its code's use stays with the booking that it is to replace. */
const HAS_OWN_USE = `(hold.exchange IS NULL OR hold.status = 'CONFIRMED')`;

/** Faults of COUNTS. One that spans shows is listed once, under the first of them. */
export const CODE_CHECKS = [
  `SELECT "showId", format('Hold %s has a code on %s tickets, and is counted for %s.', "holdId",
     coalesce(covered.tickets, 0), coalesce(counted.tickets, 0))
   FROM (
     SELECT "showId", "holdId", "appliedCode" ->> 'discountId' AS "discountId",
       "appliedCode" ->> 'key' AS "codeKey", count(*) AS tickets
     FROM (
       SELECT "showId", "holdId", discount FROM hold_seat WHERE status = 'ACTIVE'
       UNION ALL
       SELECT "showId", "holdId", discount FROM ticket WHERE "canceledAt" IS NULL
     ) live JOIN hold USING ("showId")
     WHERE hold.id = "holdId" AND discount IS NOT NULL AND ${HAS_OWN_USE} GROUP BY 1, 2, 3, 4
   ) covered
   FULL JOIN (
     SELECT * FROM "DiscountUse" WHERE tickets > 0 AND "showId" IN (SELECT id FROM show)
   ) counted USING ("showId", "holdId", "discountId", "codeKey")
   WHERE covered.tickets IS DISTINCT FROM counted.tickets`,

  `SELECT seat."showId", format('Seat %s of hold %s has %s off, which is not what its code gives.',
     label, "holdId", discount)
   FROM hold_seat seat JOIN hold ON hold.id = "holdId",
     jsonb_to_record("appliedCode" -> 'offer') AS ("percentOff" int, "amountOff" int)
   WHERE discount IS NOT NULL AND ${HAS_OWN_USE}
     AND discount <> coalesce(round((amount::numeric + discount) * "percentOff" / 100),
       least(amount + discount, coalesce("amountOff", 0)))`,

  `SELECT min("showId"), format('Discount %s is past its limit, with %s orders and %s tickets.',
     name, count(*), sum(tickets))
   FROM ${USES} JOIN "Discount" d ON d.id = "discountId" GROUP BY d.id
   HAVING (count(*) > "maxOrders" OR sum(tickets) > "maxTickets")
     AND min("showId") IN (SELECT id FROM show)`,

  `SELECT min("showId"), format('A single-use code is used by holds %s.',
     string_agg("holdId", ' and ' ORDER BY "holdId"))
   FROM ${USES} JOIN "DiscountCode" code USING ("discountId")
   WHERE code.key = "codeKey" AND kind = 'SINGLE_USE' GROUP BY "discountId", "codeKey"
   HAVING count(*) > 1 AND min("showId") IN (SELECT id FROM show)`,
];
