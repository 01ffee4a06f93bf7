import { z } from 'zod';
import { serializable } from '../../db/serializable.ts';
import type { Mail } from '../../db/generated/client.ts';
import { authorize, may, type Caller } from '../../domain/caller.ts';
import { addMinutes } from '../../domain/clock.ts';
import { holdIdOf } from '../../domain/ids.ts';
import { parseInput } from '../../domain/input.ts';
import { InvalidInput, notFound, Refusal } from '../../domain/refusal.ts';
import { bookingCanceled, type Booking } from '../../domain/sales/booking.ts';
import { groupBy } from '../../domain/collections.ts';
import { anyId, optional } from '../common/fields.ts';
import { inCinemasOf, ofHolds } from '../common/filters.ts';
import { pageSize, type Page } from '../common/paging.ts';
import { newestFirst, pageOfNewest, timeCursor } from '../common/newest-first.ts';
import type { Job } from '../jobs/job.ts';
import { ifReachable } from '../sales/find-sales.ts';
import { earlierResultId, idempotencyKey, keyOf } from '../common/idempotency.ts';
import { loadSales } from '../sales/records.ts';
import type { KeyRow } from '../common/sql/claim-keys.ts';
import type { Services } from '../services.ts';
import { mailJob, type Notice } from './notice.ts';

const LISTED_FOR_MINUTES = 30 * 24 * 60;

const sendTicketsInput = z.object({ bookingId: anyId, idempotencyKey });
const failedQuery = z.object({ cinemaId: optional(anyId), first: pageSize, after: timeCursor });

export async function sendTickets(
  services: Services,
  caller: Caller,
  input: z.input<typeof sendTicketsInput>,
): Promise<Booking | Refusal> {
  const actor = authorize(caller, 'takeMoney');
  const request = parseInput(sendTicketsInput, input);
  if (request instanceof Refusal) return request;
  const { holds, bookings } = await loadSales(services.db, [holdIdOf(request.bookingId)]);
  const booking = await ifReachable(services, caller, bookings[0] ?? null);
  if (booking?.id !== request.bookingId) return notFound('booking');

  const refusal = booking.status === 'CANCELED' ? bookingCanceled(booking) : whyNoAddress(holds[0]);
  const key = keyOf(actor, 'sendTickets', request, booking.id);
  const job = mailJob(booking.holdId, { kind: 'CONFIRMATION' });
  return (await enqueueOnce(services, key, refusal ?? job)) ?? booking;
}

/** Only a mail that has failed for good is queued again, so a repeat does nothing. */
export async function retryMail(
  { db, jobs }: Services,
  caller: Caller,
  { mailId }: { mailId: string },
): Promise<Mail | Refusal> {
  authorize(caller, 'sell');
  const id = anyId.parse(mailId);
  const queued: Job[] = [];
  const result = await serializable(db, async (tx) => {
    const mail = await tx.mail.findUnique({
      where: { id },
      include: { hold: { include: { show: true } } },
    });
    if (!mail || !may(caller, 'sell', mail.hold.show.cinemaId)) return notFound('mail');
    if (mail.status !== 'FAILED') return mail;
    const refusal = whyNoAddress(mail.hold);
    if (refusal) return refusal;
    // The cast is safe, since only `record` in send.ts writes this column.
    queued[0] = mailJob(mail.holdId, mail.notice as Notice, id);
    await jobs.enqueue(tx, queued);
    return tx.mail.update({ where: { id }, data: { status: 'RETRYING' } });
  });
  jobs.wake(queued);
  return result;
}

export async function listFailedMail(
  { db, clock }: Services,
  caller: Caller,
  given: z.input<typeof failedQuery>,
): Promise<Page<Mail> | InvalidInput> {
  const staff = authorize(caller, 'sell', given.cinemaId ?? undefined);
  const query = parseInput(failedQuery, given);
  if (query instanceof InvalidInput) return query;
  const { cinemaId } = query;
  const { where, ...page } = newestFirst(query);
  const rows = await db.mail.findMany({
    ...page,
    where: {
      ...where,
      status: { in: ['RETRYING', 'FAILED'] },
      createdAt: { gt: addMinutes(clock.now(), -LISTED_FOR_MINUTES) },
      hold: { show: cinemaId === undefined ? inCinemasOf(staff) : { cinemaId } },
    },
  });
  return pageOfNewest(rows, query);
}

export async function findMailOfHolds(
  { db }: Services,
  holdIds: string[],
): Promise<Map<string, Mail[]>> {
  const rows = await db.mail.findMany({ where: ofHolds(holdIds), orderBy: { createdAt: 'asc' } });
  return groupBy(rows, (mail) => mail.holdId);
}

function whyNoAddress(hold: { contactEmail: string | null } | undefined): Refusal | null {
  return hold?.contactEmail ? null : new Refusal('NO_EMAIL_ADDRESS');
}

/**
 * Queues a job once for each key. A repeat gets its first answer, even if `job` is now a refusal.
 */
async function enqueueOnce(
  { db, clock, jobs }: Services,
  key: KeyRow | null,
  job: Job | Refusal,
): Promise<Refusal | null> {
  const refusal = await serializable(db, async (tx) => {
    const earlier = await earlierResultId(tx, key, clock.now());
    if (earlier !== null) return earlier instanceof Refusal ? earlier : null;
    if (job instanceof Refusal) return job;
    await jobs.enqueue(tx, [job]);
    return null;
  });
  if (!(job instanceof Refusal)) jobs.wake([job]);
  return refusal;
}
