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

/** Tells other nodes which shows this one has changed, and hears the same. Returns how to stop. */
export async function shareHints(
  { commits, watchedShows }: Services,
  openChannel: OpenChannel,
): Promise<() => Promise<void>> {
  const nodeId = newId();
  const channel = await openChannel((message) => {
    const [sender, ...showIds] = message.split(' ');
    if (sender !== nodeId) watchedShows.hint(showIds);
  });

  let sent: Promise<unknown> = Promise.resolve();
  const announce = coalesce(async (showIds) => {
    while (showIds.length > 0) {
      const message = [nodeId, ...showIds.splice(0, MAX_IDS_PER_MESSAGE)].join(' ');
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
