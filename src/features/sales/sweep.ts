import { addMinutes } from '../../domain/clock.ts';
import { unchanged } from '../../domain/writer/decision.ts';
import { groupBy } from '../../domain/collections.ts';
import { allOf, repeat, type Stop } from '../common/repeat.ts';
import type { Services } from '../services.ts';
import { forgetOldContacts } from './forget-contacts.ts';
import { selectLapsedHolds } from './sql/select-lapsed-holds.ts';

const EXPIRY_PAUSE_MS = 200;
const FORGET_PAUSE_MS = 60 * 60 * 1000;
const KEY_LIFE_MINUTES = 7 * 24 * 60;

/** Every node sweeps every show, so nothing is left behind by a node that is gone. */
export function startSweep(services: Services): Stop {
  const underWay = new Set<string>();
  return allOf([
    repeat('Expiring holds', EXPIRY_PAUSE_MS, services.log, () => expireHolds(services, underWay)),
    repeat('Forgetting old keys', FORGET_PAUSE_MS, services.log, () => forgetOldKeys(services)),
    repeat('Forgetting old contacts', FORGET_PAUSE_MS, services.log, () =>
      forgetOldContacts(services),
    ),
  ]);
}

/**
 * The writer ends a show's lapsed holds whenever it opens the show, so a command that does nothing
 * is enough. None is waited for: a show that is locked elsewhere must not hold up the others.
 */
async function expireHolds(
  { db, clock, writer, log }: Services,
  underWay: Set<string>,
): Promise<void> {
  const lapsed = await selectLapsedHolds(db, clock.now(), [...underWay]);
  for (const [showId, holds] of groupBy(lapsed, (hold) => hold.showId)) {
    underWay.add(showId);
    writer
      .submit({
        showIds: [showId],
        subject: 'show',
        actor: null,
        holdIds: holds.map((hold) => hold.id),
        decide: () => unchanged(null),
      })
      .catch((err: unknown) => log.warn({ err, showId }, 'Could not record expired holds'))
      .finally(() => underWay.delete(showId));
  }
}

async function forgetOldKeys({ db, clock }: Services): Promise<void> {
  const oldest = addMinutes(clock.now(), -KEY_LIFE_MINUTES);
  await db.idempotencyKey.deleteMany({ where: { createdAt: { lt: oldest } } });
}
