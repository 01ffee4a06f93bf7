import { addMinutes } from '../../domain/clock.ts';
import { groupBy } from '../../domain/collections.ts';
import { closeWaitlist, isWaitlistClosed, seatsFor } from '../../domain/waitlist/offers.ts';
import { offerIdOf } from '../../domain/waitlist/entry.ts';
import { allOf, repeat, type Stop } from '../common/repeat.ts';
import { eraseMailFiles } from '../mail/files.ts';
import type { Services } from '../services.ts';
import { selectLiveOffers, selectWaitingParties } from './sql/select-waiting.ts';

const TEND_PAUSE_MS = 1000;
const FORGET_PAUSE_MS = 60 * 60 * 1000;
const ENTRY_LIFE_MINUTES = 30 * 24 * 60;

export function startWaitlists(services: Services): Stop {
  const { log } = services;
  return allOf([
    repeat('Tending waitlists', TEND_PAUSE_MS, log, () => tendWaitlists(services)),
    repeat('Forgetting old waitlists', FORGET_PAUSE_MS, log, () => forgetOldEntries(services)),
  ]);
}

/**
 * Finds the shows where time or an edit has freed seats or closed sales, which no batch has seen
 * yet. The writer serves a show's waitlist whenever it opens the show.
 */
export async function tendWaitlists({ db, clock, showStates, writer }: Services): Promise<void> {
  const parties = groupBy(await selectWaitingParties(db), ({ showId }) => showId);
  const offers = groupBy(await selectLiveOffers(db), ({ showId }) => showId);
  if (parties.size + offers.size === 0) return;
  const states = await showStates.current([...parties.keys(), ...offers.keys()]);
  const now = clock.now();
  const due = [...states].filter(
    ([showId, state]) =>
      isWaitlistClosed(state.show, now) ||
      parties.get(showId)?.some((party) => seatsFor(state, now, party)),
  );
  await Promise.all(
    due.map(([showId]) =>
      writer.submit({
        showIds: [showId],
        subject: 'show',
        actor: null,
        holdIds: offers.get(showId)?.map(({ id }) => id),
        decide: (locked) => ({
          result: null,
          events: isWaitlistClosed(locked.show, locked.now) ? closeWaitlist(locked) : [],
        }),
      }),
    ),
  );
}

/** Deletes a show's waitlist, and so its personal details, a month after the show. */
export async function forgetOldEntries({ db, clock, mailDirectory }: Services): Promise<void> {
  const show = { endsAt: { lt: addMinutes(clock.now(), -ENTRY_LIFE_MINUTES) } };
  const where = { show, stage: { not: 'WAITING' } } as const;
  if (mailDirectory !== null) {
    // An offer's mail goes with its hold's other mail.
    const entries = await db.waitlistEntry.findMany({ where: { show, stage: 'ENDED' } });
    await eraseMailFiles(mailDirectory, entries.map(offerIdOf));
  }
  await db.waitlistEntry.deleteMany({ where });
}
