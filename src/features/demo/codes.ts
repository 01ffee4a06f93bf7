import type { Transaction } from '../../db/database.ts';
import { newId } from '../../domain/ids.ts';

const CODE = 'POPCORN';

export async function addDemoCode(tx: Transaction, cinemaId: string, now: Date): Promise<void> {
  await tx.discount.create({
    data: {
      id: newId(),
      cinemaId,
      name: 'A fifth off',
      offer: { percentOff: 20 },
      createdAt: now,
      codes: { create: { cinemaId, key: CODE, code: CODE, kind: 'SHARED' } },
    },
  });
}
