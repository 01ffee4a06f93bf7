/** Faults of COUNTS. An entry's id begins with its offer's. */
export const WAITLIST_CHECKS = [
  `SELECT "showId", format('The waitlist counts %s parties, and has %s.', "waitlistLength", found)
   FROM "ShowVersion", LATERAL (
     SELECT count(*) AS found FROM "WaitlistEntry" e
     WHERE e."showId" = "ShowVersion"."showId" AND stage = 'WAITING') waiting
   WHERE "showId" = ANY($1::text[]) AND "waitlistLength" <> found`,

  `SELECT e."showId", format('Waitlist entry %s is %s, and has %s offers.', e.id, stage, count(hold.id))
   FROM "WaitlistEntry" e LEFT JOIN hold ON hold."waitlistEntryId" = e.id
   WHERE e."showId" = ANY($1::text[])
   GROUP BY e."showId", e.id, stage HAVING count(hold.id) <> (stage = 'OFFERED')::int`,

  `SELECT "showId", format('Waitlist entry %s is waiting, and a later party of its kind was served.', id)
   FROM (
     SELECT *, max("joinedVersion") FILTER (WHERE stage = 'OFFERED')
       OVER (PARTITION BY "showId", count, "wheelchairSpaces", "allowSplit") AS served
     FROM "WaitlistEntry" WHERE "showId" = ANY($1::text[])) e
   WHERE stage = 'WAITING' AND "joinedVersion" < served`,
];
