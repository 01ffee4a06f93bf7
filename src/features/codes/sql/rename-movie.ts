import type { Transaction } from '../../../db/database.ts';

/** Keeps the discounts for a film that is merged into another. */
export function renameMovieInOffers(tx: Transaction, from: string, to: string): Promise<number> {
  return tx.$executeRaw`
    UPDATE "Discount"
    SET offer = jsonb_set(offer, '{movieIds}',
      (offer -> 'movieIds') - ${from}::text - ${to}::text || to_jsonb(${to}::text))
    WHERE jsonb_exists(offer -> 'movieIds', ${from}::text)`;
}
