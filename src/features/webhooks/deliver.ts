import { setMaxListeners } from 'node:events';
import type { WebhookDelivery } from '../../db/generated/client.ts';
import { addMinutes, addSeconds } from '../../domain/clock.ts';
import { allOf, repeat, type Stop } from '../common/repeat.ts';
import type { Services } from '../services.ts';
import { postWebhook } from './post.ts';
import { claimDelivery } from './sql/claim-delivery.ts';
import { selectDueEndpoints, type Endpoint } from './sql/select-endpoints.ts';

const POLL_MS = 250;
const TIDY_MS = 60 * 60 * 1000;
const LANES_PER_ENDPOINT = 4;
const LEASE_SECONDS = 60;
const KEPT_FOR_MINUTES = 30 * 24 * 60;
const HOUR = 3600;
/** The pause after each failure. Together they come to about three days. */
const PAUSE_SECONDS = [5, 60, 300, 1800, 2 * HOUR, 5 * HOUR, 10 * HOUR, 24 * HOUR, 30 * HOUR];

/**
 * Each endpoint has lanes of its own. In a shared job queue, one slow receiver's backlog would
 * take every worker.
 */
export function deliverWebhooks(services: Services, allowedAddresses: string[]): Stop {
  const { db, clock, log } = services;
  const lanes = new Map<Promise<void>, string>();
  const stopping = new AbortController();
  setMaxListeners(Infinity, stopping.signal); // One for each lane.

  function openLane(endpoint: Endpoint): void {
    if ([...lanes.values()].filter((id) => id === endpoint.id).length >= LANES_PER_ENDPOINT) return;
    const lane = drain(endpoint)
      .catch((err: unknown) =>
        log.warn({ err }, 'Could not record a webhook. It will be sent again'),
      )
      .finally(() => lanes.delete(lane));
    lanes.set(lane, endpoint.id);
  }

  async function drain(endpoint: Endpoint): Promise<void> {
    while (!stopping.signal.aborted) {
      const now = clock.now();
      const delivery = await claimDelivery(db, endpoint, now, addSeconds(now, LEASE_SECONDS));
      if (!delivery) return;
      openLane(endpoint);
      const message = { ...endpoint, ...delivery, now };
      const error = await postWebhook(message, allowedAddresses, stopping.signal);
      await record(services, delivery, error);
    }
  }

  const stop = allOf([
    repeat('Sending webhooks', POLL_MS, log, async () => {
      (await selectDueEndpoints(db, clock.now())).forEach(openLane);
    }),
    repeat('Forgetting old webhooks', TIDY_MS, log, async () => {
      const createdAt = { lt: addMinutes(clock.now(), -KEPT_FOR_MINUTES) };
      await db.webhookDelivery.deleteMany({ where: { createdAt } });
    }),
  ]);
  return async () => {
    stopping.abort();
    await stop();
    await Promise.all(lanes.keys());
  };
}

async function record(
  { db, clock }: Services,
  { id, attempts }: WebhookDelivery,
  error: string | null,
): Promise<void> {
  const pause = error === null ? undefined : PAUSE_SECONDS[attempts - 1];
  // Up to a tenth longer, so that a receiver that comes back is not met by everything at once.
  const nextAttemptAt = pause ? addSeconds(clock.now(), pause * (1 + Math.random() / 10)) : null;
  const status = error === null ? 'DELIVERED' : pause ? 'PENDING' : 'FAILED';
  // Matches nothing if the endpoint has gone, or the delivery was sent again meanwhile.
  await db.webhookDelivery.updateMany({
    where: { id, attempts },
    data: { status, error, nextAttemptAt },
  });
}
