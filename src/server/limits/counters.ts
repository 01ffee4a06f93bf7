import type { Logger } from 'pino';
import {
  type RateLimiterAbstract,
  RateLimiterMemory,
  RateLimiterRedis,
} from 'rate-limiter-flexible';
import { RECONNECT_MS } from '../../features/live/hints.ts';

/** Each request waits for its count, so a Redis slower than this is treated as down. */
const REDIS_TIMEOUT_MS = 200;

interface Counters {
  readonly store: Pick<RateLimiterAbstract, 'penalty'>;
  close(): void;
}

/** Counts by key, in windows. While Redis is away, each node counts for itself. */
export async function openCounters(
  redisUrl: string | undefined,
  windowSeconds: number,
  log: Logger,
): Promise<Counters> {
  // `points` is a dummy: `Traffic` counts through `penalty`, and applies several limits itself.
  const options = { keyPrefix: 'usher:rate', points: 1, duration: windowSeconds };
  const memory = new RateLimiterMemory(options);
  if (!redisUrl) return { store: memory, close: () => undefined };

  // Loaded here so that a node without Redis does not pay for its client.
  const { Redis } = await import('ioredis');
  const redis = new Redis(redisUrl, {
    commandTimeout: REDIS_TIMEOUT_MS,
    // Drops a connection that has gone silent, so that later requests do not wait at all.
    socketTimeout: 1000,
    retryStrategy: () => RECONNECT_MS,
    enableOfflineQueue: false,
    autoResendUnfulfilledCommands: false,
  });
  let isDown = false;
  redis.on('error', (error) => {
    if (!isDown) log.warn({ reason: String(error) }, 'Lost Redis; counting rates on this node');
    isDown = true;
  });
  redis.on('ready', () => {
    log.info('Counting rates in Redis');
    isDown = false;
  });
  return {
    store: new RateLimiterRedis({
      ...options,
      storeClient: redis,
      rejectIfRedisNotReady: true,
      insuranceLimiter: memory,
    }),
    close: () => redis.disconnect(),
  };
}
