import { createHmac, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { StripeAccount, StripeFailure } from './stripe-account.ts';

const SECRET_KEY = 'sk_test_onlyForTheTests';
const WEBHOOK_SECRET = 'whsec_onlyForTheTests';

/** Given "POST /v1/refunds" and its form. It may wait, throw a StripeFailure, or return 'hang up'. */
type Interference = (call: string, form: URLSearchParams) => unknown;

/** Stripe's HTTP manners on loopback: keys, errors, idempotent replays and signed events. */
export async function startStripe() {
  const account = new StripeAccount();
  const replays = new Map<string, { request: string; status: number; body: string }>();

  function answer(call: string, form: URLSearchParams, key?: string) {
    const request = `${call} ${form}`;
    const earlier = key && replays.get(key);
    if (earlier && earlier.request !== request) {
      throw new StripeFailure(400, { type: 'idempotency_error' });
    }
    if (earlier) return earlier;
    const reply = { request, status: 200, body: JSON.stringify(account.handle(call, form)) };
    if (key) replays.set(key, reply);
    return reply;
  }

  const server = createServer(async (request, response) => {
    const url = new URL(request.url, 'http://localhost');
    const call = `${request.method} ${url.pathname}`;
    const form = new URLSearchParams((await text(request)) || url.search);
    const key = request.headers['idempotency-key'];
    stripe.calls.push({ call, form, key });
    try {
      if (request.headers.authorization !== `Bearer ${SECRET_KEY}`) throw new StripeFailure(401);
      await stripe.before?.(call, form);
      const { status, body } = answer(call, form, key);
      if ((await stripe.after?.(call, form)) === 'hang up') response.destroy();
      else response.writeHead(status).end(body);
    } catch (error) {
      if (!(error instanceof StripeFailure)) throw error;
      response.writeHead(error.status).end(JSON.stringify({ error: error.details }));
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const stripe = {
    account,
    calls: [] as { call: string; form: URLSearchParams; key?: string }[],
    before: undefined as Interference | undefined,
    after: undefined as Interference | undefined,
    env: {
      USHER_PAYMENTS: 'stripe',
      STRIPE_SECRET_KEY: SECRET_KEY,
      STRIPE_WEBHOOK_SECRET: WEBHOOK_SECRET,
      STRIPE_API_URL: `http://127.0.0.1:${server.address().port}`,
    },
    /** Indented as Stripe's are, so that a signature checked on parsed JSON would fail. */
    send(usherUrl: string, type: string, object: object, forgery = {}) {
      const { secret = WEBHOOK_SECRET, ageSeconds = 0, edit = (signed) => signed } = forgery;
      const event = { id: `evt_${randomUUID()}`, object: 'event', type, data: { object } };
      const body = JSON.stringify(event, null, 2);
      const time = Math.floor(Date.now() / 1000) - ageSeconds;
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
