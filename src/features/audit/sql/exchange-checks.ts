/** Faults of COUNTS. The other side of an exchange may be in any show, with which its id begins. */
export const EXCHANGE_CHECKS = [
  // A booking names one successor, so this also finds a booking that was exchanged twice.
  `SELECT "showId", format('Booking %s replaces one that was not given up for it.', number)
   FROM booking b WHERE "exchangedFromId" IS NOT NULL AND 1 <> (
     SELECT count(*) FROM "Booking" old
     WHERE old."showId" = split_part(b."exchangedFromId", '-', 1) AND old.id = b."exchangedFromId"
       AND old."exchangedForId" = b.id AND old.status = 'CANCELED')`,

  `SELECT b."showId", format('Booking %s was made at the price of an exchange, and replaces no such booking.', number)
   FROM booking b JOIN hold ON hold.id = b."holdId"
   WHERE exchange IS NOT NULL AND exchange ->> 'bookingId' IS DISTINCT FROM "exchangedFromId"`,
];
