import type { Payment, ProviderName } from '../../domain/payments/payment.ts';
import type { Report } from '../../domain/payments/report.ts';
import type { Checkout } from '../../domain/payments/start-payment.ts';
import type { Refusal } from '../../domain/refusal.ts';

export interface Order {
  readonly payment: Payment;
  /** What the customer is paying for, in one line. */
  readonly description: string;
  readonly email: string | null;
  readonly returnUrl: string;
}

/**
 * Every call is safe to repeat, and throws when its outcome is not known. What came of one is
 * learnt from `report` alone. 'refused' means that asking again will not help.
 */
export interface Provider {
  open(order: Order): Promise<Checkout | Refusal>;
  report(checkoutId: string): Promise<Report>;
  capture(checkoutId: string): Promise<'asked' | 'refused'>;
  /** Shuts the page, and lets go of any money that is authorised and not captured. */
  close(checkoutId: string): Promise<void>;
  refund(checkoutId: string, dueId: string, amount: number): Promise<'asked' | 'refused'>;
}

export interface PaymentSetup {
  /** A payment stays with the provider that it began with. */
  readonly providers: Readonly<Partial<Record<ProviderName, Provider>>>;
  /** The one that the operator has named, if any. */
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

export function providerOf({ providers }: PaymentSetup, payment: Payment): Provider {
  const provider = providers[payment.provider];
  if (!provider) throw new Error(`The payment provider ${payment.provider} is no longer set up`);
  return provider;
}
