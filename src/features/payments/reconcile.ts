import { missingSourceOf } from '../../domain/exchanges/finish-exchange.ts';
import { showIdOf } from '../../domain/ids.ts';
import { applyReport } from '../../domain/payments/apply-report.ts';
import { hasOpenDispute } from '../../domain/payments/disputes.ts';
import { owedRefunds } from '../../domain/payments/ledger.ts';
import { nextStep, type Step } from '../../domain/payments/next-step.ts';
import { entriesOf, type Payment } from '../../domain/payments/payment.ts';
import type { Answer } from '../../domain/payments/report.ts';
import { paymentOf } from '../../domain/payments/start-payment.ts';
import { Trail } from '../../domain/payments/trail.ts';
import { writeOff } from '../../domain/payments/write-off.ts';
import { Refusal } from '../../domain/refusal.ts';
import { unchanged, type Decision } from '../../domain/writer/decision.ts';
import type { LockedShow } from '../../domain/writer/locked-show.ts';
import type { Services } from '../services.ts';
import { lookUp } from './ask-provider.ts';

interface Standing {
  readonly payment: Payment;
  /** Null when nothing is left to do, or when a job that has just been queued will do it. */
  readonly step: Step | null;
  /** A refund is still owed or a dispute is open, so the provider may have more news. */
  readonly isUnfinished: boolean;
}

type Outcome =
  | { readonly kind: 'decided'; readonly standing: Standing }
  /** The other side of one of the sale's exchanges was not loaded. */
  | { readonly kind: 'needsHold'; readonly holdId: string };

type Decide = (locked: LockedShow, trail: Trail, payment: Payment) => Decision<Payment>;

/** Asks the provider how a payment stands, and acts on the answer. */
export async function reconcile(
  services: Services,
  known: Payment,
  { customerHasReturned = false, isUrgent = false } = {},
): Promise<Standing> {
  if (!known.checkoutId) return atRest(known);
  const answer = await lookUp(services, known, known.checkoutId, isUrgent);
  return applyAnswer(services, known, answer, customerHasReturned);
}

export function applyAnswer(
  services: Services,
  known: Payment,
  answer: Answer,
  customerHasReturned = false,
): Promise<Standing> {
  return decideOnTrail(services, known, (locked, trail, payment) =>
    answer.state === 'MISSING'
      ? writeOff(locked, trail, payment, answer)
      : applyReport(locked, trail, payment, answer, customerHasReturned),
  );
}

/** How a payment stands by Usher's own records, without asking the provider. */
export function storedStanding(services: Services, known: Payment): Promise<Standing> {
  return decideOnTrail(services, known, (_locked, _trail, payment) => unchanged(payment));
}

/** Runs `decide` under the locks of every show whose ledgers the payment's money has been in. */
async function decideOnTrail(
  { writer }: Services,
  known: Payment,
  decide: Decide,
): Promise<Standing> {
  const holdIds = [known.holdId];
  // Each exchange is found under the lock of the booking that it replaced, so none is missed.
  for (;;) {
    const outcome = await writer.submit<Outcome>({
      showIds: [...new Set(holdIds.map(showIdOf))],
      subject: 'payment',
      holdIds,
      actor: null,
      decide(locked, ...otherShows) {
        const before = paymentOf(locked, known.id);
        if (before instanceof Refusal) return before;
        const trail = new Trail(locked, otherShows, before.holdId);
        const holdId = trail.missingHoldId ?? missingSourceOf(trail.shows, before.holdId);
        if (holdId) return unchanged({ kind: 'needsHold', holdId });

        const { result: payment, events } = decide(locked, trail, before);
        const own = entriesOf(trail.entries, payment);
        const standing = {
          payment,
          step: events.length > 0 ? null : nextStep(locked, payment, trail.entries),
          isUnfinished: owedRefunds(own).length > 0 || hasOpenDispute(own),
        };
        return { result: { kind: 'decided', standing }, events };
      },
    });
    if (outcome instanceof Refusal) return atRest(known);
    if (outcome.kind === 'decided') return outcome.standing;
    if (holdIds.includes(outcome.holdId)) throw new Error(`Hold ${outcome.holdId} is gone`);
    holdIds.push(outcome.holdId);
  }
}

function atRest(payment: Payment): Standing {
  return { payment, step: null, isUnfinished: false };
}
