import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { Transaction } from '../../db/database.ts';
import type { PriceList, Show } from '../../db/generated/client.ts';
import { authorize, type Caller } from '../../domain/caller.ts';
import { groupBy } from '../../domain/collections.ts';
import { parseInput } from '../../domain/input.ts';
import type { Price } from '../../domain/price.ts';
import { InvalidInput, notFound, Refusal } from '../../domain/refusal.ts';
import { anyId } from '../common/fields.ts';
import type { Services } from '../services.ts';
import { editShows } from '../writer/edit-shows.ts';
import { categoriesOf } from './halls.ts';
import { listPricesAt, pricesFor, pricesOf } from './price-lines.ts';
import { editedMeanwhile, expectedRevision } from './revision.ts';

export const MAX_REPRICED = 1000;

const repricing = z.object({
  priceListId: anyId,
  expectedRevision,
  shows: z
    .array(z.object({ showId: anyId, expectedRevision }))
    .min(1, 'must name at least one show')
    .max(MAX_REPRICED, `must be at most ${MAX_REPRICED}`),
});

export interface PriceChange {
  readonly show: Show;
  /** What the list would give the show, or why it can't. */
  readonly prices: Price[] | InvalidInput;
  readonly isFromList: boolean;
}

/**
 * The coming shows that the list would now price otherwise: first those that were priced from it,
 * then those that follow no list.
 */
export async function listPriceChanges(
  { db, clock }: Services,
  caller: Caller,
  priceListId: string,
): Promise<PriceChange[]> {
  authorize(caller, 'manage');
  const list = await db.priceList.findUnique({ where: { id: anyId.parse(priceListId) } });
  if (!list) return [];
  authorize(caller, 'manage', list.cinemaId);
  const { id, cinemaId } = list;
  const others = await db.priceList.findMany({ where: { cinemaId, id: { not: id } } });
  const shows = await db.show.findMany({
    where: {
      cinemaId,
      status: { not: 'CANCELED' },
      startsAt: { gt: clock.now() },
      OR: [{ priceListId: null }, { priceListId: { notIn: others.map((other) => other.id) } }],
    },
    orderBy: [{ startsAt: 'asc' }, { id: 'asc' }],
  });
  return (await priceFrom(db, list, shows))
    .filter(({ show, prices }) => !isDeepStrictEqual(prices, pricesOf(show)))
    .filter(({ prices, isFromList }) => isFromList || !(prices instanceof InvalidInput))
    .sort((a, b) => Number(b.isFromList) - Number(a.isFromList))
    .slice(0, MAX_REPRICED);
}

/** Gives shows a list's present prices, all or none. Held and booked seats keep theirs. */
export async function repriceShows(
  services: Services,
  caller: Caller,
  given: z.input<typeof repricing>,
): Promise<PriceList | Refusal> {
  authorize(caller, 'manage');
  const input = parseInput(repricing, given);
  if (input instanceof Refusal) return input;
  const { priceListId } = input;
  const seen = new Map(input.shows.map((show) => [show.showId, show.expectedRevision]));

  return editShows(services, async (tx, lock) => {
    const list = await tx.priceList.findUnique({ where: { id: priceListId } });
    if (!list) return notFound('priceList');
    authorize(caller, 'manage', list.cinemaId);
    const shows = await tx.show.findMany({
      where: { id: { in: [...seen.keys()] }, cinemaId: list.cinemaId },
    });
    if (shows.length < seen.size) return notFound('show');
    await lock([...seen.keys()]);
    const stale = editedMeanwhile(list, input.expectedRevision);
    if (stale) return stale;

    const repriced: { id: string; prices: Price[] }[] = [];
    for (const { show, prices, isFromList } of await priceFrom(tx, list, shows)) {
      if (prices instanceof InvalidInput) return prices;
      // A show that has these prices already is left alone, so a repeat is not refused.
      if (isFromList && isDeepStrictEqual(prices, pricesOf(show))) continue;
      const edited = editedMeanwhile(show, seen.get(show.id));
      if (edited) return edited;
      if (show.status !== 'CANCELED') repriced.push({ id: show.id, prices });
    }
    for (const alike of groupBy(repriced, ({ prices }) => JSON.stringify(prices)).values()) {
      await tx.show.updateMany({
        where: { id: { in: alike.map(({ id }) => id) } },
        data: { prices: alike[0]?.prices, priceListId },
      });
    }
    return list;
  });
}

async function priceFrom(
  tx: Transaction,
  list: PriceList,
  shows: readonly Show[],
): Promise<PriceChange[]> {
  const categories = new Map<string, string[]>();
  for (const planId of new Set(shows.map((show) => show.planId))) {
    categories.set(planId, await categoriesOf(tx, planId));
  }
  return shows.map((show) => ({
    show,
    prices: pricesFor(categories.get(show.planId) ?? [], listPricesAt(list, show), 'priceListId'),
    isFromList: show.priceListId === list.id,
  }));
}
