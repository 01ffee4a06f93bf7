import type { Transaction } from '../../db/database.ts';
import type { Prisma } from '../../db/generated/client.ts';
import type { Discount, DiscountCode } from '../../domain/codes/discount.ts';
import type { CodeLock, LockedCode } from '../../domain/codes/locked-code.ts';
import { byId } from '../../domain/collections.ts';
import type { LockedShow } from '../../domain/writer/locked-show.ts';
import { LIVE, selectDiscounts, talliesOf, UNUSED } from './records.ts';

/** Reads locked discounts for a batch, with only those uses that one of their limits needs. */
export async function loadLockedCodes(
  tx: Transaction,
  locks: readonly CodeLock[],
  shows: readonly LockedShow[],
): Promise<LockedCode[]> {
  const ids = [...new Set(locks.map(({ id }) => id))];
  const discounts = await selectDiscounts(tx, { where: { id: { in: ids } } });
  const codes = await tx.discountCode.findMany({
    where: { discountId: { in: ids }, key: { in: locks.map(({ codeKey }) => codeKey) } },
  });
  const discountsById = byId(discounts);
  const found = locks.map((lock) => {
    const discount = discountsById.get(lock.id);
    if (!discount) throw new Error(`Discount ${lock.id} is locked but missing`);
    const code = codes.find(
      ({ discountId, key }) => discountId === lock.id && key === lock.codeKey,
    );
    return { lock, discount, code };
  });

  const loadedHoldIds = shows.flatMap(({ holds }) => [...holds.keys()]);
  const limitedIds = discounts.filter(hasOverallLimit).map(({ id }) => id);
  const tallies = await talliesOf(tx, limitedIds, loadedHoldIds);
  const wanted = found.flatMap(({ lock, discount, code }) => usesThatLimit(lock, discount, code));
  const uses =
    wanted.length === 0
      ? []
      : await tx.discountUse.findMany({
          where: { ...LIVE, OR: wanted, holdId: { notIn: loadedHoldIds } },
        });
  return found.map((item) => ({
    ...item,
    shows,
    storedTally: tallies.get(item.lock.id) ?? UNUSED,
    storedUses: uses.filter(({ discountId }) => discountId === item.lock.id),
  }));
}

function hasOverallLimit({ maxOrders, maxTickets }: Discount): boolean {
  return maxOrders !== null || maxTickets !== null;
}

function usesThatLimit(
  { id: discountId, codeKey, customerId, emailKey }: CodeLock,
  { maxOrdersPerCustomer, maxTicketsPerCustomer, offer }: Discount,
  code: DiscountCode | undefined,
): Prisma.DiscountUseWhereInput[] {
  const limitsCustomers = maxOrdersPerCustomer ?? maxTicketsPerCustomer ?? offer.ticketsPerShow;
  return [
    code?.kind !== 'SHARED' && { discountId, codeKey },
    limitsCustomers && customerId && { discountId, customerId },
    limitsCustomers && emailKey && { discountId, emailKey },
  ].flatMap((where) => where || []);
}
