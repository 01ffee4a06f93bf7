/** Faults of ONE_OWNER: a seat that is set aside is promised to one partner or code. */
export const SET_ASIDE_CHECKS = [
  `SELECT "showId", format('Seat %s is set aside %s times.', label, count(*))
   FROM set_aside GROUP BY "showId", label HAVING count(*) > 1`,

  // A customer keeps a seat that they had before it was set aside, also through an exchange.
  `SELECT "showId", format('Hold %s took seat %s, which is set aside for a partner.', hold.id, label)
   FROM set_aside JOIN seat USING ("showId", label) JOIN "ShowVersion" v USING ("showId")
   JOIN hold USING ("showId")
   WHERE hold.id = seat."holdId" AND hold."ownerId" <> "partnerId"
     AND hold."createdAt" > set_aside."createdAt" AND v."decidedAt" < coalesce("returnsAt", 'infinity')
     AND NOT EXISTS (SELECT FROM booking WHERE "holdId" = hold.id AND "exchangedFromId" IS NOT NULL)`,
];
