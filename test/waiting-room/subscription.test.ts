import { afterAll, beforeAll, expect, it } from 'vitest';
import { grid } from '../support/fixtures.ts';
import { confirmHold, holdSeats } from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';
import { closeRoom, crowdOf, leave, queueUp, round, watchPlace } from './support.ts';

let usher;

beforeAll(async () => {
  usher = await startTestUsher();
});
afterAll(() => usher.stop());

it.each(['ws', 'sse'])('follows a place from the line to a booking over %s', async (transport) => {
  const { showId, guests } = await queueUp(usher);
  const watcher = watchPlace(usher.url, guests[2], showId, transport);
  await watcher.sees({ status: 'WAITING', position: 2 });
  await leave(guests[1], showId);
  await watcher.sees({ position: 1 });
  await leave(guests[0], showId);
  await watcher.sees({ status: 'ADMITTED', position: null, turnEndsAt: expect.any(String) });
  await confirmHold(guests[2], (await holdSeats(guests[2], showId, ['A1'])).id);
  await watcher.reaches({ place: { status: 'ENDED' }, completed: true, updates: 4 });
});

it('keeps its customer present, until it is closed', async () => {
  const { showId, guests } = await queueUp(usher);
  const watchers = guests.slice(0, 2).map((guest) => watchPlace(usher.url, guest, showId));
  for (const watcher of watchers) await watcher.reaches({ updates: 1 });
  async function crowdAfterAMinute() {
    for (let step = 0; step < 3; step++) {
      usher.clock.advance({ seconds: 20 });
      await usher.services.waitingLines.updateWatchers();
    }
    await round(usher, showId);
    return crowdOf(usher, showId);
  }
  expect(await crowdAfterAMinute()).toEqual({ admitted: 1, waiting: 1 });
  await watchers[0].close();
  await expect.poll(crowdAfterAMinute).toEqual({ admitted: 1, waiting: 0 });
  await watchers[1].sees({ status: 'ADMITTED' });
});

it('tells the back of a long line of a sell-out, and of the closing, before its update is due', async () => {
  const { showId, guests } = await queueUp(usher, { count: 2, seats: grid(1, 2) });
  const ahead = { showId, lot: 0, seenAt: usher.clock.now() };
  await usher.services.db.queuePlace.createMany({
    data: Array.from({ length: 3000 }, (_, n) => ({ ...ahead, customerId: `guest:${n}` })),
  });
  const watcher = watchPlace(usher.url, guests[1], showId);
  await watcher.sees({ position: 3001, soldOut: false });
  await confirmHold(guests[0], (await holdSeats(guests[0], showId, ['A1', 'A2'])).id);
  await watcher.sees({ status: 'WAITING', soldOut: true, estimatedWaitSeconds: null });
  await closeRoom(usher.operator, showId);
  await watcher.reaches({ place: { status: 'ADMITTED' }, completed: true });
});

it('does not join, and refuses an unknown show, staff and the anonymous', async () => {
  const { showId, guests } = await queueUp(usher, { count: 1 });
  const watch = (client, id = showId) => watchPlace(usher.url, client, id);
  await watch(await usher.guest()).reaches({ place: { status: 'ENDED' }, completed: true });
  await watch(guests[0], 'unknown').reaches({ error: { code: 'NOT_FOUND' } });
  await watch(usher.operator).reaches({ error: { code: 'FORBIDDEN' } });
  await watch(usher.anonymous).reaches({ error: { code: 'UNAUTHENTICATED' } });
});
