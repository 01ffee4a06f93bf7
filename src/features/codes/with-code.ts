import { codeKey, type AppliedCode, type Offer } from '../../domain/codes/discount.ts';
import { text } from '../../domain/input.ts';
import { notFound, Refusal } from '../../domain/refusal.ts';
import { ofHolds } from '../common/filters.ts';
import { selectLapsedHolds } from '../sales/sql/select-lapsed-holds.ts';
import { endLapsedHolds } from '../sales/sweep.ts';
import type { Services } from '../services.ts';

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

export async function findCode(
  { db }: Services,
  showId: string,
  typed: string,
): Promise<AppliedCode | Refusal> {
  const show = await db.show.findUnique({ where: { id: showId }, select: { cinemaId: true } });
  if (!show) return notFound('show');
  const found = await db.discountCode.findUnique({
    where: { cinemaId_key: { cinemaId: show.cinemaId, key: codeKey(typed) } },
    include: { discount: { select: { offer: true } } },
  });
  if (!found) return new Refusal('CODE_UNKNOWN');
  const { discountId, key, code, discount } = found;
  return { discountId, key, code, offer: discount.offer as Offer };
}

/**
 * A hold in another show keeps its use until its end is recorded, since a node with a slower clock
 * could still confirm it. Recording that now means that no use waits for the sweep.
 */
async function takeBackLapsedUses(services: Services, discountId: string): Promise<void> {
  const { db, clock } = services;
  const lapsedIds = (await selectLapsedHolds(db, clock.now(), [])).map(({ id }) => id);
  if (lapsedIds.length === 0) return;
  const uses = await db.discountUse.findMany({ where: { ...ofHolds(lapsedIds), discountId } });
  const holdIds = uses.map(({ holdId }) => holdId);
  await endLapsedHolds(services, holdIds);
}
