import type { Logger } from 'pino';
import { type Pace, paceFor } from '../../features/payments/stripe/pace.ts';
import type { AskForSeats } from '../../features/sales/held-by-network.ts';
import { SeatTallies } from '../../features/sales/seat-tallies.ts';
import type { Settings } from '../settings.ts';
import type { Shutdown } from '../shutdown.ts';
import { openCounters } from './counters.ts';

export const WINDOW_SECONDS = 10;
export const MAX_STREAMS_PER_ADDRESS = 500;

interface Spent {
  readonly consumedPoints: number;
  readonly msBeforeNext: number;
}

/**
 * The counts behind a node's limits. A node of several workers keeps them in its supervisor, so
 * each is a call whose arguments and answer can pass between processes.
 */
export interface NodeLimits {
  readonly countPoints: (key: string, points: number) => Promise<Spent>;
  /** Counts a socket or an event stream until `end`. Null if the network has too many. */
  readonly openStream: (network: string) => Promise<{ end: () => void } | null>;
  readonly askForSeats: AskForSeats;
  readonly turnAtStripe: Pace['turn'];
}

export async function openNodeLimits(
  settings: Settings,
  log: Logger,
  shutdown: Shutdown,
): Promise<NodeLimits> {
  const redisUrl = settings.USHER_RATE_LIMIT ? settings.REDIS_URL : undefined;
  const counters = await openCounters(redisUrl, WINDOW_SECONDS, log);
  shutdown.add(() => counters.close());
  const seats = new SeatTallies(settings.USHER_HELD_SEATS_PER_ADDRESS);
  const pace = paceFor(settings.STRIPE_SECRET_KEY ?? '', settings.STRIPE_REQUESTS_PER_SECOND);
  return {
    async countPoints(key, points) {
      const { consumedPoints, msBeforeNext } = await counters.store.penalty(key, points);
      return { consumedPoints, msBeforeNext };
    },
    openStream: countStreams(),
    askForSeats: (request) => seats.ask(request),
    turnAtStripe: (endpoint, priority) => pace.turn(endpoint, priority),
  };
}

function countStreams(): NodeLimits['openStream'] {
  const streams = new Map<string, number>();
  function close(network: string): void {
    const left = (streams.get(network) ?? 1) - 1;
    if (left > 0) streams.set(network, left);
    else streams.delete(network);
  }
  return (network) => {
    const open = streams.get(network) ?? 0;
    if (open >= MAX_STREAMS_PER_ADDRESS) return Promise.resolve(null);
    streams.set(network, open + 1);
    return Promise.resolve({ end: () => close(network) });
  };
}
