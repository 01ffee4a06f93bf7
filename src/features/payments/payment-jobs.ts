import type { LedgerKind } from '../../domain/payments/ledger.ts';
import { secondsToNextLook } from '../../domain/payments/next-look.ts';
import { nextStep, type Step } from '../../domain/payments/next-step.ts';
import type { Payment } from '../../domain/payments/payment.ts';
import { paymentsOf } from '../../domain/payments/sale-payments.ts';
import type { Hold } from '../../domain/sales/hold.ts';
import type { WriterEvent } from '../../domain/writer/events.ts';
import type { LockedShow } from '../../domain/writer/locked-show.ts';
import { jobFor, type Job, type JobQueue } from '../jobs/job.ts';

type PaymentQueue = JobQueue<{ paymentId: string }>;

/** Retries go on for about a month. */
const PATIENCE = { concurrency: 8, retryLimit: 60, retryDelaySeconds: 1, timeLimitSeconds: 30 };

/** Polls an open checkout, in case its callback never comes. */
export const WATCH: PaymentQueue = { name: 'watch-payment', ...PATIENCE };
/** Captures. Enough run at once for a provider that takes a second over each. */
export const CAPTURE: PaymentQueue = { name: 'settle-payment', ...PATIENCE, concurrency: 24 };
/** Voids and refunds, which come by the thousand when a show is cancelled. */
export const RETURN: PaymentQueue = { name: 'return-payment', ...PATIENCE };
/** Polls a pending or failed refund or an open dispute, in case its callback never comes. */
export const FOLLOW_UP: PaymentQueue = { name: 'follow-up-payment', ...PATIENCE };

export const FOLLOW_UP_SECONDS = 6 * 60 * 60;
const WORTH_FOLLOWING: readonly LedgerKind[] = [
  'REFUND_PENDING',
  'REFUND_FAILED',
  'DISPUTE_OPENED',
];

export function jobsForPayments(events: readonly WriterEvent[], after: LockedShow): Job[] {
  return [...jobsForSteps(events, after), ...jobsForExchanged(events, after), ...followUps(events)];
}

export function stepJob(paymentId: string, step: Step): Job {
  return jobFor(step.kind === 'capture' ? CAPTURE : RETURN, { paymentId });
}

export function watchJob(payment: Payment, hold: Hold, now: Date): Job {
  return jobFor(WATCH, { paymentId: payment.id }, secondsToNextLook(payment, hold, now));
}

export function followUpJob(paymentId: string): Job {
  return jobFor(FOLLOW_UP, { paymentId }, FOLLOW_UP_SECONDS);
}

function jobsForSteps(events: readonly WriterEvent[], after: LockedShow): Job[] {
  const paymentIds = new Set<string | null>();
  const holdIds = new Set<string>();
  for (const event of events) {
    if (event.kind !== 'payment' && event.kind !== 'ledger') continue;
    paymentIds.add(event.kind === 'payment' ? event.payment.id : event.entry.paymentId);
    holdIds.add(event.kind === 'payment' ? event.payment.holdId : event.entry.holdId);
  }
  return [...holdIds]
    .flatMap((holdId) => paymentsOf(after, holdId))
    .filter(({ id, checkoutId }) => checkoutId && paymentIds.has(id))
    .flatMap((payment) => {
      const hold = after.holds.get(payment.holdId);
      if (hold && payment.status === 'PENDING') return watchJob(payment, hold, after.now);
      const step = nextStep(after, payment, after.ledgers.get(payment.holdId) ?? []);
      return step ? stepJob(payment.id, step) : [];
    });
}

/** An exchanged sale's money is in more than one ledger, so only the job can tell what is next. */
function jobsForExchanged(events: readonly WriterEvent[], { bookings }: LockedShow): Job[] {
  const paymentIds = events.flatMap((event) => {
    if (event.kind !== 'ledger' || !/^(REFUND|DISPUTE)/.test(event.entry.kind)) return [];
    const booking = bookings.get(event.entry.holdId);
    return booking?.exchangedFromId || booking?.exchangedForId ? (event.entry.paymentId ?? []) : [];
  });
  return [...new Set(paymentIds)].map((paymentId) => jobFor(RETURN, { paymentId }));
}

function followUps(events: readonly WriterEvent[]): Job[] {
  const paymentIds = events.flatMap((event) =>
    event.kind === 'ledger' && WORTH_FOLLOWING.includes(event.entry.kind)
      ? (event.entry.paymentId ?? [])
      : [],
  );
  return [...new Set(paymentIds)].map(followUpJob);
}
