import { isDeepStrictEqual } from 'node:util';
import type { RefundStep, Step } from '../../domain/payments/next-step.ts';
import type { Payment } from '../../domain/payments/payment.ts';
import { refuseRefund } from '../../domain/payments/provider-refunds.ts';
import type { Report } from '../../domain/payments/report.ts';
import { allOf, type Stop } from '../common/repeat.ts';
import { onHold } from '../sales/holds.ts';
import { holdsById } from '../sales/records.ts';
import type { Services } from '../services.ts';
import { askProvider, lookUp } from './ask-provider.ts';
import { findPayment } from './find-payments.ts';
import { CAPTURE, FOLLOW_UP, followUpJob, RETURN, WATCH, watchJob } from './payment-jobs.ts';
import { applyAnswer, reconcile, storedStanding } from './reconcile.ts';

/** A payment for which the provider has opened a page. */
type Opened = Payment & { readonly checkoutId: string };

export async function startSettling(services: Services): Promise<Stop> {
  const { jobs } = services;
  return allOf([
    await jobs.work(FOLLOW_UP, ({ paymentId }) => followUp(services, paymentId)),
    await jobs.work(RETURN, ({ paymentId }) => settle(services, paymentId, false)),
    await jobs.work(CAPTURE, ({ paymentId }, { number }) =>
      settle(services, paymentId, number === 1),
    ),
    await jobs.work(WATCH, ({ paymentId }) => watch(services, paymentId)),
  ]);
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

async function followUp(services: Services, paymentId: string): Promise<void> {
  const known = await findPayment(services, paymentId);
  if (!known || !(await reconcile(services, known)).isUnfinished) return;
  await services.jobs.enqueue(services.db, [followUpJob(paymentId)]);
}

/**
 * Takes a payment's next step. It asks the provider first, since an earlier try may have acted and
 * died before it could say so. Only the first try of a capture does not: that is a sale's usual path.
 */
async function settle(
  services: Services,
  paymentId: string,
  isFirstCapture: boolean,
): Promise<void> {
  const found = await findPayment(services, paymentId);
  if (!found?.checkoutId) return;
  const payment = { ...found, checkoutId: found.checkoutId };
  if (isFirstCapture && (await captureAtOnce(services, payment))) return;

  const answer = await lookUp(services, payment, payment.checkoutId, found.status === 'AUTHORIZED');
  const { step } = await applyAnswer(services, payment, answer);
  if (!step) return;
  if (answer.state === 'MISSING') throw new Error('The provider does not know this payment');
  const report = await take(services, payment, answer, step);
  const after = report
    ? await applyAnswer(services, payment, report)
    : await reconcile(services, payment);
  if (isDeepStrictEqual(after.step, step)) throw new Error(`The ${step.kind} has not taken effect`);
}

/** Captures without first asking for a report. Returns false if there is more to do or to learn. */
async function captureAtOnce(services: Services, payment: Opened): Promise<boolean> {
  const { checkoutId, reference } = payment;
  if (!reference || (await storedStanding(services, payment)).step?.kind !== 'capture')
    return false;
  const report = await askProvider(services, payment, 'CAPTURE_PAYMENT', (provider) =>
    provider.capture({ checkoutId, reference }),
  );
  if (report === null || report === 'refused') return false;
  return (await applyAnswer(services, payment, report)).step === null;
}

/** Asks the provider to take a step. Returns its report, or null if one must be fetched. */
async function take(
  services: Services,
  payment: Opened,
  last: Report,
  step: Step,
): Promise<Report | null> {
  if (step.kind === 'refund') return refund(services, payment, last, step);
  const { checkoutId } = payment;
  if (step.kind === 'capture') {
    const report = await askProvider(services, payment, 'CAPTURE_PAYMENT', (provider) =>
      provider.capture({ checkoutId, reference: last.reference }),
    );
    if (report !== 'refused') return report;
  }
  return askProvider(services, payment, 'VOID_PAYMENT', (provider) =>
    provider.close(checkoutId, last),
  );
}

async function refund(
  services: Services,
  payment: Opened,
  last: Report,
  step: RefundStep,
): Promise<Report | null> {
  const report = await askProvider(services, payment, 'REFUND_PAYMENT', (provider) =>
    provider.refund(payment.checkoutId, last, step),
  );
  if (report !== 'refused') return report;
  // A dispute or a dashboard refund may have just paid the customer, and staff must not do so again.
  if (isDeepStrictEqual((await reconcile(services, payment)).step, step)) {
    await services.writer.submit({
      ...onHold(step.due.holdId),
      actor: null,
      decide: (locked) => refuseRefund(locked, step.due),
    });
  }
  return null;
}
