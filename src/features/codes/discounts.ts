import { z } from 'zod';
import type { Transaction } from '../../db/database.ts';
import { readCommitted } from '../../db/serializable.ts';
import { authorize, type Caller } from '../../domain/caller.ts';
import { codeKey, type Discount, type Offer } from '../../domain/codes/discount.ts';
import { newId } from '../../domain/ids.ts';
import { parseInput, text } from '../../domain/input.ts';
import { InvalidInput, notFound, Refusal } from '../../domain/refusal.ts';
import { editedMeanwhile, expectedRevision } from '../catalogue/revision.ts';
import { signChanges } from '../change-log/sql/sign-changes.ts';
import { createOnce } from '../common/create-once.ts';
import { anyId, optional } from '../common/fields.ts';
import { idempotencyKey } from '../common/idempotency.ts';
import type { Services } from '../services.ts';
import { limitFields, newCode, offerFields, whyNeverValid, whyNoOffer } from './fields.ts';
import { whyHidesGiftCard } from './gift-card-clash.ts';
import { discountById, talliesOf, UNUSED } from './records.ts';

const name = optional(text(100));
const newDiscount = z.object({
  cinemaId: anyId,
  name,
  code: optional(newCode),
  ...offerFields.shape,
  ...limitFields.shape,
  idempotencyKey,
});
const discountChanges = limitFields.extend({
  discountId: anyId,
  expectedRevision,
  name,
  isStopped: optional(z.boolean()),
});

export async function createDiscount(
  services: Services,
  caller: Caller,
  given: z.input<typeof newDiscount>,
): Promise<Discount | Refusal> {
  const actor = authorize(caller, 'manage', given.cinemaId);
  const input = parseInput(newDiscount, given);
  if (input instanceof Refusal) return input;
  const { cinemaId, code, name = code } = input;
  if (!name) return new InvalidInput('name', 'a discount needs a name or a code');
  const offer = offerFields.parse(input);
  const limits = limitFields.parse(input);
  const refusal = whyNoOffer(offer) ?? whyNeverValid(limits);
  if (refusal) return refusal;

  return createOnce(services, actor, {
    thing: 'discount',
    input,
    find: discountById,
    create: async (tx, id) => {
      const problem =
        (await whyUnknown(tx, cinemaId, offer)) ??
        (code && (await whyHidesGiftCard(tx, cinemaId, code)));
      if (problem) return problem;
      const createdAt = services.clock.now();
      await tx.discount.create({ data: { id, cinemaId, name, offer, ...limits, createdAt } });
      if (code) {
        const { count } = await tx.discountCode.createMany({
          data: { cinemaId, discountId: id, key: codeKey(code), code, kind: 'SHARED' },
          skipDuplicates: true,
        });
        if (count === 0) return new InvalidInput('code', 'this cinema has that code already');
      }
      return (await discountById(tx, id)) ?? notFound('discount');
    },
  });
}

export async function updateDiscount(
  services: Services,
  caller: Caller,
  given: z.input<typeof discountChanges>,
): Promise<Discount | Refusal> {
  authorize(caller, 'manage');
  const input = parseInput(discountChanges, given);
  if (input instanceof Refusal) return input;
  const { discountId: id, expectedRevision, ...changes } = input;
  return editDiscount(services, caller, id, async (tx, before) => {
    const after = { ...before, ...changes };
    const refusal =
      editedMeanwhile(before, expectedRevision) ??
      whyNeverValid(after) ??
      (await whyBelowUses(tx, after));
    if (refusal) return refusal;
    await tx.discount.update({ where: { id }, data: { ...changes, revision: { increment: 1 } } });
    return (await discountById(tx, id)) ?? notFound('discount');
  });
}

/**
 * Changes a discount or its codes under its lock. At READ COMMITTED the edit queues for the lock,
 * where a stricter one would start again after each use and never get through in a rush. The new
 * stamp makes a batch that began before the edit start again.
 */
export function editDiscount<T>(
  { db }: Services,
  caller: Caller,
  id: string,
  edit: (tx: Transaction, discount: Discount) => Promise<T | Refusal>,
): Promise<T | Refusal> {
  return readCommitted(db, async (tx) => {
    await tx.discount.updateMany({ where: { id }, data: { stamp: newId() } });
    const discount = await discountById(tx, id);
    if (!discount) return notFound('discount');
    await signChanges(tx, authorize(caller, 'manage', discount.cinemaId));
    return edit(tx, discount);
  });
}

async function whyBelowUses(tx: Transaction, discount: Discount): Promise<InvalidInput | null> {
  const { id, maxOrders, maxTickets } = discount;
  const { orders, tickets } = (await talliesOf(tx, [id])).get(id) ?? UNUSED;
  const atLeast = (used: number): string => `must be at least the ${used} in use. Stop it instead`;
  if (orders > (maxOrders ?? Infinity)) return new InvalidInput('maxOrders', atLeast(orders));
  return tickets > (maxTickets ?? Infinity)
    ? new InvalidInput('maxTickets', atLeast(tickets))
    : null;
}

async function whyUnknown(
  tx: Transaction,
  cinemaId: string,
  { movieIds = [], showIds = [] }: Offer,
): Promise<Refusal | null> {
  if (!(await tx.cinema.findUnique({ where: { id: cinemaId } }))) return notFound('cinema');
  const movies = await tx.movie.count({ where: { id: { in: [...movieIds] } } });
  if (movies < new Set(movieIds).size) return notFound('movie');
  const shows = await tx.show.count({ where: { cinemaId, id: { in: [...showIds] } } });
  return shows < new Set(showIds).size ? notFound('show') : null;
}
