import { createHmac, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { StripeAccount, StripeFailure } from './stripe-account.ts';

const WEBHOOK_SECRET = 'whsec_onlyForTheTests';

/** Given "POST /v1/refunds" and its form. It may wait, throw a StripeFailure, or return 'hang up'. */
type Interference = (call: string, form: URLSearchParams) => unknown;

/** Stripe's HTTP behaviour on loopback: keys, errors, idempotent replays and signed events. */
export async function startStripe({ isLive = false } = {}) {
  const secretKey = `sk_${isLive ? 'live' : 'test'}_onlyForTheTests`;
  const account = new StripeAccount(isLive);
  const replays = new Map<string, { request: string; status: number; body: string }>();

  function answer(call: string, form: URLSearchParams, key?: string) {
    const request = `${call} ${form}`;
    const earlier = key && replays.get(key);
    if (earlier && earlier.request !== request) {
      throw new StripeFailure(400, { type: 'idempotency_error' });
    }
    if (earlier) return earlier;
    const reply = { request, ...execute(call, form) };
    if (key) replays.set(key, reply);
    return reply;
  }

  /** Whatever comes of a request that has begun to run is replayed for its key, even a 500. */
  function execute(call: string, form: URLSearchParams) {
    try {
      stripe.during?.(call, form);
      return { status: 200, body: JSON.stringify(account.handle(call, form)) };
    } catch (error) {
      if (!(error instanceof StripeFailure)) throw error;
      return { status: error.status, body: JSON.stringify({ error: error.details }) };
    }
  }

  const server = createServer(async (request, response) => {
    const url = new URL(request.url, 'http://localhost');
    const call = `${request.method} ${url.pathname}`;
    const form = new URLSearchParams((await text(request)) || url.search);
    const key = request.headers['idempotency-key'];
    stripe.calls.push({ call, form, key });
    try {
      if (request.headers.authorization !== `Bearer ${secretKey}`) throw new StripeFailure(401);
      await stripe.before?.(call, form);
      const { status, body } = answer(call, form, key);
      if ((await stripe.after?.(call, form)) === 'hang up') response.destroy();
      else response.writeHead(status, { 'stripe-should-retry': 'false' }).end(body);
    } catch (error) {
      if (!(error instanceof StripeFailure)) throw error;
      response.writeHead(error.status).end(JSON.stringify({ error: error.details }));
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const stripe = {
    account,
    calls: [] as { call: string; form: URLSearchParams; key?: string }[],
    /** Runs before the idempotency layer, as Stripe's checks of the key and the rate limit do. */
    before: undefined as Interference | undefined,
    during: undefined as Interference | undefined,
    after: undefined as Interference | undefined,
    /** Forgets idempotency keys, as Stripe may after a day. */
    forgetKeys: () => replays.clear(),
    env: {
      USHER_PAYMENTS: 'stripe',
      STRIPE_SECRET_KEY: secretKey,
      STRIPE_REQUESTS_PER_SECOND: '1000',
      STRIPE_WEBHOOK_SECRET: WEBHOOK_SECRET,
      STRIPE_API_URL: `http://127.0.0.1:${server.address().port}`,
    },
    /**
     * Sends a signed event. It is indented as Stripe's are, so a check on parsed JSON would fail.
     */
    send(usherUrl: string, type: string, object: object, forgery = {}) {
      const { secret = WEBHOOK_SECRET, ageSeconds = 0, edit = (signed) => signed } = forgery;
      const { livemode = isLive } = forgery;
      const event = {
        id: `evt_${randomUUID()}`,
        object: 'event',
        type,
        livemode,
        data: { object },
      };
      const body = JSON.stringify(event, null, 2);
      const time = Math.floor(account.now().getTime() / 1000) - ageSeconds;
      const signature = createHmac('sha256', secret).update(`${time}.${body}`).digest('hex');
      return fetch(`${usherUrl}/payments/stripe`, {
        method: 'POST',
        headers: { 'stripe-signature': `t=${time},v1=${signature}` },
        body: edit(body),
      });
    },
    async stop() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
  return stripe;
}
