import type { SignedIn } from '../caller.ts';
import { holdIdOf, newChildId } from '../ids.ts';
import { totalOf } from '../prices.ts';
import { notFound, Refusal } from '../refusal.ts';
import { renew } from '../sales/change-hold.ts';
import type { Hold } from '../sales/hold.ts';
import { activeHoldOf, unchanged, type Decision, type Sales } from '../sales/sales.ts';
import { standingProblems } from '../sales/verdict.ts';
import { ended, paymentsOf, stored, type Payment, type ProviderName } from './payment.ts';

const MAX_ATTEMPTS = 20;

/** The provider's page for one payment. */
export interface Checkout {
  readonly id: string;
  readonly url: string;
}

export function startPayment(
  sales: Sales,
  caller: SignedIn,
  holdId: string,
  provider: ProviderName | null,
): Decision<{ payment: Payment; hold: Hold }> | Refusal {
  const hold = activeHoldOf(sales, caller, holdId);
  if (hold instanceof Refusal) return hold;
  const refusal = standingProblems(sales, sales.now, caller, hold)[0] ?? whyNotPayable(sales, hold);
  if (refusal) return refusal;
  if (!provider) {
    const message = 'This cinema has not set up online payment. Please pay at the box office.';
    return new Refusal('PAYMENTS_NOT_SET_UP', message);
  }

  const payment: Payment = {
    showId: hold.showId,
    holdId,
    id: newChildId(holdId),
    cinemaId: sales.show.cinemaId,
    provider,
    status: 'PENDING',
    endReason: null,
    amount: totalOf(hold.seats),
    currency: hold.currency,
    payerId: caller.id,
    payerName: caller.name,
    checkoutId: null,
    checkoutUrl: null,
    wasAuthorized: false,
    createdAt: sales.now,
    settledAt: null,
  };
  return { result: { payment, hold }, events: [...renew(sales, hold).events, stored(payment)] };
}

/** Null if the provider opened none. A payment that has ended meanwhile now has one to close. */
export function attachCheckout(
  sales: Sales,
  paymentId: string,
  checkout: Checkout | null,
): Decision<Payment> | Refusal {
  const before = paymentOf(sales, paymentId);
  if (before instanceof Refusal) return before;
  if (!checkout && before.status !== 'PENDING') return unchanged(before);
  const payment = checkout
    ? { ...before, checkoutId: checkout.id, checkoutUrl: checkout.url, settledAt: null }
    : ended(before, 'PROVIDER_ERROR', sales.now);
  return { result: payment, events: [stored(payment)] };
}

export function paymentOf(sales: Sales, paymentId: string): Payment | Refusal {
  const payment = paymentsOf(sales, holdIdOf(paymentId)).find(({ id }) => id === paymentId);
  return payment ?? notFound('payment');
}

function whyNotPayable(sales: Sales, hold: Hold): Refusal | null {
  if (totalOf(hold.seats) === 0) {
    return new Refusal(
      'NOTHING_TO_PAY',
      'These seats are free of charge, and need only confirming.',
    );
  }
  return paymentsOf(sales, hold.id).length < MAX_ATTEMPTS
    ? null
    : new Refusal('TOO_MANY_PAYMENTS', 'There have been too many tries to pay for these seats.');
}
