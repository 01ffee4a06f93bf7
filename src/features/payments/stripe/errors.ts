import Stripe from 'stripe';
import { SetupError } from '../../../domain/setup-error.ts';

const { StripeCardError, StripeError, StripeInvalidRequestError, StripeRateLimitError } =
  Stripe.errors;

/** The codes of a 400 that would meet every payment alike. */
const ABOUT_THE_SET_UP = /^(parameter_|account_|livemode_|testmode_|secret_key_|tls_)/;
const API_KEY = /\b[sr]k_[\w*]+/g;

export function hasCode(error: unknown, ...codes: string[]): boolean {
  return error instanceof StripeError && codes.includes(error.code ?? '');
}

export function isBadRequest(error: unknown): error is Stripe.errors.StripeInvalidRequestError {
  return error instanceof StripeInvalidRequestError;
}

/** Whether Stripe refused because of this one payment, so that no change of set-up would help. */
export function isRefusal(error: unknown): boolean {
  if (error instanceof StripeCardError) return true;
  if (!isBadRequest(error)) return false;
  return error.param === 'amount' || (!!error.code && !ABOUT_THE_SET_UP.test(error.code));
}

/** Turns a 400, 401 or 403 into a SetupError. Any other error may be temporary, and is kept. */
export function asSetupError(error: unknown): unknown {
  if (!(error instanceof StripeError) || error instanceof StripeRateLimitError) return error;
  const { statusCode = 0, message } = error;
  if (![400, 401, 403].includes(statusCode)) return error;
  const words = message.replace(API_KEY, 'STRIPE_SECRET_KEY');
  return new SetupError(`Stripe answered ${statusCode}: ${words}`);
}
