import { once } from 'node:events';
import { Redis } from 'ioredis';
import type { Logger } from 'pino';
import { RECONNECT_MS, type HintChannel } from './hints.ts';

const CHANNEL = 'usher:hints';
const TIMEOUT_MS = 2000;

/** Redis's publish and subscribe. Nothing is stored there, and a node starts without it. */
export async function openRedisChannel(
  url: string,
  log: Logger,
  onMessage: (message: string) => void,
): Promise<HintChannel> {
  const connect = (): Redis =>
    new Redis(url, {
      connectTimeout: TIMEOUT_MS,
      commandTimeout: TIMEOUT_MS,
      keepAlive: 10_000,
      retryStrategy: () => RECONNECT_MS,
      // A late hint is worth nothing, so none is kept for later.
      enableOfflineQueue: false,
      autoResendUnfulfilledCommands: false,
      autoResubscribe: false,
    });
  // A connection that subscribes may do nothing else.
  const [publisher, subscriber] = [connect(), connect()];
  let down = false;

  function lost(error: unknown): void {
    if (!down) log.warn({ reason: String(error) }, 'Lost hints from Redis; polling instead');
    down = true;
  }
  function subscribed(): void {
    if (down) log.info('Hints from Redis are back');
    down = false;
  }
  publisher.on('error', lost);
  subscriber.on('error', lost);
  subscriber.on('ready', () => void subscriber.subscribe(CHANNEL).then(subscribed, lost));
  subscriber.on('message', (_, message) => onMessage(message));

  await Promise.allSettled([once(publisher, 'ready'), once(subscriber, 'ready')]);
  return {
    publish: (message) => publisher.publish(CHANNEL, message).catch(lost),
    close() {
      publisher.disconnect();
      subscriber.disconnect();
    },
  };
}
