import type { Transaction } from '../../db/database.ts';
import { newId } from '../../domain/ids.ts';
import { NO_CONTACT } from '../../domain/sales/contact.ts';
import { storeGiftCard } from '../gift-cards/records.ts';

const CODE = 'DEMO-GIFT-CARD';
const AMOUNT = 5000;

export function addDemoGiftCard(
  tx: Transaction,
  { id: cinemaId, currency }: { readonly id: string; readonly currency: string },
  createdAt: Date,
): Promise<void> {
  const card = { id: newId(), cinemaId, currency, code: CODE, createdAt, stoppedAt: null };
  return storeGiftCard(tx, { ...card, ...NO_CONTACT, message: null }, null, [
    { amount: AMOUNT, method: 'IMPORTED' },
  ]);
}
