import { setTimeout as sleep } from 'node:timers/promises';
import { request } from 'undici';
import { StripeFailure } from '../../test/support/stripe-account.ts';
import { startStripe } from '../../test/support/stripe.ts';

/** Stripe's limits for a live account, in calls a second. */
const LIMITS = { endpoint: 25, account: 100 };

export interface Provider {
  readonly env: NodeJS.ProcessEnv;
  /** What a customer does on the provider's page, and the callback that follows. */
  pay(checkoutUrl: string, usherUrl: string): Promise<void>;
  stop(): Promise<void>;
}

export function sandbox(): Provider {
  return {
    env: { USHER_PAYMENTS: 'sandbox' },
    async pay(checkoutUrl) {
      const headers = { 'content-type': 'application/x-www-form-urlencoded' };
      const { body } = await request(checkoutUrl, {
        method: 'POST',
        headers,
        body: 'outcome=approve',
      });
      await body.dump();
    },
    stop: () => Promise.resolve(),
  };
}

/** The tests' stand-in for Stripe, which takes `ms` over a call and refuses those past the limits. */
export async function slowStripe(ms: number): Promise<Provider> {
  const stripe = await startStripe({ isLive: true });
  let recent: { endpoint: string; atMs: number }[] = [];
  stripe.before = async (call, form) => {
    // An account without Managed Payments, which release 0.1.0 cannot turn off.
    form.set('managed_payments[enabled]', 'false');
    const [endpoint, atMs] = [call.replace(/\/(cs|pi)_\w+/, ''), performance.now()];
    recent = recent.filter((each) => each.atMs > atMs - 1000);
    const alike = recent.filter((each) => each.endpoint === endpoint);
    if (recent.length >= LIMITS.account || alike.length >= LIMITS.endpoint) {
      throw new StripeFailure(429, { code: 'rate_limit' });
    }
    recent.push({ endpoint, atMs });
    await sleep(ms);
  };
  return {
    env: { ...stripe.env, STRIPE_REQUESTS_PER_SECOND: undefined },
    async pay(checkoutUrl, usherUrl) {
      stripe.account.tryCard(checkoutUrl, true);
      const { session } = stripe.account.at(checkoutUrl) as { session: object };
      // Stripe sends an event again until it is accepted, though not so soon.
      while (!(await stripe.send(usherUrl, 'checkout.session.completed', session)).ok) {
        await sleep(1000);
      }
    },
    stop: () => stripe.stop(),
  };
}
