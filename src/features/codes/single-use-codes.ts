import { customAlphabet } from 'nanoid';
import { z } from 'zod';
import { authorize, type Caller } from '../../domain/caller.ts';
import { codeKey, type Discount } from '../../domain/codes/discount.ts';
import { READABLE_ALPHABET } from '../../domain/ids.ts';
import { parseInput, wholeNumber } from '../../domain/input.ts';
import { InvalidInput, Refusal } from '../../domain/refusal.ts';
import { anyId } from '../common/fields.ts';
import { earlierResultId, idempotencyKey, keyOf } from '../common/idempotency.ts';
import type { Services } from '../services.ts';
import { editDiscount } from './discounts.ts';
import { LIVE } from './records.ts';

export const MAX_SINGLE_USE_CODES = 10_000;

export interface SingleUseCode {
  readonly code: string;
  readonly isUsed: boolean;
}

const batch = z.object({
  discountId: anyId,
  count: wholeNumber(1, MAX_SINGLE_USE_CODES),
  idempotencyKey,
});

/** Three of these make a code of 55 random bits. */
const newGroup = customAlphabet(READABLE_ALPHABET, 4);

export async function addSingleUseCodes(
  services: Services,
  caller: Caller,
  given: z.input<typeof batch>,
): Promise<Discount | Refusal> {
  const actor = authorize(caller, 'manage');
  const input = parseInput(batch, given);
  if (input instanceof Refusal) return input;
  const { discountId, count } = input;
  const key = keyOf(actor, 'addSingleUseCodes', input, discountId);

  return editDiscount(services, actor, discountId, async (tx, discount) => {
    const earlier = await earlierResultId(tx, key, services.clock.now());
    if (earlier !== null) return earlier instanceof Refusal ? earlier : discount;
    const row = { cinemaId: discount.cinemaId, discountId, kind: 'SINGLE_USE' } as const;
    const room = MAX_SINGLE_USE_CODES - (await tx.discountCode.count({ where: row }));
    if (count > room) return new InvalidInput('count', `this discount has room for ${room} more`);
    const codes = Array.from({ length: count }, () =>
      [newGroup(), newGroup(), newGroup()].join('-'),
    );
    await tx.discountCode.createMany({
      data: codes.map((code) => ({ ...row, code, key: codeKey(code) })),
    });
    return discount;
  });
}

export async function listSingleUseCodes(
  { db }: Services,
  discountId: string,
): Promise<SingleUseCode[]> {
  const codes = await db.discountCode.findMany({
    where: { discountId, kind: 'SINGLE_USE' },
    orderBy: { key: 'asc' },
  });
  const uses = await db.discountUse.groupBy({ by: ['codeKey'], where: { ...LIVE, discountId } });
  const usedKeys = new Set(uses.map((use) => use.codeKey));
  return codes.map(({ code, key }) => ({ code, isUsed: usedKeys.has(key) }));
}
