import { showIdOf } from '../../domain/ids.ts';
import { applyReport } from '../../domain/payments/apply-report.ts';
import { nextStep, type Step } from '../../domain/payments/next-step.ts';
import type { Payment } from '../../domain/payments/payment.ts';
import { paymentOf } from '../../domain/payments/start-payment.ts';
import { Trail } from '../../domain/payments/trail.ts';
import { Refusal } from '../../domain/refusal.ts';
import { unchanged } from '../../domain/writer/decision.ts';
import type { Services } from '../services.ts';
import { findPayment } from './find-payments.ts';
import { providerOf } from './provider.ts';

interface Standing {
  readonly payment: Payment;
  readonly step: Step | null;
}

/** A provider says that something has happened. A payment that is not Usher's is no error. */
export async function receiveCallback(services: Services, paymentId: string): Promise<void> {
  const payment = await findPayment(services, paymentId);
  if (payment) await reconcile(services, payment);
}

/** Asks the provider, and then, under the show's lock, acts on the answer. */
export async function reconcile(
  { payments, writer }: Services,
  known: Payment,
  customerHasReturned = false,
): Promise<Standing> {
  if (!known.checkoutId) return { payment: known, step: null };
  const report = await providerOf(payments, known).report(known.checkoutId);
  const holdIds = [known.holdId];
  // Each exchange is found under the lock of the booking that it replaced, so none is missed.
  for (;;) {
    const outcome = await writer.submit<Standing | string>({
      showIds: [...new Set(holdIds.map(showIdOf))],
      subject: 'payment',
      holdIds,
      actor: null,
      decide(locked, ...otherShows) {
        const before = paymentOf(locked, known.id);
        if (before instanceof Refusal) return before;
        const trail = new Trail(locked, otherShows, before.holdId);
        if (trail.missingHoldId) return unchanged(trail.missingHoldId);
        const { result, events } = applyReport(locked, trail, before, report, customerHasReturned);
        // A change brings a job of its own for whatever comes next.
        const step = events.length > 0 ? null : nextStep(locked, result, trail.entries);
        return { result: { payment: result, step }, events };
      },
    });
    if (outcome instanceof Refusal) return { payment: known, step: null };
    if (typeof outcome !== 'string') return outcome;
    if (holdIds.includes(outcome)) throw new Error(`Hold ${outcome} is gone`);
    holdIds.push(outcome);
  }
}
