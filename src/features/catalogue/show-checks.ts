import type { Transaction } from '../../db/database.ts';
import type { Hall } from '../../db/generated/client.ts';
import type { LocalStart } from '../../domain/price-bands.ts';
import type { Price } from '../../domain/price.ts';
import { InvalidInput, notFound, type Refusal } from '../../domain/refusal.ts';
import { salesCloseAt } from '../../domain/show.ts';
import type { ShowRow } from './build-show.ts';
import { showInTheWay } from './hall-busy.ts';
import { categoriesOf } from './halls.ts';
import { listPricesAt, pricesFor } from './price-lines.ts';

interface PriceSource {
  readonly prices?: Price[];
  readonly priceListId?: string;
}

export function startInThePast(startsAt: Date, now: Date): InvalidInput | null {
  if (startsAt >= now) return null;
  return new InvalidInput('startsAt', `${startsAt.toISOString()} is in the past`);
}

/** A show's own copy of the given prices or price list, covering every seat of the plan. */
export async function choosePrices(
  tx: Transaction,
  { cinemaId, planId, ...start }: Pick<Hall, 'cinemaId' | 'planId'> & LocalStart,
  { prices, priceListId }: PriceSource,
): Promise<Price[] | Refusal> {
  const categories = await categoriesOf(tx, planId);
  if (prices && priceListId === undefined) return pricesFor(categories, prices, 'prices');
  if (prices || priceListId === undefined) {
    return new InvalidInput('prices', 'give either prices or priceListId');
  }
  const list = await tx.priceList.findUnique({ where: { id: priceListId, cinemaId } });
  if (!list) return notFound('priceListInCinema');
  return pricesFor(categories, listPricesAt(list, start), 'priceListId');
}

/** Why a new or changed show cannot be stored, if there is a reason. */
export async function problemWith(tx: Transaction, show: ShowRow): Promise<Refusal | null> {
  const { id, cinemaId, reference, salesOpenAt } = show;
  if (salesOpenAt && salesOpenAt >= salesCloseAt(show, 'TILL')) {
    return new InvalidInput('salesOpenAt', 'must be before the show ends');
  }
  const namesake =
    reference && (await tx.show.findFirst({ where: { cinemaId, reference, id: { not: id } } }));
  if (namesake) {
    return new InvalidInput('reference', `${reference} belongs to another show`, namesake.id);
  }
  return showInTheWay(tx, show);
}
