import { z } from 'zod';
import { authorize, channelOf, type Caller } from '../../domain/caller.ts';
import { whyNotOffered, whyNotValid } from '../../domain/codes/conditions.ts';
import { unlockedBy } from '../../domain/codes/unlock.ts';
import { parseInput } from '../../domain/input.ts';
import { notFound, Refusal } from '../../domain/refusal.ts';
import { isKeptFrom } from '../../domain/set-asides/set-aside.ts';
import { isVisibleTo } from '../../domain/show.ts';
import { anyId } from '../common/fields.ts';
import type { Services } from '../services.ts';
import { discountById } from './records.ts';
import { findCode, typedCode } from './with-code.ts';

export interface CodeCheck {
  readonly code: string;
  readonly unlocksPresale: boolean;
  readonly unlockedSeats: readonly string[];
}

const checkCodeInput = z.object({ showId: anyId, code: typedCode });

/** Says what a code would unlock, before there is a hold. It takes no use, and counts none. */
export async function checkCode(
  services: Services,
  caller: Caller,
  input: z.input<typeof checkCodeInput>,
): Promise<CodeCheck | Refusal> {
  const actor = authorize(caller, 'buy');
  const request = parseInput(checkCodeInput, input);
  if (request instanceof Refusal) return request;
  const { db, clock, showStates } = services;
  const state = (await showStates.current([request.showId])).get(request.showId);
  if (!state || !isVisibleTo(actor, state.show)) return notFound('show');
  const { show, layout, blocks } = state;
  authorize(actor, 'buy', show.cinemaId);

  const code = await findCode(services, show.id, request.code);
  if (code instanceof Refusal) return code;
  const discount = await discountById(db, code.discountId);
  const stored = await db.discountCode.findUnique({
    where: { cinemaId_key: { cinemaId: show.cinemaId, key: code.key } },
  });
  if (!discount || !stored) return new Refusal('CODE_UNKNOWN');
  const now = clock.now();
  const refusal =
    whyNotValid(discount, stored, { show, now }) ??
    whyNotOffered(code.offer, show, channelOf(actor));
  if (refusal) return refusal;

  const unlocked = unlockedBy(code, state);
  const seats = layout.seats.filter(
    (seat) =>
      !blocks[seat.index] &&
      isKeptFrom(null, state, seat, now) &&
      !isKeptFrom(null, unlocked, seat, now),
  );
  return {
    code: code.code,
    unlocksPresale: code.offer.unlocksPresale ?? false,
    unlockedSeats: seats.map(({ label }) => label),
  };
}
