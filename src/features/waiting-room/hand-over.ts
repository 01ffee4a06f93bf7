import type { Transaction } from '../../db/database.ts';
import type { QueuePlace } from '../../db/generated/client.ts';
import { newId } from '../../domain/ids.ts';
import type { Turns } from '../../domain/waiting-room/room.ts';
import type { LockShows } from '../writer/edit-shows.ts';

/** Gives one customer's places and turns to another, who keeps the better of two in one show. */
export async function handOverPlaces(
  tx: Transaction,
  lock: LockShows,
  from: string,
  to: string,
): Promise<void> {
  const rooms = await tx.waitingRoom.findMany({ select: { showId: true } });
  const places = await tx.queuePlace.findMany({
    where: { showId: { in: rooms.map((room) => room.showId) }, customerId: { in: [from, to] } },
  });
  const given = places.filter((place) => place.customerId === from);
  await lock(given.map((place) => place.showId));

  for (const place of given) {
    const { showId } = place;
    const room = await tx.waitingRoom.findUniqueOrThrow({ where: { showId } });
    const { [from]: turn, ...turns } = room.turns as Turns;
    const own = places.find((other) => other.showId === showId && other.customerId === to);
    const keepsOwn = !turn && own !== undefined && (to in turns || isAhead(own, place));

    await tx.queuePlace.deleteMany({ where: { showId, customerId: keepsOwn ? from : to } });
    await tx.queuePlace.updateMany({
      where: { showId, customerId: from },
      data: { customerId: to },
    });
    // The revision changes even with no turn, or a round under way might admit the old customer id.
    await tx.waitingRoom.update({
      where: { showId },
      data: { turns: turn ? { ...turns, [to]: turn } : turns, revision: newId() },
    });
  }
}

function isAhead(place: QueuePlace, other: QueuePlace): boolean {
  return place.lot === other.lot ? place.number < other.number : place.lot < other.lot;
}
