import type { MailStatus } from '../../db/generated/client.ts';
import { showIdOf } from '../../domain/ids.ts';
import { asciiEmail } from '../common/email.ts';
import type { Attempt, JobHandler } from '../jobs/job.ts';
import { allOf, type Stop } from '../common/repeat.ts';
import type { Services } from '../services.ts';
import { clearSetupProblem, reportSetupProblem } from '../setup/setup-problems.ts';
import { compose } from './compose.ts';
import { letterOf } from './letter.ts';
import { isWorthACall, MAIL_QUEUES, type MailOrder } from './notice.ts';
import { addPhoneCall } from './phone-calls.ts';
import type { Post } from './post.ts';
import { loadSale } from './sale.ts';
import { MailSetupError, Undeliverable } from './smtp-errors.ts';

export interface Mailing {
  readonly post: Post;
  /** The sender's address for a cinema that has no `mailSender`. */
  readonly defaultSender: string;
}

export async function startMail(services: Services, mailing: Mailing): Promise<Stop> {
  const handle: JobHandler<MailOrder> = (order, attempt) => send(services, mailing, order, attempt);
  return allOf(await Promise.all(MAIL_QUEUES.map((queue) => services.jobs.work(queue, handle))));
}

async function send(
  services: Services,
  { post, defaultSender }: Mailing,
  order: MailOrder,
  attempt: Attempt,
): Promise<void> {
  const { db, clock } = services;
  const { id, holdId, notice } = order;
  if (await db.mail.count({ where: { id, status: 'SENT' } })) return;
  const sale = await loadSale(services, holdId);
  const letter = sale && letterOf(notice, sale, clock.now());
  if (!letter || !sale.hold.contactEmail) {
    if (letter && sale.hold.contactPhone && isWorthACall(notice))
      await addPhoneCall(services, order);
    await db.mail.deleteMany({ where: { id } });
    return;
  }

  const { cinema, hold } = sale;
  const sender = asciiEmail(cinema.mailSender ?? defaultSender);
  try {
    await post(order, {
      ...(await compose(letter, sale, sender, clock.now())),
      from: { name: cinema.name, address: sender },
      to: { name: hold.contactName ?? '', address: asciiEmail(sale.hold.contactEmail) },
      replyTo: cinema.email ? asciiEmail(cinema.email) : undefined,
      // The id is the same on every try, so that a mailbox can drop a second copy.
      messageId: `<${id}${sender.slice(sender.lastIndexOf('@'))}>`,
      headers: { 'Auto-Submitted': 'auto-generated' },
    });
  } catch (error) {
    const reason = withoutAddresses((error as Error).message);
    const isFinal = error instanceof Undeliverable;
    await record(services, order, isFinal || attempt.isLast ? 'FAILED' : 'RETRYING', reason);
    if (isFinal) return;
    if (error instanceof MailSetupError) await reportSetupProblem(services, 'SEND_MAIL', reason);
    // eslint-disable-next-line preserve-caught-error -- the cause may name the customer
    throw new Error(reason);
  }
  await record(services, order, 'SENT', null);
  await clearSetupProblem(services, 'SEND_MAIL');
}

async function record(
  { db, clock }: Services,
  { id, holdId, notice }: MailOrder,
  status: MailStatus,
  error: string | null,
): Promise<void> {
  const about = { showId: showIdOf(holdId), holdId, kind: notice.kind };
  const outcome = { status, error, triedAt: clock.now() };
  if (status === 'SENT' && notice.kind === 'CONFIRMATION') {
    // The customer has the tickets now, so earlier failures need nobody's attention.
    await db.mail.deleteMany({ where: { ...about, status: 'FAILED', id: { not: id } } });
  }
  await db.mail.upsert({
    where: { id },
    create: { id, ...about, notice, ...outcome, createdAt: outcome.triedAt },
    update: outcome,
  });
}

/** Removes email addresses from a mail server's answer, which is stored and logged. */
function withoutAddresses(reason: string): string {
  return reason.slice(0, 500).replace(/[^\s<>]+@[^\s<>]*|\0/g, '…');
}
