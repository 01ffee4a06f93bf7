import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { createShow, grid, mutate } from '../support/fixtures.ts';
import { keyHolder } from '../support/keys.ts';
import {
  changeHold,
  confirmHold,
  holdBestSeats,
  holdSeats,
  releaseHold,
} from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';
import {
  closeRoom,
  crowdOf,
  FREE,
  join,
  leave,
  NOT_ADMITTED,
  openRoom,
  queueUp,
  round,
  standing,
} from './support.ts';

const ACTIVE = { status: 'ACTIVE' };
let usher;

beforeAll(async () => {
  usher = await startTestUsher();
});
afterAll(() => usher.stop());

describe('the gate', () => {
  it('refuses every way of getting a seat to one who has no turn, but not the till', async () => {
    const { showId } = await createShow(usher, { prices: FREE });
    const guest = await usher.guest();
    const earlier = await holdSeats(guest, showId, ['A1', 'A2']);
    await openRoom(usher.operator, showId, 0);
    await join(guest, showId);

    expect(await holdSeats(guest, showId, ['B1'])).toMatchObject(NOT_ADMITTED);
    expect(await holdBestSeats(guest, showId, 2)).toMatchObject(NOT_ADMITTED);
    expect(await changeHold(guest, earlier.id, { add: ['A3'] })).toMatchObject(NOT_ADMITTED);
    expect(await changeHold(guest, earlier.id, { remove: ['A2'] })).toMatchObject(ACTIVE);
    expect(await confirmHold(guest, earlier.id)).toMatchObject({ status: 'CONFIRMED' });
    expect(await holdSeats(usher.operator, showId, ['B1'])).toMatchObject(ACTIVE);
    expect(await standing(showId, usher.operator)).toEqual(['ADMITTED']);
  });

  it("queues each of a partner's customers by their reference", async () => {
    const { showId } = await queueUp(usher, { count: 0 });
    const partner = await keyHolder(usher, 'PARTNER');
    const [ann, bob] = [{ customerReference: 'ann' }, { customerReference: 'bob' }];
    expect(await join(partner, showId)).toMatchObject({ field: 'customerReference' });
    await join(partner, showId, ann);
    await join(partner, showId, bob);
    await round(usher, showId);

    expect(await join(partner, showId, bob)).toMatchObject({ status: 'WAITING', position: 1 });
    expect(await holdSeats(partner, showId, ['B1'], bob)).toMatchObject(NOT_ADMITTED);
    expect(await holdSeats(partner, showId, ['A1'], ann)).toMatchObject(ACTIVE);
  });
});

describe('a turn', () => {
  it('ends with a booking, and the customer can then join at the back', async () => {
    const { showId, guests } = await queueUp(usher);
    const [first] = guests;
    expect(await standing(showId, ...guests)).toEqual(['ADMITTED', 1, 2]);
    await confirmHold(first, (await holdSeats(first, showId, ['A1'])).id);
    expect(await holdSeats(first, showId, ['B1'])).toMatchObject(NOT_ADMITTED);
    expect(await join(first, showId)).toMatchObject({ status: 'WAITING' });
    await round(usher, showId);
    expect(await standing(showId, ...guests)).toEqual([2, 'ADMITTED', 1]);

    await openRoom(usher.operator, showId, 3);
    await round(usher, showId);
    expect(await holdSeats(first, showId, ['B1'])).toMatchObject(ACTIVE);
  });

  it('ends when its customer leaves, but not before their hold does', async () => {
    const { showId, guests } = await queueUp(usher, { count: 4 });
    const [first, second, third, fourth] = guests;
    const hold = await holdSeats(first, showId, ['A1']);
    expect(await leave(second, showId)).toMatchObject({ status: 'ENDED' });
    expect(await leave(first, showId)).toMatchObject({ status: 'ADMITTED' });
    await round(usher, showId);
    expect(await standing(showId, third, fourth)).toEqual([1, 2]);

    await releaseHold(first, hold.id);
    await round(usher, showId);
    expect(await leave(third, showId)).toMatchObject({ status: 'ENDED' });
    expect(await holdSeats(third, showId, ['A1'])).toMatchObject(NOT_ADMITTED);
    await round(usher, showId);
    expect(await standing(showId, fourth)).toEqual(['ADMITTED']);
  });

  it('runs out, leaving a hold to be finished and no way to start another', async () => {
    const { showId, guests } = await queueUp(usher, { count: 4, capacity: 2, turnSeconds: 30 });
    const [holder, idler, third, fourth] = guests;
    const hold = await holdSeats(holder, showId, ['A1']);
    usher.clock.advance({ seconds: 30 });
    expect(await holdSeats(idler, showId, ['B1'])).toMatchObject(NOT_ADMITTED);
    await round(usher, showId);

    expect(await standing(showId, holder, third, fourth)).toEqual(['ADMITTED', 'ADMITTED', 1]);
    expect(await holdSeats(holder, showId, ['B1'])).toMatchObject(NOT_ADMITTED);
    expect(await changeHold(holder, hold.id, { add: ['A2'] })).toMatchObject(ACTIVE);
  });

  it('ends after a minute of silence, unless its customer holds seats', async () => {
    const { showId, guests } = await queueUp(usher, { count: 5, capacity: 2 });
    const [holder, silent, asleep, awake, last] = guests;
    await holdSeats(holder, showId, ['A1']);
    usher.clock.advance({ seconds: 59 });
    await round(usher, showId);
    expect(await standing(showId, awake, last)).toEqual([2, 3]);

    usher.clock.advance({ seconds: 1 });
    await round(usher, showId);
    expect(await holdSeats(silent, showId, ['B1'])).toMatchObject(NOT_ADMITTED);
    // Passed over while silent, yet still ahead of those who came later.
    expect(await standing(showId, asleep)).toEqual([1]);
    expect(await standing(showId, holder, awake, last)).toEqual(['ADMITTED', 'ADMITTED', 2]);
  });

  it('is not given while there is no seat to choose', async () => {
    const { showId, guests } = await queueUp(usher, { count: 2, seats: grid(1, 2) });
    const hold = await holdSeats(guests[0], showId, ['A1', 'A2']);
    await openRoom(usher.operator, showId, 2);
    await round(usher, showId);
    expect(await join(guests[1], showId)).toMatchObject({ position: 1, soldOut: false });
    await releaseHold(guests[0], hold.id);
    await round(usher, showId);
    expect(await standing(showId, guests[1])).toEqual(['ADMITTED']);
  });
});

