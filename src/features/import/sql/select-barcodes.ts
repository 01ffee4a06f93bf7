import type { Database } from '../../../db/database.ts';

/** Those of the codes that a live ticket of the cinema was imported with, and that ticket's order. */
export function selectBarcodes(
  db: Database,
  cinemaId: string,
  codes: readonly string[],
): Promise<{ code: string; number: string }[]> {
  return db.$queryRaw`
    SELECT t."importedCode" AS code, b."importedNumber" AS number
    FROM "Ticket" t JOIN "Show" s ON s.id = t."showId"
    JOIN "Booking" b ON b."showId" = t."showId" AND b.id = t."bookingId"
    WHERE t."importedCode" = ANY(${codes}::text[]) AND t."canceledAt" IS NULL
      AND s."cinemaId" = ${cinemaId}`;
}
