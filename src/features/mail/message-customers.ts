import { z } from 'zod';
import { serializable } from '../../db/serializable.ts';
import { authorize, type Caller } from '../../domain/caller.ts';
import { parseInput, text } from '../../domain/input.ts';
import { notFound, Refusal } from '../../domain/refusal.ts';
import { anyId } from '../common/fields.ts';
import { earlierResultId, idempotencyKey, keyOf } from '../common/idempotency.ts';
import type { Job } from '../jobs/job.ts';
import type { Services } from '../services.ts';
import { mailJob } from './notice.ts';

export const MAX_MESSAGE_LENGTH = 5000;

const message = z.object({
  showId: anyId,
  subject: text(100),
  body: z
    .string()
    .max(MAX_MESSAGE_LENGTH, `must be at most ${MAX_MESSAGE_LENGTH} characters`)
    .transform((body) => body.split(/[\r\n]+/).filter((line) => line.trim() !== ''))
    .pipe(z.array(text(MAX_MESSAGE_LENGTH)).min(1, 'must not be empty')),
  idempotencyKey,
});

export interface SentMessage {
  readonly mailCount: number;
}

/** Queues a mail to every address that has a live booking for the show, once for each address. */
export async function messageCustomers(
  { db, clock, jobs }: Services,
  caller: Caller,
  given: z.input<typeof message>,
): Promise<SentMessage | Refusal> {
  const actor = authorize(caller, 'manage');
  const input = parseInput(message, given);
  if (input instanceof Refusal) return input;
  const { showId, subject, body: paragraphs } = input;
  const show = await db.show.findUnique({ where: { id: showId } });
  if (!show) return notFound('show');
  authorize(caller, 'manage', show.cinemaId);

  // Read outside the transaction, where every sale of the show would force a retry.
  const holds = await db.hold.findMany({
    where: { showId, contactEmail: { not: null }, booking: { status: 'CONFIRMED' } },
    select: { id: true, contactEmail: true },
    orderBy: { createdAt: 'asc' },
  });
  const byAddress = new Map(holds.map((hold) => [hold.contactEmail?.toLowerCase(), hold.id]));
  const mail: Job[] = [...byAddress.values()].map((holdId) =>
    mailJob(holdId, { kind: 'MESSAGE', subject, paragraphs }),
  );
  // The key stores the count in place of an id, so that a repeat gets the first answer.
  const key = keyOf(actor, 'messageCustomers', input, String(mail.length));
  const earlier = await serializable(db, async (tx) => {
    const count = await earlierResultId(tx, key, clock.now());
    if (count === null) await jobs.enqueue(tx, mail);
    return count;
  });
  jobs.wake(mail);
  return earlier instanceof Refusal ? earlier : { mailCount: Number(earlier ?? mail.length) };
}
