import { showIdOf } from '../../domain/ids.ts';
import { addMinutes } from '../../domain/clock.ts';
import { redateHolds } from '../../domain/sales/redate-holds.ts';
import { latestCredibleTime } from '../../domain/show-state.ts';
import { unchanged } from '../../domain/writer/decision.ts';
import { groupBy } from '../../domain/collections.ts';
import { allOf, repeat, type Stop } from '../common/repeat.ts';
import type { Services } from '../services.ts';
import { returnDueSeats } from '../set-asides/return-when-due.ts';
import { forgetOldContacts } from './forget-contacts.ts';
import { selectFutureHolds } from './sql/select-future-holds.ts';
import { selectLapsedHolds } from './sql/select-lapsed-holds.ts';

const EXPIRY_PAUSE_MS = 200;
const RETURN_PAUSE_MS = 1000;
const REDATE_PAUSE_MS = 60_000;
const FORGET_PAUSE_MS = 60 * 60 * 1000;
const KEY_LIFE_MINUTES = 7 * 24 * 60;

/** Every node sweeps every show, so nothing is left behind by a node that is gone. */
export function startSweep(services: Services): Stop {
  const underWay = new Set<string>();
  return allOf([
    repeat('Expiring holds', EXPIRY_PAUSE_MS, services.log, () => expireHolds(services, underWay)),
    repeat('Returning seats set aside', RETURN_PAUSE_MS, services.log, () =>
      returnDueSeats(services),
    ),
    repeat('Forgetting old keys', FORGET_PAUSE_MS, services.log, () => forgetOldKeys(services)),
    repeat('Forgetting old contacts', FORGET_PAUSE_MS, services.log, () =>
      forgetOldContacts(services),
    ),
    repeat('Redating holds', REDATE_PAUSE_MS, services.log, () => redateFutureHolds(services)),
  ]);
}

/**
 * Records the end of holds that have run out. The writer does that whenever it opens their show, so
 * a command that does nothing is enough.
 */
export async function endLapsedHolds({ writer }: Services, ids: readonly string[]): Promise<void> {
  await Promise.all(
    [...groupBy(ids, showIdOf)].map(([showId, holdIds]) =>
      writer.submit({
        showIds: [showId],
        subject: 'show',
        actor: null,
        holdIds,
        decide: () => unchanged(null),
      }),
    ),
  );
}

/** No show is waited for, since one that is locked elsewhere must not hold up the others. */
async function expireHolds(services: Services, underWay: Set<string>): Promise<void> {
  const { db, clock, log } = services;
  const lapsed = await selectLapsedHolds(db, clock.now(), [...underWay]);
  for (const [showId, holds] of groupBy(lapsed, (hold) => hold.showId)) {
    underWay.add(showId);
    const holdIds = holds.map((hold) => hold.id);
    endLapsedHolds(services, holdIds)
      .catch((err: unknown) => log.warn({ err, showId }, 'Could not record expired holds'))
      .finally(() => underWay.delete(showId));
  }
}

async function redateFutureHolds({ db, clock, writer, log }: Services): Promise<void> {
  const future = await selectFutureHolds(db, latestCredibleTime(clock.now()));
  for (const [showId, holds] of groupBy(future, (hold) => hold.showId)) {
    log.warn({ showId, count: holds.length }, 'Holds are dated in the future, and start again now');
    await writer.submit({
      showIds: [showId],
      subject: 'show',
      actor: null,
      holdIds: holds.map((hold) => hold.id),
      decide: redateHolds,
    });
  }
}

async function forgetOldKeys({ db, clock }: Services): Promise<void> {
  const oldest = addMinutes(clock.now(), -KEY_LIFE_MINUTES);
  await db.idempotencyKey.deleteMany({ where: { createdAt: { lt: oldest } } });
}
