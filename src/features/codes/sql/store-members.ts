import type { Transaction } from '../../../db/database.ts';
import type { DiscountCode } from '../../../domain/codes/discount.ts';

/** Adds or renews members, and says how many. A number that another discount has is left alone. */
export function storeMembers(tx: Transaction, members: readonly DiscountCode[]): Promise<number> {
  return tx.$executeRaw`
    INSERT INTO "DiscountCode"
    SELECT * FROM json_populate_recordset(NULL::"DiscountCode", ${JSON.stringify(members)}::json)
    ON CONFLICT ("cinemaId", key) DO UPDATE SET code = EXCLUDED.code, "lastDate" = EXCLUDED."lastDate"
    WHERE "DiscountCode"."discountId" = EXCLUDED."discountId"`;
}

export function deleteMembers(
  tx: Transaction,
  discountId: string,
  keys: readonly string[],
): Promise<number> {
  return tx.$executeRaw`
    DELETE FROM "DiscountCode" WHERE "discountId" = ${discountId} AND key = ANY(${keys}::text[])`;
}
