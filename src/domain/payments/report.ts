import type { Money } from '../money.ts';

/**
 * Where a payment stands, as its provider has just said. A callback is only a reason to ask for
 * one, so it does not matter how often callbacks come, in what order, or what they claim.
 */
export interface Report extends Money {
  /** The state moves only forwards. CLOSED means that no money was taken, and none can be. */
  readonly state: 'OPEN' | 'AUTHORIZED' | 'CAPTURED' | 'CLOSED';
  readonly wasAuthorized: boolean;
  /** The customer's last try was turned down. */
  readonly wasDeclined: boolean;
  /** The provider's id for the money, which is what to search for in its dashboard. */
  readonly reference: string;
  readonly refunds: readonly ReportedRefund[];
  readonly disputes: readonly ReportedDispute[];
}

export interface ReportedRefund {
  readonly reference: string;
  /** The REFUND_DUE that Usher sent it for. Null if it was made in the provider's dashboard. */
  readonly dueId: string | null;
  readonly amount: number;
  /** Even a refund that is PAID can become FAILED, when the bank sends it back. */
  readonly state: 'PENDING' | 'PAID' | 'FAILED';
}

/** A chargeback: the customer's bank has taken money back, unless it is a mere inquiry. */
export interface ReportedDispute {
  readonly reference: string;
  readonly amount: number;
  readonly state: 'NOTHING_TAKEN' | 'OPEN' | 'WON' | 'LOST';
}

/** The provider knows no such payment, because Usher's key has changed since it was started. */
export interface Missing {
  readonly state: 'MISSING';
  /** The payment was started in the provider's test mode, so its money was never real. */
  readonly wasTest: boolean;
}

export type Answer = Report | Missing;
