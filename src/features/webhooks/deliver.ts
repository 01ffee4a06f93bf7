import { setMaxListeners } from 'node:events';
import { addMinutes, addSeconds } from '../../domain/clock.ts';
import { allOf, repeat, type Stop } from '../common/repeat.ts';
import type { Services } from '../services.ts';
import { postWebhook } from './post.ts';
import { recordAttempt } from './record-attempt.ts';
import { claimDelivery } from './sql/claim-delivery.ts';
import { selectDueEndpoints, type Endpoint } from './sql/select-endpoints.ts';

const POLL_MS = 250;
const TIDY_MS = 60 * 60 * 1000;
const LANES_PER_ENDPOINT = 4;
const LEASE_SECONDS = 60;
const KEPT_FOR_MINUTES = 30 * 24 * 60;

/**
 * Sends due webhooks. Each endpoint has lanes of its own, since in a shared job queue one slow
 * receiver's backlog would hold up all the others.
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
      const delivery = await claimDelivery(db, endpoint.id, now, addSeconds(now, LEASE_SECONDS));
      if (!delivery) return;
      openLane(endpoint);
      const message = { ...endpoint, ...delivery, now };
      const failure = await postWebhook(message, allowedAddresses, stopping.signal);
      await recordAttempt(services, delivery, failure);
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
