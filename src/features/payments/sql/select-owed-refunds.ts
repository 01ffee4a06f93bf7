import type { Transaction } from '../../../db/database.ts';
import type { Prisma } from '../../../db/generated/client.ts';
import type { LedgerEntry } from '../../../domain/payments/ledger.ts';
import { entryOf } from '../records.ts';

/** A cinema's REFUND_DUE entries that are not yet paid in full, oldest first. */
export async function selectOwedRefunds(
  db: Transaction,
  cinemaId: string,
  limit: number,
): Promise<LedgerEntry[]> {
  const rows = await db.$queryRaw<Prisma.LedgerEntryModel[]>`
    SELECT due.* FROM "RefundBalance" balance
    JOIN "LedgerEntry" due USING ("showId", "holdId", position)
    WHERE balance."cinemaId" = ${cinemaId} AND owed > 0
    ORDER BY at, "holdId", position LIMIT ${limit}`;
  return rows.map(entryOf);
}
