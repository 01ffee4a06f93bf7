import { addMinutes, addSeconds } from '../../domain/clock.ts';
import { newId } from '../../domain/ids.ts';
import { latestCredibleTime } from '../../domain/show-state.ts';
import { admit, isAdmitting } from '../../domain/waiting-room/admit.ts';
import type { Outlook } from '../../domain/waiting-room/outlook.ts';
import { SILENCE_SECONDS } from '../../domain/waiting-room/room.ts';
import { isMisdated } from '../../domain/waiting-room/turns.ts';
import { allOf, repeat, type Stop } from '../common/repeat.ts';
import type { Services } from '../services.ts';
import { markPresent } from './sql/mark-present.ts';
import { removePlaces } from './sql/remove-places.ts';
import { selectBusyRooms } from './sql/select-busy-rooms.ts';
import { selectNext } from './sql/select-line.ts';

const ROUND_PAUSE_MS = 250;
const UPDATE_PAUSE_MS = 500;
const FORGET_PAUSE_MS = 60_000;
/** How long a silent customer's place is kept, in case they come back. */
const PLACE_LIFE_MINUTES = 30;

/** Every node admits customers in every waiting room, so no leader is needed. */
export function startWaitingRooms(services: Services): Stop {
  const { db, clock, log, waitingLines } = services;
  const underWay = new Map<string, Promise<unknown>>();
  let listeningSince = clock.now();

  /**
   * Rounds are not awaited, so that a show that is locked elsewhere does not hold up the others.
   */
  async function startRounds(): Promise<void> {
    const rooms = await selectBusyRooms(db).catch((error: unknown) => {
      listeningSince = clock.now();
      throw error;
    });
    for (const { showId } of rooms.filter((room) => !underWay.has(room.showId))) {
      const round = runRound(services, showId, listeningSince)
        .catch((err: unknown) => log.warn({ err, showId }, 'Could not admit customers'))
        .finally(() => underWay.delete(showId));
      underWay.set(showId, round);
    }
  }

  const stop = allOf([
    repeat('Admitting customers', ROUND_PAUSE_MS, log, startRounds),
    repeat('Updating places', UPDATE_PAUSE_MS, log, () => waitingLines.updateWatchers()),
    repeat('Forgetting old places', FORGET_PAUSE_MS, log, () => forgetOldPlaces(services)),
  ]);
  return async () => {
    await stop();
    await Promise.all(underWay.values());
  };
}

/**
 * Reads the line without the show's lock, and goes to the writer only if there is something to do.
 * A place is deleted before its turn is, so that if a node stops halfway, nobody gets a second turn
 * for it.
 */
export async function runRound(
  services: Services,
  showId: string,
  listeningSince: Date,
): Promise<void> {
  const { db, waitingLines, writer } = services;
  const outlook = await waitingLines.outlookOf(showId);
  const room = outlook?.state.waitingRoom;
  if (!outlook || !room) return;
  const { state, now, holderIds, spent } = outlook;

  if (holderIds.size > 0) await markPresent(db, showId, [...holderIds], now);
  const over = [...spent, ...(await silentShoppers(services, outlook, listeningSince))];
  await removePlaces(db, showId, over);

  const free = room.capacity - Object.keys(room.turns).length + over.length;
  const next = free > 0 && isAdmitting(state, now) ? await selectNext(db, room, free, now) : [];
  const hasMisdated = Object.values(room.turns).some((turn) => isMisdated(turn, now));
  if (over.length === 0 && next.length === 0 && !hasMisdated) return;

  const gone = over.map(([customerId]) => customerId);
  const round = { seenRevision: room.revision, revision: newId(), gone, next };
  await writer.submit({
    showIds: [showId],
    subject: 'show',
    actor: null,
    decide: (locked) => admit(locked, round),
  });
}

async function silentShoppers(
  { db }: Services,
  { state, now, shoppers, holderIds }: Outlook,
  listeningSince: Date,
): Promise<Outlook['shoppers']> {
  const silentSince = addSeconds(now, -SILENCE_SECONDS);
  // Just after a start or an outage, customers may seem silent only because Usher was not there.
  if (listeningSince > silentSince) return new Map();
  const silent = new Map([...shoppers].filter(([customerId]) => !holderIds.has(customerId)));
  if (silent.size === 0) return silent;

  const present = await db.queuePlace.findMany({
    where: {
      showId: state.show.id,
      customerId: { in: [...silent.keys()] },
      seenAt: { gt: silentSince },
    },
    select: { customerId: true },
  });
  for (const { customerId } of present) silent.delete(customerId);
  return silent;
}

async function forgetOldPlaces({ db, clock }: Services): Promise<void> {
  const now = clock.now();
  // A customer last seen by a wrong clock would count as present until that time came.
  await db.queuePlace.updateMany({
    where: { seenAt: { gt: latestCredibleTime(now) } },
    data: { seenAt: now },
  });
  const oldest = addMinutes(now, -PLACE_LIFE_MINUTES);
  await db.queuePlace.deleteMany({ where: { seenAt: { lt: oldest } } });
}
