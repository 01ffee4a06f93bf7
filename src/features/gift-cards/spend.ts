import { z } from 'zod';
import { authorize, type Caller, type SignedIn } from '../../domain/caller.ts';
import * as cards from '../../domain/gift-cards/apply-gift-card.ts';
import type { GiftCard } from '../../domain/gift-cards/gift-card.ts';
import { giftCardLock } from '../../domain/gift-cards/locked-gift-card.ts';
import { wholeNumber } from '../../domain/input.ts';
import { InvalidInput, Refusal } from '../../domain/refusal.ts';
import type { Hold } from '../../domain/sales/hold.ts';
import { activeHoldOf } from '../../domain/sales/reach.ts';
import { isLive } from '../../domain/show-state.ts';
import { findAnyCode, typedCode } from '../codes/with-code.ts';
import { onHold } from '../sales/holds.ts';
import { endLapsedHolds } from '../sales/sweep.ts';
import type { Services } from '../services.ts';
import { selectHoldsWith } from './sql/balances.ts';

export async function applyGiftCard(
  services: Services,
  actor: SignedIn,
  holdId: string,
  card: GiftCard,
): Promise<Hold | Refusal> {
  await takeBackLapsedShares(services, card.id);
  return services.writer.submit({
    ...onHold(holdId),
    actor,
    locks: [giftCardLock(card.id)],
    decide: (locked) => cards.applyGiftCard(locked, actor, holdId, card),
  });
}

export const giftCardTender = z.object({ code: typedCode, amount: wholeNumber(1, 1_000_000_000) });

/** Finds the card, if any, that staff offer for a booking of this show. */
export async function findTendered(
  services: Services,
  showId: string,
  tender: z.output<typeof giftCardTender> | null | undefined,
): Promise<cards.GiftCardTender | Refusal | null> {
  if (!tender) return null;
  const card = await findAnyCode(services, showId, tender.code);
  if (card instanceof Refusal) return card;
  if ('discountId' in card) return new InvalidInput('giftCard.code', 'is not a gift card');
  await takeBackLapsedShares(services, card.id);
  return { id: card.id, code: card.code, amount: tender.amount };
}

export function removeGiftCard(
  { writer }: Services,
  caller: Caller,
  { holdId, giftCardId }: { holdId: string; giftCardId: string },
): Promise<Hold | Refusal> {
  const actor = authorize(caller, 'buy');
  return writer.submit({
    ...onHold(holdId),
    actor,
    decide(locked) {
      const hold = activeHoldOf(locked, actor, holdId);
      return hold instanceof Refusal ? hold : cards.dropGiftCard(locked, hold, giftCardId);
    },
  });
}

/** A hold keeps its share until its end is recorded, so record that now rather than at the sweep. */
async function takeBackLapsedShares(services: Services, giftCardId: string): Promise<void> {
  const holds = await selectHoldsWith(services.db, giftCardId);
  const lapsed = holds.filter(({ expiresAt }) => !isLive(expiresAt, services.clock.now()));
  await endLapsedHolds(
    services,
    lapsed.map(({ holdId }) => holdId),
  );
}
