import { z } from 'zod';
import type { Transaction } from '../../db/database.ts';
import { readCommitted } from '../../db/serializable.ts';
import { authorize, may, type Actor, type Caller, type Permission } from '../../domain/caller.ts';
import { codeKey } from '../../domain/codes/discount.ts';
import { dropGiftCard } from '../../domain/gift-cards/apply-gift-card.ts';
import { newGiftCardCode, type GiftCard } from '../../domain/gift-cards/gift-card.ts';
import { newId } from '../../domain/ids.ts';
import { parseInput } from '../../domain/input.ts';
import type { PaymentMethod } from '../../domain/payments/ledger.ts';
import { InvalidInput, notFound, Refusal } from '../../domain/refusal.ts';
import { whyTotalChanged } from '../../domain/sales/as-shown.ts';
import { changedContact } from '../../domain/sales/contact.ts';
import { loadedHold } from '../../domain/writer/locked-show.ts';
import { anyId } from '../common/fields.ts';
import { earlierResultId, idempotencyKey, keyOf } from '../common/idempotency.ts';
import { contactChange, expectedTotal } from '../sales/fields.ts';
import { onHold } from '../sales/holds.ts';
import type { Services } from '../services.ts';
import { withoutCode, type ShownGiftCard } from './find-gift-cards.ts';
import { mailFor } from './mail.ts';
import { entryOf, giftCardById } from './records.ts';
import { selectBalances, selectHoldsWith } from './sql/balances.ts';

const named = z.object({ giftCardId: anyId });
const replaceInput = named.extend({ contact: contactChange.nullish(), idempotencyKey });
const refundInput = named.extend({
  method: z.enum(['CASH', 'CARD', 'EXTERNAL', 'COMPLIMENTARY'], 'must be a way to pay at the till'),
  expectedTotal,
  idempotencyKey,
});

export async function stopGiftCard(
  services: Services,
  caller: Caller,
  input: z.input<typeof named>,
): Promise<ShownGiftCard | Refusal> {
  const card = await reachable(services, caller, 'sell', named.parse(input).giftCardId);
  return card instanceof Refusal ? card : withoutCode(await stop(services, caller, card.id));
}

/** Gives a card a new code. It stays the same card, so refunds of what it bought still reach it. */
export async function replaceGiftCard(
  services: Services,
  caller: Caller,
  input: z.input<typeof replaceInput>,
): Promise<GiftCard | Refusal> {
  const { db, clock, jobs } = services;
  const actor = authorize(caller, 'manage');
  const request = parseInput(replaceInput, input);
  if (request instanceof Refusal) return request;
  const found = await reachable(services, actor, 'manage', request.giftCardId);
  if (found instanceof Refusal) return found;
  const key = keyOf(actor, 'replaceGiftCard', request, found.id);
  // A stop whose node died may have left the card on a hold, which must not outlast the old code.
  if (found.stoppedAt) await takeOffHolds(services, actor, found.id);

  const replaced = await readCommitted(db, async (tx) => {
    const card = await lock(tx, found.id);
    const earlier = await earlierResultId(tx, key, clock.now());
    if (earlier !== null) return earlier instanceof Refusal ? earlier : card;
    if (!card.stoppedAt) return new InvalidInput('giftCardId', 'must be stopped first');
    const code = newGiftCardCode();
    const data = { code, key: codeKey(code), stoppedAt: null };
    const after = await tx.giftCard.update({
      where: { id: card.id },
      data: { ...data, ...changedContact(card, request.contact) },
    });
    const entry = entryOf(card, actor, clock.now(), { kind: 'REPLACED', amount: 0 });
    await tx.giftCardEntry.create({ data: entry });
    await jobs.enqueue(tx, mailFor(after));
    return after;
  });
  if (!(replaced instanceof Refusal)) jobs.wake(mailFor(replaced));
  return replaced;
}

/** Records that what can be spent of a card was handed back, as when it was sold by mistake. */
export async function refundGiftCard(
  services: Services,
  caller: Caller,
  input: Omit<z.input<typeof refundInput>, 'method'> & { method: PaymentMethod },
): Promise<ShownGiftCard | Refusal> {
  const { db, clock } = services;
  const actor = authorize(caller, 'manage');
  const request = parseInput(refundInput, input);
  if (request instanceof Refusal) return request;
  const found = await reachable(services, actor, 'manage', request.giftCardId);
  if (found instanceof Refusal) return found;
  const key = keyOf(actor, 'refundGiftCard', request, found.id);

  return readCommitted(db, async (tx) => {
    const card = await lock(tx, found.id);
    const earlier = await earlierResultId(tx, key, clock.now());
    if (earlier !== null) return earlier instanceof Refusal ? earlier : withoutCode(card);
    const [balance] = await selectBalances(tx, [card.id]);
    const amount = balance ? Math.max(0, balance.total - balance.reserved) : 0;
    const changed = whyTotalChanged(request, amount);
    if (changed) return changed;
    if (amount === 0) return new Refusal('REFUND_TOO_LARGE', { left: 0 });
    const change = { kind: 'REFUNDED', amount: -amount, method: request.method } as const;
    await tx.giftCardEntry.create({ data: entryOf(card, actor, clock.now(), change) });
    return withoutCode(card);
  });
}

/** Stops a card, and then takes it off every live hold. It is safe to repeat. */
export async function stop(services: Services, actor: Actor | null, id: string): Promise<GiftCard> {
  const stopped = await readCommitted(services.db, async (tx) => {
    const card = await lock(tx, id);
    if (card.stoppedAt) return card;
    const now = services.clock.now();
    await tx.giftCardEntry.create({
      data: entryOf(card, actor, now, { kind: 'STOPPED', amount: 0 }),
    });
    return tx.giftCard.update({ where: { id }, data: { stoppedAt: now } });
  });
  await takeOffHolds(services, actor, id);
  return stopped;
}

/** Waits for the card's lock. The new stamp makes a batch with an older snapshot start again. */
export function lock(tx: Transaction, id: string): Promise<GiftCard> {
  return tx.giftCard.update({ where: { id }, data: { stamp: newId() } });
}

async function takeOffHolds(
  { db, writer }: Services,
  actor: Actor | null,
  id: string,
): Promise<void> {
  for (const { holdId } of await selectHoldsWith(db, id)) {
    await writer.submit({
      ...onHold(holdId),
      actor,
      decide: (locked) => dropGiftCard(locked, loadedHold(locked, holdId), id),
    });
  }
}

async function reachable(
  { db }: Services,
  caller: Caller,
  permission: Permission,
  id: string,
): Promise<GiftCard | Refusal> {
  authorize(caller, permission);
  const card = await giftCardById(db, id);
  return card && may(caller, permission, card.cinemaId) ? card : notFound('giftCard');
}
