import { setTimeout as sleep } from 'node:timers/promises';
import { newId } from '../../domain/ids.ts';
import type { Services } from '../services.ts';
import { coalesce } from '../common/coalesce.ts';

/** Keeps a message within the 8,000 bytes that NOTIFY allows. */
const MAX_IDS_PER_MESSAGE = 100;
/** The least time between one round of messages and the next. */
const PAUSE_MS = 25;

export const RECONNECT_MS = 1000;

/** Carries text to every node, this one too. It may lose any of it, and reconnects by itself. */
export interface HintChannel {
  /** Never rejects. */
  publish(message: string): Promise<unknown>;
  close(): void;
}

export type OpenChannel = (onMessage: (message: string) => void) => Promise<HintChannel>;

/** Tells other processes which shows this one has changed, and hears the same. Returns how to stop. */
export async function shareHints(
  { commits, watchedShows }: Services,
  openChannel: OpenChannel,
): Promise<() => Promise<void>> {
  const ownId = newId();
  const channel = await openChannel((message) => {
    const [sender, ...showIds] = message.split(' ');
    if (sender !== ownId) watchedShows.hint(showIds);
  });

  let sent: Promise<unknown> = Promise.resolve();
  const announce = coalesce(async (showIds) => {
    while (showIds.length > 0) {
      const message = [ownId, ...showIds.splice(0, MAX_IDS_PER_MESSAGE)].join(' ');
      await channel.publish(message);
    }
    await sleep(PAUSE_MS);
  });
  const onCommit = (showIds: readonly string[]): void => {
    for (const showId of showIds) sent = announce(showId);
  };
  commits.on('shows', onCommit);

  return async () => {
    commits.off('shows', onCommit);
    await sent;
    channel.close();
  };
}

/**
 * One channel for all of a node's workers. They hear one another through `tellWorkers` at once, so
 * also where the channel is down, or cannot pass a pooler.
 */
export async function relayHints(
  openChannel: OpenChannel,
  tellWorkers: (message: string) => void,
): Promise<HintChannel> {
  const senderOf = (message: string): string => message.split(' ', 1).join();
  const workerIds = new Set<string>();
  const channel = await openChannel((message) => {
    if (!workerIds.has(senderOf(message))) tellWorkers(message);
  });
  let sent: Promise<unknown> = Promise.resolve();
  return {
    publish(message) {
      workerIds.add(senderOf(message));
      tellWorkers(message);
      // In turn, since a connection to PostgreSQL takes one statement at a time.
      return (sent = sent.then(() => channel.publish(message)));
    },
    close: () => channel.close(),
  };
}
