import { addSeconds } from '../clock.ts';
import { unchanged, type Decision } from '../writer/decision.ts';
import type { LockedShow } from '../writer/locked-show.ts';
import { become, lapse } from './apply-report.ts';
import { owedOf, owedRefunds } from './ledger.ts';
import { refundsToSend } from './next-step.ts';
import { NOTHING } from './parts.ts';
import { ended, entriesOf, type Payment } from './payment.ts';
import { withRefunds } from './provider-refunds.ts';
import type { Missing } from './report.ts';
import type { Trail } from './trail.ts';

/** How long to wait for the right key to be put back. A card's authorisation lapses by then. */
const WEEK_SECONDS = 7 * 24 * 60 * 60;

/** Ends what can be ended of a payment that the provider does not know under today's key. */
export function writeOff(
  locked: LockedShow,
  trail: Trail,
  payment: Payment,
  { wasTest }: Missing,
): Decision<Payment> {
  return wasTest ? endTestPayment(locked, trail, payment) : giveUpLate(locked, trail, payment);
}

function endTestPayment(locked: LockedShow, trail: Trail, payment: Payment): Decision<Payment> {
  const settledAt = locked.now;
  if (payment.status === 'PENDING') {
    return become({ ...ended(payment, 'PROVIDER_ERROR', locked.now), settledAt });
  }
  if (payment.status === 'AUTHORIZED') return lapse(locked, payment);
  if (!payment.settledAt) return become({ ...payment, settledAt });

  // Test refunds are marked as paid, or staff would hand over real money for them.
  const own = entriesOf(trail.entries, payment);
  for (const due of owedRefunds(own)) {
    trail.ledgerOf(due).recordUnder(due, 'REFUND', owedOf(own, due), {
      reason: { code: 'PAID_IN_TEST_MODE' },
    });
  }
  if (trail.events.length === 0) return unchanged(payment);
  return become(withRefunds(trail.entries, payment), trail.events);
}

/**
 * After a week, settles an ended payment and leaves unsent refunds to staff. An AUTHORIZED payment
 * is never given up: it may have been captured in the provider's other account.
 */
function giveUpLate(locked: LockedShow, trail: Trail, payment: Payment): Decision<Payment> {
  const isOld = (time: Date): boolean => addSeconds(time, WEEK_SECONDS) <= locked.now;
  if (payment.endReason && !payment.settledAt && isOld(payment.createdAt)) {
    return become({ ...payment, settledAt: locked.now });
  }
  for (const { due } of refundsToSend(entriesOf(trail.entries, payment))) {
    if (!isOld(due.at)) continue;
    trail.ledgerOf(due).recordUnder(due, 'REFUND_FAILED', NOTHING, {
      reason: { code: 'PAID_TO_ANOTHER_ACCOUNT' },
    });
  }
  return { result: payment, events: trail.events };
}
