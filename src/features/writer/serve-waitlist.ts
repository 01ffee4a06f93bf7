import type { Transaction } from '../../db/database.ts';
import { seatStatus } from '../../domain/show-state.ts';
import type { WaitlistEntry } from '../../domain/waitlist/entry.ts';
import { closeWaitlist, isWaitlistClosed, nextOffer } from '../../domain/waitlist/offers.ts';
import type { WriterEvent } from '../../domain/writer/events.ts';
import { selectFirstInLine } from '../waitlist/sql/select-waiting.ts';
import type { Command } from './command.ts';
import type { OpenShow } from './open-show.ts';

/** Loads the waitlist entries that these commands name. */
export async function loadNamedEntries(
  tx: Transaction,
  shows: ReadonlyMap<string, OpenShow>,
  commands: readonly Command<unknown>[],
): Promise<void> {
  const named = commands.flatMap(({ waitlistEntries, showIds }) =>
    waitlistEntries ? { ...waitlistEntries, showId: { in: [...showIds] } } : [],
  );
  if (named.length === 0) return;
  for (const entry of await tx.waitlistEntry.findMany({ where: { OR: named } })) {
    shows.get(entry.showId)?.waitlist.set(entry.id, entry);
  }
}

/** A waitlist is served when its show is opened, and again whenever seats come free. */
export function mustServeWaitlist({ waitlistLength, recorded, servedAfter }: OpenShow): boolean {
  if (waitlistLength === 0) return false;
  return servedAfter === null || recorded.slice(servedAfter).some(({ event }) => isNews(event));
}

function isNews(event: WriterEvent): boolean {
  if (event.kind === 'claim') return event.claim === null;
  if (event.kind === 'block') return event.reason === null;
  return event.kind === 'showCanceled';
}

/** Offers a show's free seats to those who wait, or ends their waiting once sales have closed. */
export async function serveWaitlist(tx: Transaction, show: OpenShow): Promise<void> {
  const apply = (events: readonly WriterEvent[]): void => {
    for (const event of events) show.apply(event, { actor: null });
  };
  if (isWaitlistClosed(show.show, show.now)) {
    const where = { showId: show.show.id, stage: 'WAITING' } as const;
    keepNew(show, await tx.waitlistEntry.findMany({ where }));
    apply(closeWaitlist(show));
  } else {
    await loadFirstInLine(tx, show);
    for (let events = nextOffer(show); events.length > 0; events = nextOffer(show)) {
      apply(events);
      // A party that dropped out took no seats, so one more of its kind may now be reached.
      if (!events.some(({ kind }) => kind === 'hold')) await loadFirstInLine(tx, show);
    }
  }
  show.servedAfter = show.recorded.length;
}

async function loadFirstInLine(tx: Transaction, show: OpenShow): Promise<void> {
  const seats = show.layout.seats.filter(
    (seat) => seatStatus(show, seat, show.now) === 'AVAILABLE',
  );
  if (seats.length === 0) return;
  const wheelchairSpaces = seats.filter(({ access }) => access === 'WHEELCHAIR').length;
  const free = { seats: seats.length, wheelchairSpaces };
  keepNew(show, await selectFirstInLine(tx, show.show.id, free, [...show.waitlist.keys()]));
}

/** An entry that the batch has already may have changed since it was stored. */
function keepNew({ waitlist }: OpenShow, entries: readonly WaitlistEntry[]): void {
  for (const entry of entries) if (!waitlist.has(entry.id)) waitlist.set(entry.id, entry);
}
