import type { Database } from '../../../db/database.ts';
import type { Order } from '../../../domain/import/orders.ts';

export type ImportedOrder = Pick<Order, 'showId' | 'showName' | 'number' | 'hash'>;

/** The cinema's imported orders that have these numbers. The first condition uses the search's index. */
export function selectImported(
  db: Database,
  cinemaId: string,
  numbers: readonly string[],
): Promise<ImportedOrder[]> {
  return db.$queryRaw`
    SELECT b."showId", "importedShow" AS "showName", "importedNumber" AS number, "importedHash" AS hash
    FROM unnest(${numbers}::text[]) asked
    JOIN "Booking" b ON upper(translate("importedNumber", '# -', '')) = upper(translate(asked, '# -', ''))
      AND "importedNumber" = asked AND "importedNumber" IS NOT NULL
    JOIN "Show" s ON s.id = b."showId" AND s."cinemaId" = ${cinemaId}`;
}
