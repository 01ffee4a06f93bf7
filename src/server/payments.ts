import type { IncomingMessage, ServerResponse } from 'node:http';
import readBody from 'raw-body';
import type { Database } from '../db/database.ts';
import { SetupError } from '../domain/setup-error.ts';
import type { PaymentSetup } from '../features/payments/provider.ts';
import { sandboxPage } from '../features/payments/sandbox/page.ts';
import { Sandbox, SANDBOX_PATH } from '../features/payments/sandbox/sandbox.ts';
import { receiveCallback } from '../features/payments/callbacks.ts';
import type { StripeProvider } from '../features/payments/stripe/stripe.ts';
import type { Services } from '../features/services.ts';
import { clearSetupProblem, reportSetupProblem } from '../features/setup/setup-problems.ts';
import type { NodeLimits } from './limits/node-limits.ts';
import { type Route, sendText } from './routes.ts';
import type { Settings } from './settings.ts';

interface Providers {
  readonly SANDBOX: Sandbox;
  readonly STRIPE?: StripeProvider;
}

const MAX_BODY = '512kb';
const PAGE_HEADERS = {
  'content-type': 'text/html; charset=utf-8',
  'cache-control': 'no-store',
  'content-security-policy':
    "default-src 'none'; img-src 'self'; style-src 'unsafe-inline'; frame-ancestors 'none'",
  'referrer-policy': 'no-referrer',
};

export async function setUpPayments(
  settings: Settings,
  db: Database,
  limits: NodeLimits,
  publicUrl: string,
  returnOrigins: readonly string[],
): Promise<PaymentSetup & { providers: Providers }> {
  const names = { stripe: 'STRIPE', sandbox: 'SANDBOX' } as const;
  const chosen = settings.USHER_PAYMENTS ? names[settings.USHER_PAYMENTS] : null;
  const providers = {
    SANDBOX: new Sandbox(db, publicUrl),
    STRIPE: chosen === 'STRIPE' ? await connectStripe(settings, limits) : undefined,
  };
  return { providers, chosen, returnOrigins };
}

export function paymentRoutes(services: Services, { SANDBOX, STRIPE }: Providers): Route[] {
  return [sandboxRoute(services, SANDBOX), ...(STRIPE ? [stripeRoute(services, STRIPE)] : [])];
}

async function connectStripe(settings: Settings, limits: NodeLimits): Promise<StripeProvider> {
  const { STRIPE_SECRET_KEY: secretKey, STRIPE_WEBHOOK_SECRET: webhookSecret } = settings;
  if (!secretKey || !webhookSecret) {
    throw new SetupError(
      'With USHER_PAYMENTS=stripe, set both STRIPE_SECRET_KEY and STRIPE_WEBHOOK_SECRET.',
    );
  }
  // Loaded here so that other nodes start without the SDK.
  const { StripeProvider } = await import('../features/payments/stripe/stripe.ts');
  return new StripeProvider({
    secretKey,
    webhookSecret,
    apiUrl: settings.STRIPE_API_URL,
    pace: { turn: limits.turnAtStripe },
  });
}

function sandboxRoute(services: Services, sandbox: Sandbox): Route {
  return {
    path: `${SANDBOX_PATH}*`,
    async handle(request, response) {
      const [path = ''] = (request.url ?? '').split('?', 1);
      const checkout = await sandbox.find(path.slice(SANDBOX_PATH.length));
      if (!checkout) {
        sendText(response, 404, 'There is no such payment.');
        return;
      }
      if (request.method !== 'POST') {
        response.writeHead(200, PAGE_HEADERS).end(sandboxPage(checkout));
        return;
      }
      const body = await bodyOf(request, response);
      if (!body) return;
      const outcome = new URLSearchParams(body.toString()).get('outcome');
      if (outcome !== 'approve' && outcome !== 'decline') {
        sendText(response, 400, 'Post outcome=approve or outcome=decline.');
        return;
      }
      await sandbox.answer(checkout.id, outcome);
      await receiveCallback(services, { about: 'checkout', paymentId: checkout.paymentId });
      response.writeHead(303, { location: checkout.returnUrl }).end();
    },
  };
}

function stripeRoute(services: Services, stripe: StripeProvider): Route {
  if (!stripe.isLive)
    services.log.warn('STRIPE_SECRET_KEY is a test key, so no real money is taken');
  return {
    method: 'POST',
    path: '/payments/stripe',
    async handle(request, response) {
      const body = await bodyOf(request, response);
      if (!body) return;
      const signature = String(request.headers['stripe-signature']);
      const event = stripe.verify(body, signature, services.clock.now());
      if (!event) {
        sendText(response, 400, 'The signature is wrong or too old.');
        return;
      }
      const callback = await stripe.callbackOf(event).catch((error: unknown) => {
        if (error instanceof SetupError) return error;
        throw error;
      });
      if (callback instanceof SetupError) {
        await reportSetupProblem(services, 'RECEIVE_CALLBACK', callback.message);
        sendText(response, 503, callback.message);
        return;
      }
      await clearSetupProblem(services, 'RECEIVE_CALLBACK');
      if (callback) await receiveCallback(services, callback);
      sendText(response, 200, 'Received.');
    },
  };
}

/** The request's body, or null after answering with an error if it could not be read. */
async function bodyOf(request: IncomingMessage, response: ServerResponse): Promise<Buffer | null> {
  try {
    return await readBody(request, { limit: MAX_BODY, length: request.headers['content-length'] });
  } catch (error) {
    const { status, message } = error as readBody.RawBodyError;
    sendText(response.setHeader('connection', 'close'), status, message);
    return null;
  }
}
