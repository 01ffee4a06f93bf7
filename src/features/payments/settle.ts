import { isDeepStrictEqual } from 'node:util';
import { secondsToNextLook } from '../../domain/payments/next-look.ts';
import { nextStep, type Step } from '../../domain/payments/next-step.ts';
import { paymentsOf, type Payment } from '../../domain/payments/payment.ts';
import { refuseRefund } from '../../domain/payments/provider-refunds.ts';
import type { Hold } from '../../domain/sales/hold.ts';
import type { WriterEvent } from '../../domain/writer/events.ts';
import type { LockedShow } from '../../domain/writer/locked-show.ts';
import { jobFor, type Job, type JobQueue } from '../jobs/job.ts';
import { allOf, type Stop } from '../common/repeat.ts';
import { onHold } from '../sales/holds.ts';
import { holdsById } from '../sales/records.ts';
import type { Services } from '../services.ts';
import { findPayment } from './find-payments.ts';
import { providerOf } from './provider.ts';
import { reconcile } from './reconcile.ts';

/** Retries go on for about a month. */
const PATIENCE = { concurrency: 8, retryLimit: 60, retryDelaySeconds: 1, timeLimitSeconds: 30 };

/** Asks after an open checkout, in case its callback never comes. */
const WATCH: JobQueue<{ paymentId: string }> = { name: 'watch-payment', ...PATIENCE };
/** Captures, voids or refunds. */
const SETTLE: JobQueue<{ paymentId: string }> = { name: 'settle-payment', ...PATIENCE };

export async function startSettling(services: Services): Promise<Stop> {
  return allOf([
    await services.jobs.work(SETTLE, ({ paymentId }) => settle(services, paymentId)),
    await services.jobs.work(WATCH, ({ paymentId }) => watch(services, paymentId)),
  ]);
}

export function jobsForPayments(events: readonly WriterEvent[], after: LockedShow): Job[] {
  return [...jobsFor(events, after), ...jobsForExchanged(events, after)];
}

/** An exchanged sale's money is in more than one ledger, so only the job can tell what is next. */
function jobsForExchanged(events: readonly WriterEvent[], { bookings }: LockedShow): Job[] {
  const paymentIds = events.flatMap((event) => {
    if (event.kind !== 'ledger' || !event.entry.kind.startsWith('REFUND')) return [];
    const booking = bookings.get(event.entry.holdId);
    return booking?.exchangedFromId || booking?.exchangedForId ? (event.entry.paymentId ?? []) : [];
  });
  return [...new Set(paymentIds)].map((paymentId) => jobFor(SETTLE, { paymentId }));
}

function jobsFor(events: readonly WriterEvent[], after: LockedShow): Job[] {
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
      const ledger = after.ledgers.get(payment.holdId) ?? [];
      return nextStep(after, payment, ledger) ? jobFor(SETTLE, { paymentId: payment.id }) : [];
    });
}

function watchJob(payment: Payment, hold: Hold, now: Date): Job {
  return jobFor(WATCH, { paymentId: payment.id }, secondsToNextLook(payment, hold, now));
}

async function watch(services: Services, paymentId: string): Promise<void> {
  const { db, jobs, clock } = services;
  const known = await findPayment(services, paymentId);
  if (known?.status !== 'PENDING') return;
  const { payment } = await reconcile(services, known);
  if (payment.status !== 'PENDING') return;
  const [hold] = await holdsById(db, [payment.holdId]);
  if (hold) await jobs.enqueue(db, [watchJob(payment, hold, clock.now())]);
}

/** It looks before it acts, since an earlier try may have acted and died before it could say so. */
async function settle(services: Services, paymentId: string): Promise<void> {
  const known = await findPayment(services, paymentId);
  if (!known?.checkoutId) return;
  const { step } = await reconcile(services, known);
  if (!step) return;
  await take(services, known, known.checkoutId, step);
  const after = await reconcile(services, known);
  if (isDeepStrictEqual(after.step, step)) throw new Error(`The ${step.kind} has not taken effect`);
}

async function take(
  { payments, writer }: Services,
  payment: Payment,
  checkoutId: string,
  step: Step,
): Promise<void> {
  const provider = providerOf(payments, payment);
  if (step.kind === 'refund') {
    if ((await provider.refund(checkoutId, step.due.id, step.amount)) === 'asked') return;
    await writer.submit({
      ...onHold(step.due.holdId),
      actor: null,
      decide: (locked) => refuseRefund(locked, step.due),
    });
  } else if (step.kind === 'close' || (await provider.capture(checkoutId)) === 'refused') {
    await provider.close(checkoutId);
  }
}
