import { z } from 'zod';
import type { PhoneCall } from '../../db/generated/client.ts';
import { serializable } from '../../db/serializable.ts';
import { authorize, may, type Caller } from '../../domain/caller.ts';
import { showIdOf } from '../../domain/ids.ts';
import { parseInput } from '../../domain/input.ts';
import { InvalidInput, notFound, type Refusal } from '../../domain/refusal.ts';
import { anyId, optional } from '../common/fields.ts';
import { inCinemasOf } from '../common/filters.ts';
import { newestFirst, pageOfNewest, timeCursor } from '../common/newest-first.ts';
import { pageSize, type Page } from '../common/paging.ts';
import type { Services } from '../services.ts';
import type { MailOrder } from './notice.ts';

const listQuery = z.object({ cinemaId: optional(anyId), first: pageSize, after: timeCursor });

/** Lists a customer to ring, once however often their show moves before the call is made. */
export async function addPhoneCall(
  { db, clock }: Services,
  { id, holdId, notice }: MailOrder,
): Promise<void> {
  const sale = { showId: showIdOf(holdId), holdId };
  // The earlier call is replaced, so that staff who gave the earlier time cannot tick off this one.
  await serializable(db, async (tx) => {
    if (await tx.phoneCall.count({ where: { id } })) return;
    await tx.phoneCall.deleteMany({ where: { ...sale, kind: 'SHOW_MOVED', madeAt: null } });
    await tx.phoneCall.create({ data: { id, ...sale, kind: notice.kind, createdAt: clock.now() } });
  });
}

export async function listPhoneCalls(
  { db }: Services,
  caller: Caller,
  given: z.input<typeof listQuery>,
): Promise<Page<PhoneCall> | InvalidInput> {
  const staff = authorize(caller, 'sell', given.cinemaId ?? undefined);
  const query = parseInput(listQuery, given);
  if (query instanceof InvalidInput) return query;
  const { cinemaId } = query;
  const { where, ...page } = newestFirst(query);
  const show = cinemaId === undefined ? inCinemasOf(staff) : { cinemaId };
  const rows = await db.phoneCall.findMany({
    ...page,
    where: {
      ...where,
      madeAt: null,
      hold: { show, contactPhone: { not: null } },
      NOT: { kind: 'SHOW_MOVED', hold: { booking: { status: 'CANCELED' } } },
    },
  });
  return pageOfNewest(rows, query);
}

export async function recordPhoneCall(
  { db, clock }: Services,
  caller: Caller,
  { phoneCallId }: { phoneCallId: string },
): Promise<PhoneCall | Refusal> {
  authorize(caller, 'sell');
  const id = anyId.parse(phoneCallId);
  const call = await db.phoneCall.findUnique({
    where: { id },
    include: { hold: { select: { show: { select: { cinemaId: true } } } } },
  });
  if (!call || !may(caller, 'sell', call.hold.show.cinemaId)) return notFound('phoneCall');
  const [made] = await db.phoneCall.updateManyAndReturn({
    where: { id, madeAt: null },
    data: { madeAt: clock.now() },
  });
  return made ?? call;
}
