import type { MailStatus } from '../../db/generated/client.ts';
import { showIdOf } from '../../domain/ids.ts';
import type { Attempt, JobHandler } from '../jobs/job.ts';
import { sharedRead, sharedStatement } from '../common/coalesce.ts';
import { allOf, type Stop } from '../common/repeat.ts';
import type { Services } from '../services.ts';
import { compose } from './compose.ts';
import { deliver, senderOf, type Mailing } from './deliver.ts';
import { letterOf } from './letter.ts';
import { isWorthACall, MAIL_QUEUES, type MailOrder } from './notice.ts';
import { addPhoneCall } from './phone-calls.ts';
import { loadSale } from './sale.ts';
import { saveMails } from './sql/save-mails.ts';

const sentMails = sharedRead('id', (db, ids) =>
  db.mail.findMany({ where: { id: { in: ids }, status: 'SENT' }, select: { id: true } }),
);
const saveMail = sharedStatement(saveMails);

export async function startMail(services: Services, mailing: Mailing): Promise<Stop> {
  const handle: JobHandler<MailOrder> = (order, attempt) => send(services, mailing, order, attempt);
  return allOf(await Promise.all(MAIL_QUEUES.map((queue) => services.jobs.work(queue, handle))));
}

async function send(
  services: Services,
  mailing: Mailing,
  order: MailOrder,
  attempt: Attempt,
): Promise<void> {
  const { db, clock } = services;
  const { id, holdId, notice } = order;
  if ((await sentMails(db, [id])).length > 0) return;
  const sale = await loadSale(services, holdId);
  const letter = sale && letterOf(notice, sale, clock.now());
  if (!letter || !sale.hold.contactEmail) {
    if (letter && sale.hold.contactPhone && isWorthACall(notice))
      await addPhoneCall(services, order);
    await db.mail.deleteMany({ where: { id } });
    return;
  }

  const content = compose(letter, sale, senderOf(mailing, sale), clock.now());
  const failure = await deliver(services, mailing, order, sale, content);
  if (!failure) return record(services, order, 'SENT', null);
  const { reason, isFinal } = failure;
  await record(services, order, isFinal || attempt.isLast ? 'FAILED' : 'RETRYING', reason);
  if (!isFinal) throw new Error(reason);
}

async function record(
  { db, clock }: Services,
  { id, holdId, notice }: MailOrder,
  status: MailStatus,
  error: string | null,
): Promise<void> {
  const about = { id, showId: showIdOf(holdId), holdId, kind: notice.kind, notice };
  const now = clock.now();
  await saveMail(db, { ...about, status, error, createdAt: now, triedAt: now });
}
