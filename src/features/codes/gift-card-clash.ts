import type { Transaction } from '../../db/database.ts';
import { codeKey } from '../../domain/codes/discount.ts';
import { InvalidInput } from '../../domain/refusal.ts';

// Discounts and gift cards are typed into one box, where a discount hides a card with its code.

export async function giftCardKeysOf(tx: Transaction, cinemaId: string): Promise<string[]> {
  const cards = await tx.giftCard.findMany({ where: { cinemaId }, select: { key: true } });
  return cards.map(({ key }) => key);
}

export async function whyHidesGiftCard(
  tx: Transaction,
  cinemaId: string,
  code: string,
): Promise<InvalidInput | null> {
  const isTaken = (await tx.giftCard.count({ where: { cinemaId, key: codeKey(code) } })) > 0;
  return isTaken ? new InvalidInput('code', 'one of the gift cards has that code already') : null;
}
