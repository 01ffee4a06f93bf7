import { newId } from '../../domain/ids.ts';
import { jobFor, type Job, type JobQueue } from '../jobs/job.ts';

/** What a mail is about, with whatever its hold and booking will not still say when it is sent. */
export type Notice =
  | { readonly kind: 'CONFIRMATION' }
  | {
      readonly kind: 'CANCELLATION';
      readonly labels: string[];
      readonly withShow: boolean;
      readonly refundDue: number;
    }
  | { readonly kind: 'EXCHANGE'; readonly refundDue: number }
  | { readonly kind: 'REFUND'; readonly amount: number }
  | { readonly kind: 'SHOW_MOVED'; readonly from: string }
  | { readonly kind: 'PAYMENT_NOT_TAKEN'; readonly amount: number };

/** It names no person, so erasing a customer need not reach into the queue. */
export interface MailOrder {
  readonly id: string;
  readonly holdId: string;
  readonly notice: Notice;
}

/** The retries last for a day or more. */
export const MAIL_QUEUE: JobQueue<MailOrder> = {
  name: 'mail',
  concurrency: 4,
  retryLimit: 17,
  retryDelaySeconds: 1,
  timeLimitSeconds: 180,
};

export function mailJob(holdId: string, notice: Notice): Job<MailOrder> {
  return jobFor(MAIL_QUEUE, { id: newId(), holdId, notice });
}
