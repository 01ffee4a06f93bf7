import type { Transaction } from '../../db/database.ts';
import { codeKey } from '../../domain/codes/discount.ts';
import { newId } from '../../domain/ids.ts';
import { selectDiscounts } from './records.ts';

/**
 * Makes the code of seats that are being set aside one that customers can use, unless a discount
 * opens those seats already. It is then listed, limited and stopped like any other.
 */
export async function registerSetAsideCode(
  tx: Transaction,
  { cinemaId, name, code }: { cinemaId: string; name: string; code: string },
  now: Date,
): Promise<void> {
  const key = codeKey(code);
  if (await tx.discountCode.findUnique({ where: { cinemaId_key: { cinemaId, key } } })) return;
  const discounts = await selectDiscounts(tx, { where: { cinemaId } });
  if (discounts.some(({ offer }) => codeKey(offer.unlocksSetAside ?? '') === key)) return;
  await tx.discount.create({
    data: {
      id: newId(),
      cinemaId,
      name,
      offer: { unlocksSetAside: code },
      createdAt: now,
      codes: { create: { cinemaId, key, code, kind: 'SHARED' } },
    },
  });
}
