import { z } from 'zod';
import type { Transaction } from '../../db/database.ts';
import type { Show } from '../../db/generated/client.ts';
import { authorize, type Caller, type SignedIn } from '../../domain/caller.ts';
import { newId } from '../../domain/ids.ts';
import { parseInput, wholeNumber } from '../../domain/input.ts';
import { notFound, Refusal } from '../../domain/refusal.ts';
import { showCanceled } from '../../domain/show.ts';
import type { WaitingRoom } from '../../domain/waiting-room/room.ts';
import { anyId, optional } from '../common/fields.ts';
import { editShows } from '../writer/edit-shows.ts';
import type { Services } from '../services.ts';
import { selectPositions } from './sql/select-line.ts';

export const DEFAULT_TURN_SECONDS = 600;
/**
 * Capacity is limited because every turn is part of the show's state, which each node loads whole.
 */
export const MAX_CAPACITY = 10_000;

const SETTINGS = { showId: true, capacity: true, turnSeconds: true } as const;

export type RoomSettings = Pick<WaitingRoom, keyof typeof SETTINGS>;

const closeInput = z.object({ showId: anyId });
const openInput = closeInput.extend({
  capacity: wholeNumber(0, MAX_CAPACITY),
  turnSeconds: optional(wholeNumber(1, 3600)),
});

/** Opens a show's waiting room, or resizes an open one. Nobody loses a place or a turn by that. */
export async function openWaitingRoom(
  services: Services,
  caller: Caller,
  given: z.input<typeof openInput>,
): Promise<RoomSettings | Refusal> {
  const actor = authorize(caller, 'manage');
  const input = parseInput(openInput, given);
  if (input instanceof Refusal) return input;
  const { showId, capacity, turnSeconds = DEFAULT_TURN_SECONDS } = input;

  return editShows(services, async (tx, lock) => {
    await lock([showId]);
    const show = await managedShow(tx, actor, showId);
    if (show instanceof Refusal) return show;
    if (show.status === 'CANCELED') return showCanceled();
    const meanTurnSeconds = turnSeconds / 2;
    return tx.waitingRoom.upsert({
      where: { showId },
      create: { showId, capacity, turnSeconds, meanTurnSeconds, turns: {}, revision: newId() },
      update: { capacity, turnSeconds: input.turnSeconds },
      select: SETTINGS,
    });
  });
}

export async function closeWaitingRoom(
  services: Services,
  caller: Caller,
  given: z.input<typeof closeInput>,
): Promise<Show | Refusal> {
  const actor = authorize(caller, 'manage');
  const input = parseInput(closeInput, given);
  if (input instanceof Refusal) return input;
  const { showId } = input;

  const closed = await editShows(services, async (tx, lock) => {
    await lock([showId]);
    const show = await managedShow(tx, actor, showId);
    if (!(show instanceof Refusal)) await tx.waitingRoom.deleteMany({ where: { showId } });
    return show;
  });
  // Places are deleted outside the lock, where a crowd's presence marks would keep forcing retries.
  if (!(closed instanceof Refusal)) await services.db.queuePlace.deleteMany({ where: { showId } });
  return closed;
}

async function managedShow(tx: Transaction, actor: SignedIn, id: string): Promise<Show | Refusal> {
  const show = await tx.show.findUnique({ where: { id } });
  if (show) authorize(actor, 'manage', show.cinemaId);
  return show ?? notFound('show');
}

export async function findWaitingRooms(
  { db }: Services,
  showIds: string[],
): Promise<Map<string, RoomSettings>> {
  const rooms = await db.waitingRoom.findMany({
    where: { showId: { in: showIds } },
    select: SETTINGS,
  });
  return new Map(rooms.map((room) => [room.showId, room]));
}

/** How many are waiting and admitted. Only staff may ask, because it counts the whole line. */
export async function countCrowd(
  { db, waitingLines }: Services,
  caller: Caller,
  showId: string,
): Promise<{ waiting: number; admitted: number } | null> {
  authorize(caller, 'sell');
  const outlook = await waitingLines.outlookOf(showId);
  if (!outlook?.state.waitingRoom) return null;
  authorize(caller, 'sell', outlook.state.show.cinemaId);
  const { length } = await selectPositions(db, outlook.state.waitingRoom, [], outlook.now);
  return { waiting: length, admitted: outlook.shoppers.size };
}
