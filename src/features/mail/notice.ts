import { newId } from '../../domain/ids.ts';
import { jobFor, type Job, type JobQueue } from '../jobs/job.ts';

/** What a mail is about, with whatever its hold and booking will not still say when it is sent. */
export type Notice =
  | { readonly kind: 'CONFIRMATION' }
  | {
      readonly kind: 'CANCELLATION';
      readonly labels: string[];
      readonly withShow: boolean;
      /** Why the show is cancelled, if the manager chose to tell customers. */
      readonly reason?: string | null;
      readonly refundDue: number;
    }
  | { readonly kind: 'EXCHANGE'; readonly refundDue: number }
  | { readonly kind: 'MESSAGE'; readonly subject: string; readonly paragraphs: string[] }
  | {
      readonly kind: 'REFUND';
      readonly amount: number;
      readonly toGiftCard?: boolean;
      /** The provider could not send it, so the customer must get it from staff. */
      readonly hasFailed?: boolean;
    }
  | {
      readonly kind: 'SHOW_MOVED';
      /** The start that the show had, which may be the one that it still has. */
      readonly from: string;
      readonly isOtherHall?: boolean;
      readonly hasOtherSeats?: boolean;
    }
  | { readonly kind: 'PAYMENT_NOT_TAKEN'; readonly amount: number };

/** Whether staff should ring if no mail can bring this news, or the customer comes for nothing. */
export function isWorthACall(notice: Notice): boolean {
  return notice.kind === 'SHOW_MOVED' || (notice.kind === 'CANCELLATION' && notice.withShow);
}

/** A mail job's data. It names no person, so erasing a customer need not touch the job queue. */
export interface MailOrder {
  readonly id: string;
  readonly holdId: string;
  readonly notice: Notice;
}

/** The retries last for a day or more. */
export const MAIL_PATIENCE = {
  concurrency: 4,
  retryLimit: 17,
  retryDelaySeconds: 1,
  timeLimitSeconds: 180,
};

/** For tickets, which a customer is waiting for. Release 0.1.0 queued every kind of mail here. */
const TICKET_QUEUE: JobQueue<MailOrder> = { name: 'mail', ...MAIL_PATIENCE, concurrency: 16 };
/** For all other mail, which comes by the thousand when a show is cancelled or moved. */
const NOTICE_QUEUE: JobQueue<MailOrder> = { name: 'mail-notice', ...MAIL_PATIENCE };

export const MAIL_QUEUES = [TICKET_QUEUE, NOTICE_QUEUE];

export function mailJob(holdId: string, notice: Notice, id = newId()): Job<MailOrder> {
  const bringsTickets = notice.kind === 'CONFIRMATION' || notice.kind === 'EXCHANGE';
  return jobFor(bringsTickets ? TICKET_QUEUE : NOTICE_QUEUE, { id, holdId, notice });
}
