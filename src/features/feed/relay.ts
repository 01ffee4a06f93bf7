import { mailForMoves } from '../mail/causes.ts';
import { repeat, type Stop } from '../common/repeat.ts';
import type { Services } from '../services.ts';
import { addDeliveries } from '../webhooks/announce.ts';
import { webhookOfShow } from '../webhooks/events.ts';
import { takeShowEvents } from './sql/take-show-events.ts';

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
 * Passes a batch of what the trigger on "Show" has recorded to the feed, to webhooks and to the
 * customers of a moved show. It is one transaction, so each event is passed on exactly once.
 */
export async function relayShowEvents({ db, jobs, clock }: Services): Promise<number> {
  if (!(await db.showEvent.findFirst({ select: { id: true } }))) return 0;
  const { count, mail } = await db.$transaction(
    async (tx) => {
      const events = await takeShowEvents(tx, BATCH_SIZE);
      await addDeliveries(tx, events.map(webhookOfShow), clock.now());
      const mail = await mailForMoves(tx, events);
      await jobs.enqueue(tx, mail);
      return { count: events.length, mail };
    },
    { isolationLevel: 'ReadCommitted', timeout: TIMEOUT_MS },
  );
  jobs.wake(mail);
  return count;
}
