import type { Transaction } from '../../../db/database.ts';
import type { Prisma } from '../../../db/generated/client.ts';
import type { LedgerEntry } from '../../../domain/payments/ledger.ts';
import { entryOf } from '../records.ts';

/** As `owedRefunds` does for one ledger, over a whole cinema. */
export async function selectOwedRefunds(
  db: Transaction,
  cinemaId: string,
  limit: number,
): Promise<LedgerEntry[]> {
  const rows = await db.$queryRaw<Prisma.LedgerEntryModel[]>`
    SELECT * FROM "LedgerEntry" due
    WHERE "cinemaId" = ${cinemaId} AND kind = 'REFUND_DUE' AND amount > (
      SELECT coalesce(sum(CASE kind WHEN 'REFUND' THEN amount ELSE -amount END), 0)
      FROM "LedgerEntry"
      WHERE "showId" = due."showId" AND "holdId" = due."holdId" AND "parentId" = due.id)
    ORDER BY at, "holdId", position LIMIT ${limit}`;
  return rows.map(entryOf);
}
