import { minorUnitDigits, type Money } from '../../../domain/money.ts';

/** Where Stripe counts in other units than ISO 4217 does. */
const STRIPE_DIGITS: Readonly<Record<string, number>> = { ISK: 2, UGX: 2, MGA: 0 };

/** Null if Stripe cannot express it. Of three decimals, it wants the last to be 0. */
export function toStripeAmount({ amount, currency }: Money): number | null {
  const converted = shifted(amount, extraDigits(currency));
  const step = minorUnitDigits(currency) === 3 ? 10 : 1;
  return converted % step === 0 ? converted : null;
}

export function fromStripeAmount(amount: number, currency: string): number {
  return Math.round(shifted(amount, -extraDigits(currency)));
}

function extraDigits(currency: string): number {
  const iso = minorUnitDigits(currency);
  return (STRIPE_DIGITS[currency] ?? iso) - iso;
}

function shifted(amount: number, digits: number): number {
  return digits < 0 ? amount / 10 ** -digits : amount * 10 ** digits;
}
