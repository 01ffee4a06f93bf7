import { z } from 'zod';
import { authorize, type Caller } from '../../domain/caller.ts';
import * as codes from '../../domain/codes/apply-code.ts';
import { lockOf } from '../../domain/codes/locked-code.ts';
import { followPrice } from '../../domain/gift-cards/apply-gift-card.ts';
import { parseInput } from '../../domain/input.ts';
import { notFound, Refusal } from '../../domain/refusal.ts';
import type { Hold } from '../../domain/sales/hold.ts';
import { anyId } from '../common/fields.ts';
import { applyGiftCard } from '../gift-cards/spend.ts';
import { ifReachable } from '../sales/find-sales.ts';
import { onHold } from '../sales/holds.ts';
import { holdsById } from '../sales/records.ts';
import type { Services } from '../services.ts';
import { findAnyCode, takeBackLapsedUses, typedCode } from './with-code.ts';

const applyCodeInput = z.object({ holdId: anyId, code: typedCode });

export async function applyCode(
  services: Services,
  caller: Caller,
  input: z.input<typeof applyCodeInput>,
): Promise<Hold | Refusal> {
  const actor = authorize(caller, 'buy');
  const request = parseInput(applyCodeInput, input);
  if (request instanceof Refusal) return request;
  const { holdId, code: typed } = request;
  const hold = await ifReachable(
    services,
    actor,
    (await holdsById(services.db, [holdId]))[0] ?? null,
  );
  if (!hold) return notFound('hold');
  const code = await findAnyCode(services, hold.showId, typed);
  if (code instanceof Refusal) return code;
  if (!('discountId' in code)) return applyGiftCard(services, actor, holdId, code);
  await takeBackLapsedUses(services, code.discountId);
  return services.writer.submit({
    ...onHold(holdId),
    actor,
    locks: [lockOf(code, hold)],
    decide: (locked) => followPrice(locked, codes.applyCode(locked, actor, holdId, code)),
  });
}

export function removeCode(
  { writer }: Services,
  caller: Caller,
  { holdId }: { holdId: string },
): Promise<Hold | Refusal> {
  const actor = authorize(caller, 'buy');
  return writer.submit({
    ...onHold(holdId),
    actor,
    decide: (locked) => followPrice(locked, codes.removeCode(locked, actor, holdId)),
  });
}
