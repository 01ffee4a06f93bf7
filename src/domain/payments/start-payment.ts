import type { SignedIn } from '../caller.ts';
import { whyNotSwappable } from '../exchanges/finish-exchange.ts';
import { holdIdOf, newChildId } from '../ids.ts';
import { notFound, Refusal } from '../refusal.ts';
import { whyHoldChanged, type ShownHold } from '../sales/as-shown.ts';
import { renew } from '../sales/change-hold.ts';
import { amountToPay, extendableUntil, type Hold } from '../sales/hold.ts';
import { activeHoldOf } from '../sales/reach.ts';
import { unchanged, type Decision } from '../writer/decision.ts';
import type { LockedShow } from '../writer/locked-show.ts';
import { standingProblems } from '../sales/verdict.ts';
import { ended, type Payment, type ProviderName } from './payment.ts';
import { paymentsOf, stored } from './sale-payments.ts';

const MAX_ATTEMPTS = 20;

/** The provider's page for one payment. */
export interface Checkout {
  readonly id: string;
  readonly url: string;
}

export function startPayment(
  locked: LockedShow,
  caller: SignedIn,
  holdId: string,
  provider: ProviderName | null,
  shown: ShownHold,
  otherShows: readonly LockedShow[] = [],
): Decision<{ payment: Payment; hold: Hold; payableUntil: Date }> | Refusal {
  const hold = activeHoldOf(locked, caller, holdId);
  if (hold instanceof Refusal) return hold;
  const refusal =
    (hold.exchange && whyNotSwappable([locked, ...otherShows], hold)) ??
    whyHoldChanged(shown, locked.show, hold) ??
    standingProblems(locked, locked.now, caller, hold)[0] ??
    whyNotPayable(locked, hold);
  if (refusal) return refusal;
  if (!provider) {
    return new Refusal('PAYMENTS_NOT_SET_UP');
  }

  const payment: Payment = {
    showId: hold.showId,
    holdId,
    id: newChildId(holdId),
    cinemaId: locked.show.cinemaId,
    provider,
    status: 'PENDING',
    endReason: null,
    amount: amountToPay(hold),
    currency: hold.currency,
    payerId: caller.id,
    payerName: caller.name,
    checkoutId: null,
    checkoutUrl: null,
    reference: null,
    wasAuthorized: false,
    showStartsAt: locked.show.startsAt,
    createdAt: locked.now,
    settledAt: null,
    disputedAt: null,
  };
  const result = { payment, hold, payableUntil: extendableUntil(hold, locked.show) };
  return { result, events: [...renew(locked, hold).events, stored(payment)] };
}

/**
 * Stores the provider's checkout, or fails the payment if `checkout` is null. A payment that ended
 * meanwhile becomes unsettled again, so that its checkout gets closed.
 */
export function attachCheckout(
  locked: LockedShow,
  paymentId: string,
  checkout: Checkout | null,
): Decision<Payment> | Refusal {
  const before = paymentOf(locked, paymentId);
  if (before instanceof Refusal) return before;
  if (!checkout && before.status !== 'PENDING') return unchanged(before);
  const payment = checkout
    ? { ...before, checkoutId: checkout.id, checkoutUrl: checkout.url, settledAt: null }
    : ended(before, 'PROVIDER_ERROR', locked.now);
  return { result: payment, events: [stored(payment)] };
}

export function paymentOf(locked: LockedShow, paymentId: string): Payment | Refusal {
  const payment = paymentsOf(locked, holdIdOf(paymentId)).find(({ id }) => id === paymentId);
  return payment ?? notFound('payment');
}

function whyNotPayable(locked: LockedShow, hold: Hold): Refusal | null {
  if (amountToPay(hold) === 0) {
    return new Refusal('NOTHING_TO_PAY', { on: 'hold' });
  }
  return paymentsOf(locked, hold.id).length < MAX_ATTEMPTS
    ? null
    : new Refusal('TOO_MANY_PAYMENTS');
}
