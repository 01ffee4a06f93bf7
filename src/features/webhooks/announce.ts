import type { Transaction } from '../../db/database.ts';
import type { WebhookEventType } from '../../db/generated/client.ts';
import { OPERATOR } from '../../domain/caller.ts';
import { newId } from '../../domain/ids.ts';
import type { WriterEvent } from '../../domain/writer/events.ts';
import type { LockedShow } from '../../domain/writer/locked-show.ts';
import { jobFor, type Job, type JobQueue } from '../jobs/job.ts';
import type { Stop } from '../common/repeat.ts';
import type { Services } from '../services.ts';
import { webhooksOfSales, type WebhookEvent } from './events.ts';
import { selectLiveEndpoints, type Endpoint } from './sql/select-endpoints.ts';

const ANNOUNCE_QUEUE: JobQueue<{ events: WebhookEvent[] }> = {
  name: 'announce-bookings',
  concurrency: 1,
  retryLimit: 17,
  retryDelaySeconds: 1,
  timeLimitSeconds: 60,
};

/** The list must not grow: a receiver may fail on a type that was unknown when it was written. */
const DEFAULT_TYPES: readonly WebhookEventType[] = [
  'BOOKING_CONFIRMED',
  'BOOKING_CANCELED',
  'SHOW_PUBLISHED',
  'SHOW_UPDATED',
  'SHOW_CANCELED',
  'SHOW_WITHDRAWN',
];

/** A sale commits only one job, which finds the listeners later, so the sale reads no endpoint. */
export function announcementsOf(saleEvents: readonly WriterEvent[], after: LockedShow): Job[] {
  const events = webhooksOfSales(saleEvents, after);
  return events.length > 0 ? [jobFor(ANNOUNCE_QUEUE, { events })] : [];
}

export function announceBookings({ db, clock, jobs }: Services): Promise<Stop> {
  return jobs.work(ANNOUNCE_QUEUE, ({ events }) => addDeliveries(db, events, clock.now()));
}

/** Queues events for their endpoints. A repeat is safe: each endpoint gets an event only once. */
export async function addDeliveries(
  db: Transaction,
  events: readonly WebhookEvent[],
  now: Date,
): Promise<void> {
  for (const endpoint of await selectLiveEndpoints(db)) {
    const data = events
      .filter((event) => hears(endpoint, event))
      .map(({ id: eventId, type: eventType, body }) => ({
        ...{ id: newId(), endpointId: endpoint.id, eventId, eventType, body },
        ...{ createdAt: now, nextAttemptAt: now },
      }));
    if (data.length > 0) await db.webhookDelivery.createMany({ data, skipDuplicates: true });
  }
}

function hears({ ownerId, eventTypes }: Endpoint, event: WebhookEvent): boolean {
  const mayHear = event.ownerId === null || [event.ownerId, OPERATOR.id].includes(ownerId);
  return mayHear && (eventTypes.length > 0 ? eventTypes : DEFAULT_TYPES).includes(event.type);
}
