import type { Transaction } from '../../../db/database.ts';

/** Makes one import of a cinema's cards wait for another, so that each sees the other's cards. */
export async function lockImports(tx: Transaction, cinemaId: string): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('usher.gift-cards'), hashtext(${cinemaId}))`;
}

/** Those of the keys that the cinema uses. `imported` is the balance that a card came in with. */
export function selectTakenKeys(
  tx: Transaction,
  cinemaId: string,
  keys: readonly string[],
): Promise<{ key: string; imported: number | null }[]> {
  return tx.$queryRaw`
    SELECT key, max(imported) AS imported FROM (
      SELECT "importedKey" AS key, (
        SELECT amount FROM "GiftCardEntry" WHERE "giftCardId" = card.id AND kind = 'ISSUED'
      ) AS imported
      FROM "GiftCard" card WHERE "cinemaId" = ${cinemaId} AND "importedKey" IS NOT NULL
      UNION ALL
      SELECT key, NULL FROM "GiftCard" WHERE "cinemaId" = ${cinemaId}
      UNION ALL
      SELECT key, NULL FROM "DiscountCode" WHERE "cinemaId" = ${cinemaId}
    ) used
    WHERE key = ANY(${keys}::text[]) GROUP BY key`;
}
