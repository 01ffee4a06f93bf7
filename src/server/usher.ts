import { join } from 'node:path';
import type { DestinationStream, Logger } from 'pino';
import type { Clock } from '../domain/clock.ts';
import { shareHints } from '../features/live/hints.ts';
import { seedDemo } from '../features/demo/seed-demo.ts';
import { startWatchingPurchases } from '../features/gift-cards/settle-purchase.ts';
import { startSettling } from '../features/payments/settle.ts';
import { startWaitlists } from '../features/waitlist/rounds.ts';
import { startSweep } from '../features/sales/sweep.ts';
import { createServices } from '../features/create-services.ts';
import type { Services } from '../features/services.ts';
import { backupRoute } from './backup-route.ts';
import { startWaitingRooms } from '../features/waiting-room/rounds.ts';
import { createGraphql, graphqlRoute } from './graphql-route.ts';
import { healthRoutes } from './health.ts';
import { hintChannel } from './hint-channel.ts';
import { createHttpServer } from './http-server.ts';
import { openNodeLimits } from './limits/node-limits.ts';
import { limitTraffic } from './limits/traffic.ts';
import { createLog } from './log.ts';
import { metricsRoute } from './metrics-route.ts';
import { originCheck, ownOrigins } from './origins.ts';
import { startOutbound } from './outbound.ts';
import { paymentRoutes, setUpPayments } from './payments.ts';
import { type Route, router } from './routes.ts';
import { oidcClient, oidcIssuer, type Settings } from './settings.ts';
import { Shutdown } from './shutdown.ts';
import { notFound, siteRoutes } from './site/routes.ts';
import { serveSockets } from './sockets.ts';
import { openStorage } from './storage.ts';
import type { Supervisor } from './workers/protocol.ts';

export interface Usher {
  /** Where this machine reaches the node. */
  readonly url: string;
  /** Where customers reach the service. */
  readonly publicUrl: string;
  readonly services: Services;
  /** Finishes the work in flight, then lets go of everything. */
  readonly stop: () => Promise<void>;
}

interface Surroundings {
  /** For tests. Otherwise the time is the database's. */
  readonly clock?: Clock;
  readonly logDestination?: DestinationStream;
  /** Leaves background work to the servers, whose mail and payment settings it may lack. */
  readonly forOneCommand?: boolean;
  /** Given if this process is one of several workers of a node. */
  readonly supervisor?: Supervisor;
  /** Called before the first request is served. */
  readonly beforeServing?: () => unknown;
}

/** Starts one node, or one of its workers. If that fails, whatever had started is stopped again. */
export async function startUsher(
  settings: Settings,
  { logDestination, ...surroundings }: Surroundings = {},
): Promise<Usher> {
  const log = createLog(settings, logDestination);
  const shutdown = new Shutdown(log);
  try {
    return await wire(settings, surroundings, log, shutdown);
  } catch (error) {
    await shutdown.run();
    throw error;
  }
}

/** The one place where the parts meet. They stop in the reverse of this order. */
async function wire(
  settings: Settings,
  { clock, forOneCommand, supervisor, beforeServing }: Surroundings,
  log: Logger,
  shutdown: Shutdown,
): Promise<Usher> {
  const storage = await openStorage(settings, log, shutdown);
  const { db, pool, writerDb, runSearch, secret, operatorKey } = storage;
  const host = settings.HOST ?? (settings.DATABASE_URL ? '0.0.0.0' : '127.0.0.1');
  const http = createHttpServer(host, settings.PORT);
  shutdown.add(() => http.close()); // For a start that fails on the way.
  // A worker that joins a running node listens last, or it would take requests and refuse them.
  const url = supervisor?.url ?? (await http.listen());
  const publicUrl = settings.USHER_PUBLIC_URL ?? url;
  const allowedOrigins = [...ownOrigins(publicUrl), ...settings.USHER_ALLOWED_ORIGINS];

  const oidc = oidcIssuer(settings);
  const limits = supervisor?.limits ?? (await openNodeLimits(settings, log, shutdown));
  const payments = await setUpPayments(settings, db, limits, publicUrl, allowedOrigins);
  const services = createServices({
    db,
    pool,
    writerDb,
    runSearch,
    clock: clock ?? storage.clock,
    log,
    publicUrl,
    mailDirectory: settings.DATABASE_URL ? null : join(settings.USHER_DATA_DIR, 'mail'),
    payments,
    secret,
    operatorKey,
    oidc,
    oidcClient: oidcClient(settings),
    heldSeatsPerAddress: settings.USHER_HELD_SEATS_PER_ADDRESS,
    askForSeats: limits.askForSeats,
  });
  shutdown.add(await services.jobs.start());
  shutdown.add(() => services.writer.drain());
  if (!forOneCommand) {
    await startOutbound(services, settings, shutdown);
    shutdown.add(await startSettling(services));
    shutdown.add(await startWatchingPurchases(services));
    shutdown.add(startSweep(services));
    shutdown.add(startWaitingRooms(services));
    shutdown.add(startWaitlists(services));
  }
  // The demo's bookings lead to jobs, whose queues now exist.
  if (settings.USHER_DEMO && !settings.DATABASE_URL) await seedDemo(services);

  const openChannel = supervisor?.openHints ?? hintChannel(settings, log);
  if (openChannel) shutdown.add(await shareHints(services, openChannel));

  const traffic = limitTraffic(services, settings, secret, limits);
  const isAllowed = originCheck(allowedOrigins);
  const graphql = createGraphql(services, traffic, isAllowed);
  const sockets = serveSockets(http.server, graphql, isAllowed, traffic, services);

  // Added last, so it stops first: requests in flight still need everything above.
  shutdown.add(() => Promise.all([http.close(), sockets.close()]));

  const routes: Route[] = [
    graphqlRoute(graphql, isAllowed),
    ...healthRoutes(pool),
    metricsRoute(
      services,
      [operatorKey, settings.USHER_METRICS_KEY ?? operatorKey],
      supervisor?.readMetrics,
    ),
    ...paymentRoutes(services, payments.providers),
    ...siteRoutes(services),
  ];
  if (!settings.DATABASE_URL) routes.unshift(backupRoute(services, pool));
  beforeServing?.();
  http.serve(router(routes, notFound, log));
  await http.listen();
  if (!settings.DATABASE_URL && !forOneCommand) {
    const { publishAddress } = await import('./data-directory.ts');
    shutdown.add(await publishAddress(settings.USHER_DATA_DIR, url));
  }

  if (!supervisor) log.info({ host, publicUrl, url }, 'Usher is ready');
  return { url, publicUrl, services, stop: () => shutdown.run() };
}
