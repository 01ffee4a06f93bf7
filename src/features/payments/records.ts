import type { Transaction } from '../../db/database.ts';
import type { Prisma } from '../../db/generated/client.ts';
import type { LedgerEntry } from '../../domain/payments/ledger.ts';
import type { Payment } from '../../domain/payments/payment.ts';
import type { Reason } from '../../domain/reason.ts';
import { ofHolds } from '../common/filters.ts';

export async function selectPayments(
  db: Transaction,
  query: Pick<Prisma.PaymentFindManyArgs, 'where' | 'take'>,
): Promise<Payment[]> {
  const rows = await db.payment.findMany({
    ...query,
    orderBy: [{ createdAt: 'asc' }, { id: 'asc' }],
  });
  return rows.map((row) => ({ ...row, amount: Number(row.amount) }));
}

export function paymentsByHoldId(db: Transaction, holdIds: string[]): Promise<Payment[]> {
  return selectPayments(db, { where: ofHolds(holdIds) });
}

export async function entriesByHoldId(db: Transaction, holdIds: string[]): Promise<LedgerEntry[]> {
  if (holdIds.length === 0) return [];
  const rows = await db.ledgerEntry.findMany({
    where: ofHolds(holdIds),
    orderBy: { position: 'asc' },
  });
  return rows.map(entryOf);
}

export function entryOf(row: Prisma.LedgerEntryModel): LedgerEntry {
  const parts = { amount: Number(row.amount), fee: Number(row.fee), tax: Number(row.tax) };
  return { ...row, ...parts, reason: row.reason as Reason | null };
}
