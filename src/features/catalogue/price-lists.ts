import { z } from 'zod';
import type { Transaction } from '../../db/database.ts';
import type { PriceList } from '../../db/generated/client.ts';
import { serializable } from '../../db/serializable.ts';
import { authorize, type Caller } from '../../domain/caller.ts';
import { parseInput, text } from '../../domain/input.ts';
import { notFound, Refusal, type InvalidInput } from '../../domain/refusal.ts';
import { groupBy } from '../../domain/collections.ts';
import { idempotencyKey } from '../common/idempotency.ts';
import type { Services } from '../services.ts';
import { signChanges } from '../change-log/sql/sign-changes.ts';
import { createOnce } from '../common/create-once.ts';
import { anyId, optional } from '../common/fields.ts';
import { nameTaken } from './name-taken.ts';
import { priceBands, priceLines } from './price-lines.ts';
import { editedMeanwhile, expectedRevision } from './revision.ts';

const newList = z.object({
  cinemaId: anyId,
  name: text(100),
  prices: priceLines,
  bands: optional(priceBands),
  idempotencyKey,
});
const seenList = z.object({ priceListId: anyId, expectedRevision });
const listChanges = seenList.extend({
  name: optional(text(100)),
  prices: optional(priceLines),
  bands: optional(priceBands),
});

export async function findPriceListsOfCinemas(
  { db }: Services,
  cinemaIds: string[],
): Promise<Map<string, PriceList[]>> {
  const lists = await db.priceList.findMany({
    where: { cinemaId: { in: cinemaIds } },
    orderBy: { name: 'asc' },
  });
  return groupBy(lists, (list) => list.cinemaId);
}

export async function createPriceList(
  services: Services,
  caller: Caller,
  given: z.input<typeof newList>,
): Promise<PriceList | Refusal> {
  const actor = authorize(caller, 'manage', given.cinemaId);
  const input = parseInput(newList, given);
  if (input instanceof Refusal) return input;
  const { cinemaId, name, prices, bands } = input;
  return createOnce(services, actor, {
    thing: 'priceList',
    input,
    find: (tx, id) => tx.priceList.findUnique({ where: { id } }),
    create: async (tx, id) => {
      if (!(await tx.cinema.findUnique({ where: { id: cinemaId } }))) return notFound('cinema');
      const list = { id, cinemaId, name, prices, bands };
      return (await listNameTaken(tx, list)) ?? tx.priceList.create({ data: list });
    },
  });
}

export async function updatePriceList(
  services: Services,
  caller: Caller,
  given: z.input<typeof listChanges>,
): Promise<PriceList | Refusal> {
  authorize(caller, 'manage');
  const input = parseInput(listChanges, given);
  if (input instanceof Refusal) return input;
  const { priceListId: id, expectedRevision, ...changes } = input;
  return editList(services, caller, input, async (tx, list) => {
    const taken = await listNameTaken(tx, { ...list, name: changes.name ?? list.name });
    return taken ?? tx.priceList.update({ where: { id }, data: changes });
  });
}

export async function deletePriceList(
  services: Services,
  caller: Caller,
  given: z.input<typeof seenList>,
): Promise<PriceList | Refusal> {
  authorize(caller, 'manage');
  return editList(services, caller, seenList.parse(given), (tx, { id }) =>
    tx.priceList.delete({ where: { id } }),
  );
}

/** Edits a price list. Shows have their own copies of its prices, so none needs to be locked. */
function editList(
  { db }: Services,
  caller: Caller,
  seen: z.output<typeof seenList>,
  edit: (tx: Transaction, list: PriceList) => Promise<PriceList | Refusal>,
): Promise<PriceList | Refusal> {
  return serializable(db, async (tx) => {
    const list = await tx.priceList.findUnique({ where: { id: seen.priceListId } });
    if (!list) return notFound('priceList');
    await signChanges(tx, authorize(caller, 'manage', list.cinemaId));
    return editedMeanwhile(list, seen.expectedRevision) ?? edit(tx, list);
  });
}

async function listNameTaken(
  tx: Transaction,
  { id, cinemaId, name }: Pick<PriceList, 'id' | 'cinemaId' | 'name'>,
): Promise<InvalidInput | null> {
  const others = await tx.priceList.findMany({ where: { cinemaId, id: { not: id } } });
  return nameTaken(name, others, 'price list');
}