describe('the line', () => {
  it('shuffles those who came early, in secret, and puts later arrivals behind them', async () => {
    const salesOpenAt = new Date(usher.clock.now().getTime() + 30_000);
    const { showId, guests } = await queueUp(usher, { count: 20, show: { salesOpenAt } });
    expect(await standing(showId, ...guests)).toEqual(guests.map(() => 20));
    expect(await join(guests[0], showId)).toMatchObject({ salesOpenAt: salesOpenAt.toISOString() });

    await openRoom(usher.operator, showId, 0);
    usher.clock.set(salesOpenAt);
    for (const position of [21, 22]) {
      expect(await standing(showId, await usher.guest())).toEqual([position]);
    }
    const drawn = await standing(showId, ...guests);
    const inOrder = guests.map((_, i) => i + 1);
    expect(drawn).not.toEqual(inOrder);
    expect(drawn.toSorted((a, b) => a - b)).toEqual(inOrder);
  });

  it('estimates the wait from how long turns take', async () => {
    const { showId, guests } = await queueUp(usher, { count: 6, capacity: 2, turnSeconds: 200 });
    expect(await join(guests[5], showId)).toMatchObject({ position: 4, estimatedWaitSeconds: 200 });
    await leave(guests[0], showId);
    await round(usher, showId);
    expect(await join(guests[5], showId)).toMatchObject({ position: 3, estimatedWaitSeconds: 143 });
  });

  it('writes presence once in fifteen seconds, however often a customer asks', async () => {
    const { showId, guests } = await queueUp(usher, { count: 1, capacity: 0 });
    const joinedAt = usher.clock.now();
    async function seenAfter(seconds: number) {
      usher.clock.advance({ seconds });
      await join(guests[0], showId);
      return (await usher.services.db.queuePlace.findFirstOrThrow({ where: { showId } })).seenAt;
    }
    expect(await seenAfter(14)).toEqual(joinedAt);
    expect(await seenAfter(1)).toEqual(usher.clock.now());
  });
});

describe('running a room', () => {
  it('resizes it without throwing anybody out, and closes it for all', async () => {
    const { showId, guests } = await queueUp(usher, { count: 4, capacity: 2, turnSeconds: 90 });
    expect(await openRoom(usher.operator, showId, 1)).toEqual({ capacity: 1, turnSeconds: 90 });
    await round(usher, showId);
    expect(await crowdOf(usher, showId)).toEqual({ waiting: 2, admitted: 2 });
    await leave(guests[0], showId);
    await round(usher, showId);
    expect(await crowdOf(usher, showId)).toEqual({ waiting: 2, admitted: 1 });

    expect(await closeRoom(usher.operator, showId)).toEqual({ waitingRoom: null });
    expect(await holdSeats(guests[3], showId, ['A1'])).toMatchObject(ACTIVE);
    expect(await standing(showId, guests[2])).toEqual(['ADMITTED']);
    expect(await usher.services.db.queuePlace.count({ where: { showId } })).toBe(0);
  });

  it('refuses bad input, other cinemas, drafts and shows that are over', async () => {
    const { showId, guests } = await queueUp(usher, { count: 1 });
    const [guest] = guests;
    const draft = await createShow(usher, { show: { draft: true } });
    const stranger = await keyHolder(usher, 'MANAGER', [draft.cinemaId]);
    const FORBIDDEN = { code: 'FORBIDDEN' };

    expect(await openRoom(usher.operator, showId, -1)).toMatchObject({ field: 'capacity' });
    expect(await openRoom(usher.operator, 'no\0such', 1)).toMatchObject({ code: 'NOT_FOUND' });
    expect(await join(guest, 'no\0such')).toMatchObject({ code: 'NOT_FOUND' });
    expect(await join(guest, draft.showId)).toMatchObject({ code: 'NOT_FOUND' });
    await expect(join(usher.anonymous, showId)).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
    for (const client of [guest, stranger]) {
      await expect(openRoom(client, showId, 5)).rejects.toMatchObject(FORBIDDEN);
      await expect(closeRoom(client, showId)).rejects.toMatchObject(FORBIDDEN);
      await expect(crowdOf({ operator: client }, showId)).rejects.toMatchObject(FORBIDDEN);
    }

    await mutate(usher.operator, 'cancelShow', { showId });
    expect(await join(guest, showId)).toMatchObject({ code: 'SALES_CLOSED' });
    expect(await openRoom(usher.operator, showId, 1)).toMatchObject({ code: 'SHOW_CANCELED' });
  });
});
