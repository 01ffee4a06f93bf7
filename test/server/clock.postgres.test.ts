import { pino } from 'pino';
import { expect, onTestFinished, test, vi } from 'vitest';
import { DatabaseClock } from '../../src/db/database-clock.ts';
import { TestClock } from '../support/clock.ts';
import { createShow } from '../support/fixtures.ts';
import { holdSeats, readHold, takenSeats } from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';
import { join, queueUp, round, standing } from '../waiting-room/support.ts';

const DAY_MS = 86_400_000;

async function startNode(options) {
  const node = await startTestUsher(options);
  onTestFinished(node.stop);
  return node;
}

test.each([2, -2])('a machine that is out by %i days says so, and harms nobody', async (days) => {
  const right = await startNode({});
  const { showId } = await createShow(right);
  const [ann, bob] = [await right.guest(), await right.guest()];
  const first = await holdSeats(ann, showId, ['A1']);

  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + days * DAY_MS, shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  const wrong = await startNode({ databaseUrl: right.databaseUrl, clock: null });
  const second = await holdSeats(wrong.client(bob.token), showId, ['B1']);
  const cleo = await wrong.guest();

  const apartMs = Date.parse(second.expiresAt) - Date.parse(first.expiresAt);
  expect(Math.abs(apartMs)).toBeLessThan(60_000);
  expect(await readHold(wrong.client(ann.token), first.id)).toMatchObject({ status: 'ACTIVE' });
  expect(await takenSeats(cleo, showId)).toEqual({ A1: 'HELD', B1: 'HELD' });
  expect(await holdSeats(right.client(cleo.token), showId, ['C1'])).toHaveProperty('id');
  const warnings = wrong.logs.filter((line) => 'aheadSeconds' in line);
  expect(warnings.map((line) => Math.round(line.aheadSeconds / 86_400))).toEqual([days]);
});

test('a show that a wrong clock pushed into the future sells again, and strands no seat', async () => {
  const wrong = await startNode({});
  const clock = new TestClock(wrong.clock.now());
  const startsAt = new Date(clock.now().getTime() + 3 * DAY_MS);
  const { showId } = await createShow(wrong, { startsAt });
  wrong.clock.advance({ days: 2 });
  const pushed = await holdSeats(await wrong.guest(), showId, ['A1']);
  await wrong.stop();

  const right = await startNode({ databaseUrl: wrong.databaseUrl, clock });
  const ann = await right.guest();
  const { expiresAt } = await holdSeats(ann, showId, ['B1']);

  expect(Date.parse(expiresAt)).toBe(Date.parse(pushed.expiresAt) - 2 * DAY_MS);
  await expect.poll(() => readHold(right.operator, pushed.id)).toMatchObject({ expiresAt });
  clock.set(expiresAt);
  expect(await takenSeats(ann, showId)).toEqual({});
});

test('a waiting room that a wrong clock pushed into the future moves again', async () => {
  const wrong = await startNode({});
  const clock = new TestClock(wrong.clock.now());
  wrong.clock.advance({ days: 2 });
  const { showId, guests } = await queueUp(wrong, { count: 3, capacity: 1, turnSeconds: 600 });
  await wrong.stop();

  const right = await startNode({ databaseUrl: wrong.databaseUrl, clock });
  const [first, , third] = guests.map(({ token }) => right.client(token));
  await round(right, showId);
  const { turnEndsAt } = await join(first, showId);
  expect(Date.parse(turnEndsAt)).toBe(clock.now().getTime() + 600_000);
  const misdated = { where: { seenAt: { gt: clock.now() } } };
  await expect.poll(() => right.services.db.queuePlace.count(misdated)).toBe(0);

  // The second customer has gone silent, and is passed over.
  clock.set(turnEndsAt);
  await join(third, showId);
  await round(right, showId);
  expect(await standing(showId, third)).toEqual(['ADMITTED']);
});

test('the clock ignores a slow answer, and follows a database whose time is set', () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const reading = (timeMs: number, tookMs: number) => {
    const askedAtMs = performance.now();
    vi.advanceTimersByTime(tookMs);
    return { time: new Date(timeMs), askedAtMs, answeredAtMs: performance.now() };
  };
  const clock = new DatabaseClock(reading(50_000, 0), pino({ level: 'silent' }));

  clock.correct(reading(50_100, 4000));
  expect(clock.now().getTime()).toBe(54_000);
  clock.correct(reading(90_000, 0));
  expect(clock.now().getTime()).toBe(90_000);
  clock.correct(reading(10_000, 0));
  expect(clock.now().getTime()).toBe(10_001);
});
