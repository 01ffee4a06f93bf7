import { hash, timingSafeEqual } from 'node:crypto';
import { collectDefaultMetrics, Gauge, Registry } from 'prom-client';
import { countDueJobs } from '../features/jobs/sql/count-due-jobs.ts';
import { countUnsettledPayments } from '../features/payments/find-payments.ts';
import type { Services } from '../features/services.ts';
import { type Route, sendText } from './routes.ts';

/** A scrape matters most when the database is in trouble, so it does not wait long for it. */
const READ_TIMEOUT_MS = 2000;

type Reading = { readonly labels?: Record<string, string>; readonly value: number };
type AddGauge = (
  name: string,
  help: string,
  read: () => number | Promise<number | Reading[]>,
  labelNames?: string[],
) => void;

/** Prometheus's text format, for the bearer of one of `keys`. */
export function metricsRoute(
  services: Services,
  keys: readonly string[],
  readAllWorkers?: () => Promise<string>,
): Route {
  const stored = storedMetrics(services);
  const readNode = readAllWorkers ?? (() => processMetrics(services).metrics());
  const digestOf = (key: string): Buffer => hash('sha256', key, 'buffer');
  const digests = keys.map(digestOf);

  return {
    method: 'GET',
    path: '/metrics',
    async handle(request, response) {
      const given = digestOf(request.headers.authorization?.replace(/^Bearer +/i, '') ?? '');
      if (!digests.some((digest) => timingSafeEqual(digest, given))) {
        response.setHeader('www-authenticate', 'Bearer');
        sendText(response, 401, 'Send USHER_METRICS_KEY as "Authorization: Bearer <key>".');
        return;
      }
      const text = (await Promise.all([readNode(), stored.metrics()])).join('\n');
      response
        .writeHead(200, { 'content-type': stored.contentType, 'cache-control': 'no-store' })
        .end(text);
    },
  };
}

/** What this process has done, and is doing. */
export function processMetrics({
  metrics: { registry },
  watchedShows,
  writer,
}: Services): Registry {
  // Added at the first scrape: watching the event loop has a cost, which others need not pay.
  if (registry.getSingleMetric('usher_watchers')) return registry;
  collectDefaultMetrics({ register: registry });
  const gauge = gaugesIn(registry);
  gauge('usher_watchers', 'Open seat maps.', () => watchedShows.watcherCount);
  gauge('usher_queue_length', "Commands in the writer's queue.", () => writer.backlogLength);
  return registry;
}

/** What is read from the database, and so must not be added up over workers. */
function storedMetrics(services: Services): Registry {
  const { db } = services;
  const registry = new Registry();
  const gauge = gaugesIn(registry);
  gauge(
    'usher_job_backlog',
    'Jobs that are due and have not started, on all nodes.',
    async () =>
      (await countDueJobs(db)).map(({ queue, count }) => ({ labels: { queue }, value: count })),
    ['queue'],
  );
  gauge('usher_waiting_room_length', 'Customers who wait or have a turn, on all nodes.', () =>
    db.queuePlace.count(),
  );
  gauge('usher_unsettled_payments', 'Payments still to be captured or voided, on all nodes.', () =>
    countUnsettledPayments(services),
  );
  return registry;
}

function gaugesIn(registry: Registry): AddGauge {
  return (name, help, read, labelNames = []) => {
    new Gauge({
      name,
      help,
      labelNames,
      registers: [registry],
      async collect() {
        const found = await orNothing(read);
        this.reset();
        // A gauge that could not be read is left out, since an old figure or a zero would mislead.
        if (found === null) this.remove({});
        const readings = typeof found === 'number' ? [{ value: found }] : found;
        readings?.forEach(({ labels = {}, value }: Reading) => this.set(labels, value));
      },
    });
  };
}

function orNothing<T>(read: () => T | Promise<T>): Promise<T | null> {
  return new Promise((resolve) => {
    setTimeout(resolve, READ_TIMEOUT_MS, null).unref();
    Promise.resolve(read()).then(resolve, () => resolve(null));
  });
}
