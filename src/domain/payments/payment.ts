import type { Ledger, LedgerEntry } from './ledger.ts';

export type ProviderName = 'SANDBOX' | 'STRIPE';

type PaymentStatus = 'PENDING' | 'AUTHORIZED' | 'CAPTURED' | 'FAILED' | 'VOIDED' | 'REFUNDED';

const STATUS_AFTER = {
  DECLINED: 'FAILED',
  WRONG_AMOUNT: 'FAILED',
  CAPTURE_FAILED: 'FAILED',
  PROVIDER_ERROR: 'FAILED',
  ABANDONED: 'VOIDED',
  HOLD_EXPIRED: 'VOIDED',
  HOLD_RELEASED: 'VOIDED',
  HOLD_CHANGED: 'VOIDED',
  ALREADY_PAID: 'VOIDED',
  BOOKING_CANCELED: 'VOIDED',
} as const;

export type EndReason = keyof typeof STATUS_AFTER;

/** One attempt to pay for a hold online. It is PENDING only while that hold is live and unchanged. */
export interface Payment {
  readonly showId: string;
  readonly holdId: string;
  readonly id: string;
  readonly cinemaId: string;
  readonly provider: ProviderName;
  readonly status: PaymentStatus;
  readonly endReason: EndReason | null;
  readonly amount: number;
  readonly currency: string;
  readonly payerId: string;
  readonly payerName: string;
  /** The provider's id for its page. While it is null, nobody has been told where to pay. */
  readonly checkoutId: string | null;
  readonly checkoutUrl: string | null;
  /**
   * The provider's id for the money. It is stored on authorisation, so a capture needs no lookup.
   */
  readonly reference: string | null;
  readonly wasAuthorized: boolean;
  /** The show's start when the payer left for the provider. Null on payments from release 0.1.0. */
  readonly showStartsAt: Date | null;
  readonly createdAt: Date;
  /** When the provider confirmed that the money is taken, or that it never can be. */
  readonly settledAt: Date | null;
  /** Set while a dispute is open, so that staff can list those without reading every ledger. */
  readonly disputedAt: Date | null;
}

export function entriesOf(entries: Ledger, payment: Payment): LedgerEntry[] {
  return entries.filter(({ paymentId }) => paymentId === payment.id);
}

/** The payment as Usher ends it. It stays unsettled until its checkout, if any, is closed. */
export function ended(payment: Payment, endReason: EndReason, now: Date): Payment {
  const settledAt = payment.checkoutId ? null : now;
  return { ...payment, status: STATUS_AFTER[endReason], endReason, settledAt };
}

/** Whether the customer authorised the payment, and the provider has since released the money. */
export function wasNotTaken({ status, wasAuthorized, settledAt }: Payment): boolean {
  return (status === 'VOIDED' || status === 'FAILED') && wasAuthorized && settledAt !== null;
}
