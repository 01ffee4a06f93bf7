import { z } from 'zod';
import type { Transaction } from '../../db/database.ts';
import { authorize, may, type Caller } from '../../domain/caller.ts';
import { codeKey } from '../../domain/codes/discount.ts';
import { byId, groupBy } from '../../domain/collections.ts';
import { endingOf, type GiftCard, type GiftCardEntry } from '../../domain/gift-cards/gift-card.ts';
import { parseInput, text } from '../../domain/input.ts';
import type { Money } from '../../domain/money.ts';
import { InvalidInput, Refusal } from '../../domain/refusal.ts';
import { typedCode } from '../codes/with-code.ts';
import { whyTooManyTries } from '../codes/wrong-tries.ts';
import { anyId, optional } from '../common/fields.ts';
import { newestFirst, pageOfNewest, timeCursor } from '../common/newest-first.ts';
import { pageSize, type Page } from '../common/paging.ts';
import type { Services } from '../services.ts';
import { selectBalances, sumGiftCards, type Balance, type GiftCardTotals } from './sql/balances.ts';

/** A card for a caller who may not learn its code has only the code's ending. */
export type ShownGiftCard =
  GiftCard | (Omit<GiftCard, 'code'> & { readonly code: null; readonly ending: string });

export function withoutCode(card: GiftCard): ShownGiftCard {
  return { ...card, code: null, ending: endingOf(card.code) };
}

/** A card for whoever bought or sold it, who must not learn a code that has replaced its first. */
export async function giftCardAsIssued(db: Transaction, id: string): Promise<ShownGiftCard | null> {
  const card = await db.giftCard.findUnique({
    where: { id },
    include: { entries: { where: { kind: 'REPLACED' } } },
  });
  return card && card.entries.length > 0 ? withoutCode(card) : card;
}

const codeQuery = z.object({ code: typedCode, cinemaId: optional(anyId) });
const listQuery = z.object({
  cinemaId: anyId,
  search: optional(text(200)),
  first: pageSize,
  after: timeCursor,
});

export async function giftCardByCode(
  services: Services,
  given: z.input<typeof codeQuery>,
): Promise<GiftCard | null | Refusal> {
  const query = parseInput(codeQuery, given);
  if (query instanceof Refusal) return query;
  const where = { key: codeKey(query.code), cinemaId: query.cinemaId };
  const [card = null, another] = await services.db.giftCard.findMany({ where, take: 2 });
  const refusal = await whyTooManyTries(services, { isWrong: !card });
  if (refusal) return refusal;
  return another
    ? new InvalidInput('cinemaId', 'is needed, since two cinemas have this code')
    : card;
}

/** A cinema's cards, newest first, found by their recipient or by a code or its last four. */
export async function listGiftCards(
  { db }: Services,
  caller: Caller,
  given: z.input<typeof listQuery>,
): Promise<Page<ShownGiftCard> | InvalidInput> {
  authorize(caller, 'sell', given.cinemaId);
  const query = parseInput(listQuery, given);
  if (query instanceof InvalidInput) return query;
  const { cinemaId, search } = query;
  const { where, ...page } = newestFirst(query);
  const key = codeKey(search ?? '');
  const has = { contains: search?.replace(/[\\%_]/g, '\\$&'), mode: 'insensitive' } as const;
  const matches = [
    { contactName: has },
    { contactEmail: has },
    { contactPhone: has },
    // Were longer endings matched too, a code could be worked out one character at a time.
    { key: key.length === 4 ? { endsWith: key } : key },
  ];
  const cards = await db.giftCard.findMany({
    where: { cinemaId, AND: [where, { OR: search ? matches : undefined }] },
    ...page,
  });
  return pageOfNewest(cards.map(withoutCode), query);
}

export interface GiftCardDispute {
  readonly giftCard: ShownGiftCard;
  readonly disputedAt: Date;
  readonly disputed: Money;
}

/** The cards whose purchase has an open dispute, oldest dispute first. */
export async function selectGiftCardDisputes(
  db: Transaction,
  cinemaId: string,
  first: number,
): Promise<GiftCardDispute[]> {
  const purchases = await db.giftCardPurchase.findMany({
    where: { cinemaId, disputedAt: { not: null } },
    orderBy: { disputedAt: 'asc' },
    take: first,
  });
  if (purchases.length === 0) return [];
  const ids = purchases.map(({ id }) => id);
  const cards = byId(await db.giftCard.findMany({ where: { id: { in: ids } } }));
  return purchases.flatMap(({ id, disputedAt, disputed: amount, currency }) => {
    const card = cards.get(id);
    if (!card || !disputedAt) return [];
    return { giftCard: withoutCode(card), disputedAt, disputed: { amount, currency } };
  });
}

export function giftCardTotals(
  { db }: Services,
  caller: Caller,
  cinemaId: string,
): Promise<GiftCardTotals> {
  authorize(caller, 'manage', cinemaId);
  return sumGiftCards(db, anyId.parse(cinemaId));
}

export async function findBalances(
  { db, clock }: Services,
  ids: string[],
): Promise<Map<string, Balance>> {
  return byId(await selectBalances(db, ids, { lapsedAt: clock.now() }));
}

export async function findGiftCardEntries(
  { db }: Services,
  ids: string[],
): Promise<Map<string, GiftCardEntry[]>> {
  const entries = await db.giftCardEntry.findMany({
    where: { giftCardId: { in: ids } },
    orderBy: [{ at: 'asc' }, { kind: 'asc' }, { id: 'asc' }],
  });
  return groupBy(entries, ({ giftCardId }) => giftCardId);
}

export function isStaffOf(caller: Caller, { cinemaId }: ShownGiftCard): boolean {
  return may(caller, 'sell', cinemaId);
}
