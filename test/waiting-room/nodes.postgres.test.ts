import pg from 'pg';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { newId } from '../../src/domain/ids.ts';
import { admit } from '../../src/domain/waiting-room/admit.ts';
import { startWaitingRooms } from '../../src/features/waiting-room/rounds.ts';
import { grid } from '../support/fixtures.ts';
import { confirmHold, holdSeats } from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';
import {
  crowdOf,
  join,
  leave,
  NOT_ADMITTED,
  openRoom,
  queueUp,
  round,
  standing,
  watchPlace,
} from './support.ts';

let one, two;

const anotherNode = () => startTestUsher({ databaseUrl: one.databaseUrl, clock: one.clock });

beforeAll(async () => {
  one = await startTestUsher();
  two = await anotherNode();
});
afterAll(() => Promise.all([one.stop(), two.stop()]));

it('admits a crowd in order, once each and within the capacity, while two nodes race', async () => {
  const { showId } = await queueUp(one, { count: 0, capacity: 0, seats: grid(60, 1) });
  const guests = await Promise.all(Array.from({ length: 60 }, () => one.guest()));
  const twins = guests.map((guest) => two.client(guest.token));
  await Promise.all([standing(showId, ...guests), standing(showId, ...twins.toReversed())]);
  const positions = await standing(showId, ...guests);
  expect(await standing(showId, ...twins)).toEqual(positions);

  await openRoom(one.operator, showId, 12);
  const seats = grid(60, 1).map(({ row }) => `${row}1`);
  for (let served = 0; served < 60; served += 12) {
    await Promise.all([one, two, one, two].map((node) => round(node, showId)));
    const holds = await Promise.all(
      guests.map((guest, i) => holdSeats(i % 2 ? guest : twins[i], showId, [seats[i]])),
    );
    expect(holds.map((hold) => hold.code ?? hold.status)).toEqual(
      positions.map((at) => (at > served && at <= served + 12 ? 'ACTIVE' : 'NOT_ADMITTED')),
    );
    await Promise.all(holds.map((hold, i) => hold.id && confirmHold(twins[i], hold.id)));
  }
  expect(await crowdOf(two, showId)).toEqual({ waiting: 0, admitted: 0 });
});

it('ignores a round that read the line before another node changed the room', async () => {
  const { showId, guests } = await queueUp(one, { count: 1, capacity: 0 });
  const { db, showStates, writer } = two.services;
  const { customerId, number } = await db.queuePlace.findFirstOrThrow({ where: { showId } });
  const seenRevision = (await showStates.current([showId])).get(showId).waitingRoom.revision;
  const late = {
    seenRevision,
    revision: newId(),
    gone: [],
    next: [{ customerId, number: Number(number) }],
  };

  await openRoom(one.operator, showId, 1);
  await round(one, showId);
  await leave(guests[0], showId);
  await round(one, showId);
  const events = await writer.submit({
    showIds: [showId],
    subject: 'show',
    actor: null,
    decide: (sales) => ({ result: admit(sales, late).events, events: [] }),
  });
  expect(events).toEqual([]);
});

it('lets customers join, ask and leave while the show is locked', async () => {
  const { showId, guests } = await queueUp(one);
  const locker = new pg.Client(one.databaseUrl);
  await locker.connect();
  onTestFinished(() => locker.end());
  await locker.query('BEGIN');
  await locker.query('SELECT FROM "ShowVersion" WHERE "showId" = $1 FOR UPDATE', [showId]);
  await locker.query('UPDATE "WaitingRoom" SET capacity = 1 WHERE "showId" = $1', [showId]);

  expect(await join(await two.guest(), showId)).toMatchObject({ position: 3 });
  expect(await leave(guests[1], showId)).toMatchObject({ status: 'ENDED' });
  expect(await standing(showId, guests[0], guests[2])).toEqual(['ADMITTED', 1]);
});

it('keeps a place when its node goes, and tells a watcher on another of its turn', async () => {
  const { showId, guests } = await queueUp(one, { count: 2 });
  const brief = await anotherNode();
  const guest = await brief.guest();
  await join(guest, showId);
  await watchPlace(brief.url, guest, showId).sees({ position: 2 });
  await brief.stop();

  const watcher = watchPlace(two.url, guest, showId);
  await watcher.sees({ position: 2 });
  expect(await holdSeats(two.client(guest.token), showId, ['A1'])).toMatchObject(NOT_ADMITTED);
  for (const ahead of guests.toReversed()) await leave(ahead, showId);
  await watcher.sees({ status: 'ADMITTED' });
  expect(await holdSeats(two.client(guest.token), showId, ['A1'])).toMatchObject({
    status: 'ACTIVE',
  });
});

it('keeps turns and order through a time when no node was running', async () => {
  const before = await startTestUsher();
  const { showId, guests } = await queueUp(before);
  await before.stop();
  before.clock.advance({ minutes: 5 });

  const after = await startTestUsher({ databaseUrl: before.databaseUrl, clock: before.clock });
  onTestFinished(after.stop);
  // Stopping waits for the first rounds, which find that nobody has been heard from.
  await startWaitingRooms(after.services)();
  const clients = guests.map((guest) => after.client(guest.token));
  await standing(showId, ...clients.toReversed());
  expect(await standing(showId, ...clients)).toEqual(['ADMITTED', 1, 2]);
});
