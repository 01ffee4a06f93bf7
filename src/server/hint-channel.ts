import type { Logger } from 'pino';
import type { OpenChannel } from '../features/live/hints.ts';
import { openPostgresChannel } from '../features/live/postgres-channel.ts';
import type { Settings } from './settings.ts';

/** How this node hears of the others' changes. Null on the embedded engine, which has no others. */
export function hintChannel(settings: Settings, log: Logger): OpenChannel | null {
  const { DATABASE_URL, DATABASE_DIRECT_URL, REDIS_URL } = settings;
  if (!DATABASE_URL) return null;
  return async (onMessage) => {
    if (!REDIS_URL) return openPostgresChannel(DATABASE_DIRECT_URL ?? DATABASE_URL, log, onMessage);
    // Loaded here so that a node without Redis does not pay for its client.
    const { openRedisChannel } = await import('../features/live/redis-channel.ts');
    return openRedisChannel(REDIS_URL, log, onMessage);
  };
}
