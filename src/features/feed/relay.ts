import { mailForMoves } from '../mail/causes.ts';
import { repeat, type Stop } from '../common/repeat.ts';
import type { Services } from '../services.ts';
import { addDeliveries } from '../webhooks/announce.ts';
import { webhooksOfShows } from '../webhooks/events.ts';
import {
  addIndirectEvents,
  addTimedEvents,
  hasChanges,
  lockFeed,
  takeShowEvents,
} from './sql/show-events.ts';

const PAUSE_MS = 500;
const BATCH_SIZE = 1000;
const TIMEOUT_MS = 30_000;

export function startRelay(services: Services): Stop {
  let isStopping = false;
  const stop = repeat('Passing on changes to shows', PAUSE_MS, services.log, async () => {
    while (!isStopping && (await relayShowEvents(services)) === BATCH_SIZE);
  });
  return () => {
    isStopping = true;
    return stop();
  };
}

/**
 * Passes a batch of the recorded changes to shows to the feed, to webhooks and to the
 * customers of a moved show. It is one transaction, so each event is passed on exactly once.
 */
export async function relayShowEvents({ db, jobs, clock }: Services): Promise<number> {
  const now = clock.now();
  if (!(await hasChanges(db, now))) return 0;
  const { count, mail } = await db.$transaction(
    async (tx) => {
      await lockFeed(tx);
      await addIndirectEvents(tx, now);
      await addTimedEvents(tx, now);
      const events = await takeShowEvents(tx, BATCH_SIZE, now);
      await addDeliveries(tx, webhooksOfShows(events), now);
      const mail = await mailForMoves(tx, events);
      await jobs.enqueue(tx, mail);
      return { count: events.length, mail };
    },
    { isolationLevel: 'ReadCommitted', timeout: TIMEOUT_MS },
  );
  jobs.wake(mail);
  return count;
}
