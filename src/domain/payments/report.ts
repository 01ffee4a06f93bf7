import type { Money } from '../money.ts';

/**
 * Where a payment stands, as its provider has just said. A callback is only a reason to ask for
 * one, so it does not matter how often callbacks come, in what order, or what they claim.
 */
export interface Report extends Money {
  /** It moves only forwards. CLOSED means that no money was taken, and none can be. */
  readonly state: 'OPEN' | 'AUTHORIZED' | 'CAPTURED' | 'CLOSED';
  readonly wasAuthorized: boolean;
  /** The customer's last try was turned down. */
  readonly wasDeclined: boolean;
  /** What to search for in the provider's dashboard. */
  readonly reference: string;
  readonly refunds: readonly ReportedRefund[];
}

export interface ReportedRefund {
  readonly reference: string;
  /** The REFUND_DUE that Usher sent it for. Null if it was made in the provider's dashboard. */
  readonly dueId: string | null;
  readonly amount: number;
  readonly hasFailed: boolean;
}
