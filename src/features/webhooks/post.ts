import { once } from 'node:events';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { useAgent } from 'request-filtering-agent';
import { Webhook } from 'standardwebhooks';

const TIMEOUT_SECONDS = 15;
const TOO_SLOW = `It did not answer within ${TIMEOUT_SECONDS} seconds.`;

interface Message {
  readonly url: string;
  readonly secret: string;
  readonly eventId: string;
  readonly body: string;
  readonly now: Date;
}

/**
 * Posts a signed message, and says why that failed, or null. The agent checks the address that it
 * connects to, so a name cannot pass a check and then resolve to somewhere private.
 */
export async function postWebhook(
  { url, secret, eventId, body, now }: Message,
  allowedAddresses: string[],
  stopping: AbortSignal,
): Promise<string | null> {
  const attempt = new AbortController();
  const timer = setTimeout(() => attempt.abort(TOO_SLOW), TIMEOUT_SECONDS * 1000);
  const onStop = (): void => attempt.abort('Usher stopped before it answered.');
  stopping.addEventListener('abort', onStop);
  if (stopping.aborted) onStop();
  const { signal } = attempt;
  try {
    // Unlike fetch, this takes an agent. It never follows a redirect.
    const request = (url.startsWith('https') ? https : http).request(url, {
      method: 'POST',
      agent: useAgent(url, { allowIPAddressList: allowedAddresses }),
      signal,
      headers: {
        'content-type': 'application/json',
        'user-agent': 'Usher',
        'webhook-id': eventId,
        'webhook-timestamp': Math.floor(now.getTime() / 1000),
        'webhook-signature': new Webhook(secret).sign(eventId, now, body),
      },
    });
    // An error after the answer has no other listener, and would end the process.
    request.on('error', () => undefined).end(body);
    const [{ statusCode = 0 }] = (await once(request, 'response')) as [IncomingMessage];
    request.destroy();
    return statusCode >= 200 && statusCode < 300 ? null : `It answered with status ${statusCode}.`;
  } catch (error) {
    return signal.aborted ? String(signal.reason) : explain(error as NodeJS.ErrnoException);
  } finally {
    clearTimeout(timer);
    stopping.removeEventListener('abort', onStop);
  }
}

/** In words of our own: a partner reads these, and must not learn what a name resolves to. */
function explain({ code, message }: NodeJS.ErrnoException): string {
  return message.includes('is not allowed')
    ? 'Its address is private, and not in USHER_WEBHOOK_ALLOWED_ADDRESSES.'
    : `The connection failed (${code ?? 'no code'}).`;
}
