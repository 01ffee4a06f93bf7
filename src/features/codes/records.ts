import type { Transaction } from '../../db/database.ts';
import type { Prisma } from '../../db/generated/client.ts';
import type { Discount } from '../../domain/codes/discount.ts';
import type { Tally } from '../../domain/codes/locked-code.ts';

export const LIVE = { tickets: { gt: 0 } };
export const UNUSED: Tally = { orders: 0, tickets: 0 };

export async function selectDiscounts(
  db: Transaction,
  query: Prisma.DiscountFindManyArgs,
): Promise<Discount[]> {
  // The JSON column holds an offer that was checked when the discount was made.
  return (await db.discount.findMany(query)) as unknown as Discount[];
}

export async function discountById(db: Transaction, id: string): Promise<Discount | null> {
  return (await selectDiscounts(db, { where: { id } }))[0] ?? null;
}

/** The live uses of each of these discounts that has any. */
export async function talliesOf(
  db: Transaction,
  discountIds: string[],
  exceptHoldIds: string[] = [],
): Promise<Map<string, Tally>> {
  if (discountIds.length === 0) return new Map();
  const rows = await db.discountUse.groupBy({
    by: ['discountId'],
    where: { ...LIVE, discountId: { in: discountIds }, holdId: { notIn: exceptHoldIds } },
    _count: true,
    _sum: { tickets: true },
  });
  return new Map(
    rows.map((row) => [row.discountId, { orders: row._count, tickets: row._sum.tickets ?? 0 }]),
  );
}
