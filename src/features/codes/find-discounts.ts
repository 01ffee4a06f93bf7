import type { Discount, DiscountCode } from '../../domain/codes/discount.ts';
import type { Tally } from '../../domain/codes/locked-code.ts';
import { byId, groupBy } from '../../domain/collections.ts';
import type { Services } from '../services.ts';
import { selectDiscounts, talliesOf } from './records.ts';

export async function findDiscounts(
  { db }: Services,
  ids: string[],
): Promise<Map<string, Discount>> {
  return byId(await selectDiscounts(db, { where: { id: { in: ids } } }));
}

export async function findDiscountsOfCinemas(
  { db }: Services,
  cinemaIds: string[],
): Promise<Map<string, Discount[]>> {
  const discounts = await selectDiscounts(db, {
    where: { cinemaId: { in: cinemaIds } },
    orderBy: [{ createdAt: 'desc' }, { id: 'asc' }],
  });
  return groupBy(discounts, ({ cinemaId }) => cinemaId);
}

export function findTallies({ db }: Services, discountIds: string[]): Promise<Map<string, Tally>> {
  return talliesOf(db, discountIds);
}

export async function findSharedCodes(
  { db }: Services,
  discountIds: string[],
): Promise<Map<string, string>> {
  const codes = await db.discountCode.findMany({
    where: { discountId: { in: discountIds }, kind: 'SHARED' },
  });
  return new Map(codes.map(({ discountId, code }) => [discountId, code]));
}

type CodeCounts = Partial<Record<DiscountCode['kind'], number>>;

export async function findCodeCounts(
  { db }: Services,
  discountIds: string[],
): Promise<Map<string, CodeCounts>> {
  const rows = await db.discountCode.groupBy({
    by: ['discountId', 'kind'],
    where: { discountId: { in: discountIds } },
    _count: true,
  });
  const counts = new Map<string, CodeCounts>();
  for (const { discountId, kind, _count } of rows) {
    counts.set(discountId, { ...counts.get(discountId), [kind]: _count });
  }
  return counts;
}
