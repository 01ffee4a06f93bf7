import type { Transaction } from '../../../db/database.ts';
import { Prisma } from '../../../db/generated/client.ts';
import type { LedgerEntry } from '../../../domain/payments/ledger.ts';
import { entryOf } from '../records.ts';

const { sql } = Prisma;

/** `isPartnersToRefund`, of src/domain/payments/refund-status.ts, in SQL. */
const IS_PARTNERS = sql`(due.channel = 'PARTNER' AND due.method = 'EXTERNAL')`;

/** The refunds in a cinema that it, or else its partners, have still to make. */
export function selectOwedInCinema(
  db: Transaction,
  { cinemaId, byPartners }: { cinemaId: string; byPartners: boolean },
  limit: number,
): Promise<LedgerEntry[]> {
  const condition = sql`balance."cinemaId" = ${cinemaId} AND ${IS_PARTNERS} = ${byPartners}`;
  return selectOwed(db, condition, limit);
}

export function selectOwedByPartner(
  db: Transaction,
  partnerId: string,
  limit: number,
): Promise<LedgerEntry[]> {
  const isOwnSale = sql`EXISTS (
    SELECT FROM "Hold" WHERE "showId" = due."showId" AND id = due."holdId" AND "ownerId" = ${partnerId})`;
  return selectOwed(db, sql`${IS_PARTNERS} AND ${isOwnSale}`, limit);
}

/** REFUND_DUE entries that are not yet paid in full, oldest first. */
async function selectOwed(
  db: Transaction,
  condition: Prisma.Sql,
  limit: number,
): Promise<LedgerEntry[]> {
  const rows = await db.$queryRaw<Prisma.LedgerEntryModel[]>`
    SELECT due.* FROM "RefundBalance" balance
    JOIN "LedgerEntry" due USING ("showId", "holdId", position)
    WHERE ${condition} AND owed > 0
    ORDER BY at, "holdId", position LIMIT ${limit}`;
  return rows.map(entryOf);
}
