import { codeKey, type AppliedCode, type Offer } from '../../domain/codes/discount.ts';
import type { GiftCard } from '../../domain/gift-cards/gift-card.ts';
import { text } from '../../domain/input.ts';
import { notFound, Refusal } from '../../domain/refusal.ts';
import { ofHolds } from '../common/filters.ts';
import { selectLapsedHolds } from '../sales/sql/select-lapsed-holds.ts';
import { endLapsedHolds } from '../sales/sweep.ts';
import type { Services } from '../services.ts';
import { whyTooManyTries } from './wrong-tries.ts';

export const typedCode = text(100);

/** Finds a code among those of the show's cinema, and submits a command with it. */
export async function withCode<T>(
  services: Services,
  showId: string,
  typed: string,
  submit: (code: AppliedCode) => Promise<T | Refusal>,
): Promise<T | Refusal> {
  const code = await findCode(services, showId, typed);
  if (code instanceof Refusal) return code;
  await takeBackLapsedUses(services, code.discountId);
  return submit(code);
}

/** Finds a code that unlocks or discounts seats. A gift card can only pay for those of a hold. */
export async function findCode(
  services: Services,
  showId: string,
  typed: string,
): Promise<AppliedCode | Refusal> {
  const code = await findAnyCode(services, showId, typed);
  return code instanceof Refusal || 'discountId' in code ? code : new Refusal('CODE_IS_GIFT_CARD');
}

export async function findAnyCode(
  services: Services,
  showId: string,
  typed: string,
): Promise<AppliedCode | GiftCard | Refusal> {
  const { db } = services;
  const show = await db.show.findUnique({ where: { id: showId }, select: { cinemaId: true } });
  if (!show) return notFound('show');
  const name = { cinemaId: show.cinemaId, key: codeKey(typed) };
  const found =
    (await findDiscountCode(services, name)) ??
    (await db.giftCard.findUnique({ where: { key_cinemaId: name } }));
  const tooMany = await whyTooManyTries(services, { isWrong: !found });
  return tooMany ?? found ?? new Refusal('CODE_UNKNOWN');
}

async function findDiscountCode(
  { db }: Services,
  name: { cinemaId: string; key: string },
): Promise<AppliedCode | null> {
  const found = await db.discountCode.findUnique({
    where: { cinemaId_key: name },
    include: { discount: { select: { offer: true } } },
  });
  if (!found) return null;
  const { discountId, key, code, discount } = found;
  return { discountId, key, code, offer: discount.offer as Offer };
}

/**
 * A hold in another show keeps its use until its end is recorded, since a node with a slower clock
 * could still confirm it. Recording that now means that no use waits for the sweep.
 */
export async function takeBackLapsedUses(services: Services, discountId: string): Promise<void> {
  const { db, clock } = services;
  const lapsedIds = (await selectLapsedHolds(db, clock.now(), [])).map(({ id }) => id);
  if (lapsedIds.length === 0) return;
  const uses = await db.discountUse.findMany({ where: { ...ofHolds(lapsedIds), discountId } });
  const holdIds = uses.map(({ holdId }) => holdId);
  await endLapsedHolds(services, holdIds);
}
