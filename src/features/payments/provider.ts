import type { RefundStep } from '../../domain/payments/next-step.ts';
import type { Payment, ProviderName } from '../../domain/payments/payment.ts';
import type { Answer, Report } from '../../domain/payments/report.ts';
import type { Checkout } from '../../domain/payments/start-payment.ts';
import type { Refusal } from '../../domain/refusal.ts';
import { SetupError } from '../../domain/setup-error.ts';

/** What a provider is asked to take: a hold's payment or, with no show, a gift card's price. */
interface Charge extends Pick<Payment, 'id' | 'provider' | 'amount' | 'currency' | 'createdAt'> {
  readonly showId: string | null;
}

export interface Order {
  readonly payment: Charge;
  /** What the customer is paying for, in one line. */
  readonly description: string;
  readonly email: string | null;
  readonly language: string | null;
  readonly returnUrl: string;
  /** The latest that the hold can last until. */
  readonly payableUntil: Date;
}

/**
 * Every call is safe to repeat. It throws a SetupError if the operator must mend something, and any
 * other error when its outcome is not known. An action gives the payment as it then stands, null if
 * that must be asked for, or 'refused' if asking again will not help. `last` is the latest report.
 */
export interface Provider {
  open(order: Order): Promise<Checkout | Refusal>;
  /** `isUrgent` when a sale is waiting for the answer. */
  report(checkoutId: string, isUrgent: boolean): Promise<Answer>;
  capture(payment: { checkoutId: string; reference: string }): Promise<Report | 'refused' | null>;
  /** Shuts the page, and lets go of any money that is authorised and not captured. */
  close(checkoutId: string, last: Report): Promise<Report | null>;
  refund(checkoutId: string, last: Report, step: RefundStep): Promise<Report | 'refused'>;
}

/** The key may read payments but not their disputes, so other reports go on working. */
export class DisputesUnreadable extends SetupError {}

export interface PaymentSetup {
  /** Every provider that is set up, since a payment stays with the one that it began with. */
  readonly providers: Readonly<Partial<Record<ProviderName, Provider>>>;
  /** The provider that the operator has named for new payments, if any. */
  readonly chosen: ProviderName | null;
  readonly returnOrigins: readonly string[];
}

/** A demo cinema never takes real money, and a real one never gets the sandbox by default. */
export function providerNameFor(
  { chosen }: PaymentSetup,
  cinema: { readonly isDemo: boolean },
): ProviderName | null {
  return cinema.isDemo ? 'SANDBOX' : chosen;
}

export function providerOf(
  { providers }: PaymentSetup,
  payment: Pick<Payment, 'provider'>,
): Provider {
  const provider = providers[payment.provider];
  if (!provider) {
    throw new SetupError(
      `A payment was started with ${payment.provider}, which USHER_PAYMENTS does not name.`,
    );
  }
  return provider;
}
