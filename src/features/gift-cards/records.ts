import type { Transaction } from '../../db/database.ts';
import type { Actor } from '../../domain/caller.ts';
import { codeKey } from '../../domain/codes/discount.ts';
import type { GiftCard, GiftCardEntry } from '../../domain/gift-cards/gift-card.ts';
import { newChildId } from '../../domain/ids.ts';

type Change = Pick<GiftCardEntry, 'kind' | 'amount'> &
  Partial<Pick<GiftCardEntry, 'method' | 'reference'>>;

/** An entry of the card alone. Those that pair with a sale's are the writer's to make. */
export function entryOf(
  { id, cinemaId, currency }: Pick<GiftCard, 'id' | 'cinemaId' | 'currency'>,
  actor: Actor | null,
  at: Date,
  change: Change,
): GiftCardEntry {
  const author = { actorId: actor?.id ?? null, actorName: actor?.name ?? null };
  const common = { id: newChildId(id), giftCardId: id, cinemaId, currency, at, ...author };
  return { ...common, holdId: null, method: null, reference: null, ...change };
}

/** Stores a new card, with an entry for each way in which it was paid for. */
export async function storeGiftCard(
  tx: Transaction,
  card: GiftCard,
  actor: Actor | null,
  payments: readonly Omit<Change, 'kind'>[],
): Promise<void> {
  await tx.giftCard.create({ data: { ...card, key: codeKey(card.code) } });
  await tx.giftCardEntry.createMany({
    data: payments.map((paid) => entryOf(card, actor, card.createdAt, { ...paid, kind: 'ISSUED' })),
  });
}

export function giftCardById(db: Transaction, id: string): Promise<GiftCard | null> {
  return db.giftCard.findUnique({ where: { id } });
}
