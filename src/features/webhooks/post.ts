import { once } from 'node:events';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { DateTime } from 'luxon';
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

export interface Failure {
  readonly reason: string;
  /** Set if the receiver answered. */
  readonly status?: number;
  readonly retryAfterSeconds?: number;
}

/**
 * Posts a signed message, and says why that failed, or null. The agent checks the address that it
 * connects to, so a name cannot pass a check and then resolve to somewhere private.
 */
export async function postWebhook(
  { url, secret, eventId, body, now }: Message,
  allowedAddresses: string[],
  stopping: AbortSignal,
): Promise<Failure | null> {
  const attempt = new AbortController();
  const timer = setTimeout(() => attempt.abort(TOO_SLOW), TIMEOUT_SECONDS * 1000);
  const onStop = (): void => attempt.abort('Usher stopped before it answered.');
  stopping.addEventListener('abort', onStop);
  if (stopping.aborted) onStop();
  const { signal } = attempt;
  try {
    // `request`, unlike fetch, takes the agent that checks addresses. It never follows a redirect.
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
    const [{ statusCode: status = 0, headers }] = (await once(request, 'response')) as [
      IncomingMessage,
    ];
    request.destroy();
    if (status >= 200 && status < 300) return null;
    const retryAfterSeconds = secondsOf(headers['retry-after'] ?? '', now);
    return { reason: `It answered with status ${status}.`, status, retryAfterSeconds };
  } catch (error) {
    return {
      reason: signal.aborted ? String(signal.reason) : explain(error as NodeJS.ErrnoException),
    };
  } finally {
    clearTimeout(timer);
    stopping.removeEventListener('abort', onStop);
  }
}

/** Retry-After is a number of seconds or a date. Anything else is ignored. */
function secondsOf(retryAfter: string, now: Date): number | undefined {
  if (/^\d+$/.test(retryAfter)) return Number(retryAfter);
  const date = DateTime.fromHTTP(retryAfter);
  return date.isValid ? (date.toMillis() - now.getTime()) / 1000 : undefined;
}

/**
 * Rewords a connection error, since a partner reads it and must not learn what a name resolves to.
 */
function explain({ code, message }: NodeJS.ErrnoException): string {
  return message.includes('is not allowed')
    ? 'Its address is private, and not in USHER_WEBHOOK_ALLOWED_ADDRESSES.'
    : `The connection failed (${code ?? 'no code'}).`;
}
