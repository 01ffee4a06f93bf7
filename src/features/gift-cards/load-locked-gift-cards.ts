import type { Transaction } from '../../db/database.ts';
import { byId } from '../../domain/collections.ts';
import type { GiftCardLock, LockedGiftCard } from '../../domain/gift-cards/locked-gift-card.ts';
import type { LockedShow } from '../../domain/writer/locked-show.ts';
import { selectBalances } from './sql/balances.ts';

export async function loadLockedGiftCards(
  tx: Transaction,
  locks: readonly GiftCardLock[],
  shows: readonly LockedShow[],
): Promise<LockedGiftCard[]> {
  const ids = locks.map(({ id }) => id);
  const holdIds = shows.flatMap(({ holds }) => [...holds.keys()]);
  const cards = byId(await tx.giftCard.findMany({ where: { id: { in: ids } } }));
  const balances = byId(await selectBalances(tx, ids, { holdIds }));
  return ids.map((id) => {
    const [card, balance] = [cards.get(id), balances.get(id)];
    if (!card || !balance) throw new Error(`Gift card ${id} is locked but missing`);
    const stored = { storedTotal: balance.total, storedReserved: balance.reserved };
    return { id, key: card.key, isStopped: card.stoppedAt !== null, shows, ...stored };
  });
}
