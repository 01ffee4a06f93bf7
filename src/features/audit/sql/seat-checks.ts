import type { Checks } from './check.ts';
import { CODE_CHECKS } from './code-checks.ts';
import { EXCHANGE_CHECKS } from './exchange-checks.ts';
import { SET_ASIDE_CHECKS } from './set-aside-checks.ts';
import { WAITLIST_CHECKS } from './waitlist-checks.ts';

export const SEAT_CHECKS: Checks = {
  ONE_OWNER: [
    `SELECT "showId", format('Seat %s belongs to holds %s.', label,
       string_agg("holdId", ' and ' ORDER BY "holdId"))
     FROM claim GROUP BY "showId", label HAVING count(*) > 1`,

    ...SET_ASIDE_CHECKS,
  ],

  WHOLE_HOLDS: [
    `SELECT "showId", format('Hold %s should have seat %s, and does not.', "holdId", label)
     FROM claim LEFT JOIN seat USING ("showId", label, "holdId") WHERE seat.status IS NULL`,

    `SELECT "showId", format('Hold %s has no seats.', id) FROM hold WHERE seats = '[]'`,
  ],

  // A hold that has run out but is still ACTIVE strands nothing: its seats read as free.
  NO_STRANDED_SEATS: [
    `SELECT "showId", format('Seat %s is %s for hold %s, which has no claim to it.',
       label, status, "holdId")
     FROM seat LEFT JOIN claim USING ("showId", label, "holdId")
     WHERE seat."holdId" IS NOT NULL AND claim.label IS NULL`,

    `SELECT "showId", format('Seat %s is taken until %s, but hold %s has it until %s.', label,
       coalesce(seat."expiresAt"::text, 'the show'), "holdId",
       coalesce(claim."expiresAt"::text, 'the show'))
     FROM seat JOIN claim USING ("showId", label, "holdId")
     WHERE seat."expiresAt" IS DISTINCT FROM claim."expiresAt"`,

    `SELECT "showId", format('Seat %s is blocked for no reason.', label)
     FROM seat WHERE status = 'BLOCKED' AND "blockReason" IS NULL`,

    `SELECT "showId", format('Hold %s keeps seat %s of a cancelled show.', "holdId", label)
     FROM claim JOIN show ON show.id = "showId" WHERE show.status = 'CANCELED'`,

    `SELECT id, 'The show has no version row, so none of its seats can be sold.'
     FROM show WHERE NOT EXISTS (SELECT FROM "ShowVersion" WHERE "showId" = show.id)`,
  ],

  COUNTS: [
    ...CODE_CHECKS,
    ...EXCHANGE_CHECKS,
    ...WAITLIST_CHECKS,

    // Free seats are counted as the plan's total less the taken ones, so both of those are checked.
    `SELECT show.id, format('The plan counts %s seats, and has %s.', "seatCount", found)
     FROM show JOIN (
       SELECT id, "seatCount", (SELECT count(*) FROM "Seat" WHERE "planId" = p.id) AS found
       FROM "SeatingPlan" p WHERE id IN (SELECT "planId" FROM show)
     ) plan ON plan.id = show."planId"
     WHERE "seatCount" <> found`,

    `SELECT id, format('The show is %s and %s, and counts as listed.', status, visibility)
     FROM show WHERE "isListed" AND (visibility <> 'PUBLIC' OR status = 'DRAFT')`,

    `SELECT "showId", format('Seat %s is taken, and is not in the plan.', label)
     FROM seat JOIN show ON show.id = "showId"
     WHERE NOT EXISTS (SELECT FROM "Seat" s WHERE s."planId" = show."planId" AND s.label = seat.label)`,

    // A move gives tickets other seats, but a wheelchair user must still have a space.
    `SELECT "showId", format('The ticket for seat %s is for a wheelchair, and the seat is not.', s.label)
     FROM ticket JOIN show ON show.id = "showId"
     JOIN "Seat" s ON s."planId" = show."planId" AND s.label = ticket.label
     WHERE "canceledAt" IS NULL AND ticket.access = 'WHEELCHAIR' AND s.access <> 'WHEELCHAIR'
       AND s."planId" IN (SELECT "planId" FROM show)`,

    `SELECT show.id, format('The unreserved show has %s places and %s seats, for a capacity of %s.',
       places, seats, coalesce(capacity::text, 'its hall'))
     FROM show JOIN (
       SELECT "planId", count(*) FILTER (WHERE label LIKE 'Unreserved %' AND access = 'STANDARD') AS places,
         count(*) FILTER (WHERE label NOT LIKE 'Unreserved %') AS seats
       FROM "Seat" WHERE "planId" IN (SELECT "planId" FROM show WHERE seating = 'UNRESERVED')
       GROUP BY "planId"
     ) plan USING ("planId")
     WHERE seating = 'UNRESERVED' AND (seats > 0 OR places <> capacity)`,

    `SELECT hold."showId", format('Hold %s is %s, and has %s booking.', hold.id, hold.status,
       CASE WHEN booking.id IS NULL THEN 'no' ELSE 'a' END)
     FROM hold LEFT JOIN booking ON booking."holdId" = hold.id
     WHERE (hold.status = 'CONFIRMED') <> (booking.id IS NOT NULL)`,

    `SELECT "showId", format('The ticket for seat %s is not what hold %s was confirmed with.',
       label, "holdId")
     FROM (SELECT * FROM hold_seat WHERE status = 'CONFIRMED') sold
     FULL JOIN ticket USING ("showId", "holdId", label)
     WHERE (sold.amount, sold.fee) IS DISTINCT FROM (ticket.amount, ticket.fee)`,

    `SELECT b."showId", format('Booking %s is %s, with %s live tickets.', number, status, count(label))
     FROM booking b LEFT JOIN ticket ON "bookingId" = b.id AND "canceledAt" IS NULL
     GROUP BY b."showId", number, status HAVING (status = 'CONFIRMED') <> (count(label) > 0)`,
  ],
};
