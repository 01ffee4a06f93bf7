import type { WebhookDelivery } from '../../db/generated/client.ts';
import { addSeconds } from '../../domain/clock.ts';
import type { Services } from '../services.ts';
import type { Failure } from './post.ts';

const HOUR = 3600;
/** The pause after each failure. Together they come to about three days. */
const PAUSE_SECONDS = [5, 60, 300, 1800, 2 * HOUR, 5 * HOUR, 10 * HOUR, 24 * HOUR, 30 * HOUR];
const GONE = 410;
/** Standard Webhooks asks senders to slow down on these, even without a Retry-After. */
const OVERLOADED = [429, 502, 504];
const OVERLOAD_PAUSE_SECONDS = 5;
/** So that a mistaken Retry-After cannot silence an endpoint until its deliveries are forgotten. */
const LONGEST_RETRY_AFTER_SECONDS = 24 * HOUR;

/** Stores how an attempt went, and does what the receiver's answer asks of the whole endpoint. */
export async function recordAttempt(
  services: Services,
  { id, endpointId, attempts }: WebhookDelivery,
  failure: Failure | null,
): Promise<void> {
  const { db, clock } = services;
  if (failure?.status === GONE) return disable(services, endpointId);
  const now = clock.now();
  const restSeconds = failure ? restAskedFor(failure) : 0;
  if (restSeconds > 0) await pause(services, endpointId, addSeconds(now, restSeconds));

  const backOff = failure && PAUSE_SECONDS[attempts - 1];
  // Up to a tenth longer, so that a receiver that comes back is not met by everything at once.
  const seconds = backOff && Math.max(backOff * (1 + Math.random() / 10), restSeconds);
  const nextAttemptAt = seconds ? addSeconds(now, seconds) : null;
  const status = !failure ? 'DELIVERED' : nextAttemptAt ? 'PENDING' : 'FAILED';
  await db.webhookDelivery.updateMany({
    // Matches nothing if the endpoint was deleted, or the delivery was sent again meanwhile.
    where: { id, attempts, ...(failure && { endpoint: { disabledAt: null } }) },
    data: { status, error: failure?.reason ?? null, nextAttemptAt },
  });
}

function restAskedFor({ status = 0, retryAfterSeconds }: Failure): number {
  const unasked = OVERLOADED.includes(status) ? OVERLOAD_PAUSE_SECONDS : 0;
  return Math.min(retryAfterSeconds ?? unasked, LONGEST_RETRY_AFTER_SECONDS);
}

async function pause({ db }: Services, id: string, pausedUntil: Date): Promise<void> {
  await db.webhookEndpoint.updateMany({
    where: { id, OR: [{ pausedUntil: null }, { pausedUntil: { lt: pausedUntil } }] },
    data: { pausedUntil },
  });
}

async function disable({ db, clock, log }: Services, endpointId: string): Promise<void> {
  const error = `It answered with status ${GONE}, so the endpoint is disabled.`;
  await db.$transaction(
    [
      db.webhookEndpoint.updateMany({
        where: { id: endpointId },
        data: { disabledAt: clock.now() },
      }),
      db.webhookDelivery.updateMany({
        where: { endpointId, status: 'PENDING' },
        data: { status: 'FAILED', error, nextAttemptAt: null },
      }),
    ],
    { isolationLevel: 'ReadCommitted' },
  );
  log.warn({ endpointId }, 'A webhook receiver says that it is gone, so its endpoint is disabled');
}
