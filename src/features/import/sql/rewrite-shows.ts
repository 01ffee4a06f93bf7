import type { Transaction } from '../../../db/database.ts';
import type { ShowRow } from '../../catalogue/build-show.ts';

/** Gives these shows an empty span, which overlaps nothing, so they can swap slots in any order. */
export function vacateHalls(tx: Transaction, showIds: readonly string[]): Promise<number> {
  return tx.$executeRaw`
    UPDATE "Show" SET "hallFreeAt" = "startsAt" WHERE id = ANY(${showIds}::text[])`;
}

/** Stores all that a schedule can change of these shows, in one statement. */
export function rewriteShows(tx: Transaction, shows: readonly ShowRow[]): Promise<number> {
  return tx.$executeRaw`
    UPDATE "Show" s
    SET ("hallId", "planId", "movieId", reference, attributes, language, "subtitleLanguage",
         "startsAt", "localDate", "localTime", "endsAt", "hallFreeAt", prices, "priceListId", status)
      = (n."hallId", n."planId", n."movieId", n.reference, n.attributes, n.language,
         n."subtitleLanguage", n."startsAt", n."localDate", n."localTime", n."endsAt",
         n."hallFreeAt", n.prices, n."priceListId", n.status)
    FROM jsonb_populate_recordset(NULL::"Show", ${JSON.stringify(shows)}::jsonb) n
    WHERE s.id = n.id AND s.id = ANY(${shows.map((show) => show.id)}::text[])`;
}
