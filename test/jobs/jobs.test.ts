import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { OPERATOR } from '../../src/domain/caller.ts';
import { jobFor } from '../../src/features/jobs/job.ts';
import { holdSeats } from '../../src/features/sales/holds.ts';
import { Writer } from '../../src/features/writer/writer.ts';
import { createShow } from '../support/fixtures.ts';
import { finishJobs, hurryJobs } from '../support/jobs.ts';
import { startTestUsher, type TestUsher } from '../support/usher.ts';

let usher: TestUsher;
const stops: (() => Promise<void>)[] = [];
beforeAll(async () => {
  usher = await startTestUsher();
});
afterAll(async () => {
  await Promise.all(stops.map((stop) => stop()));
  await usher.stop();
});

async function work(name: string, handle) {
  const queue = { name, concurrency: 2, retryLimit: 2, retryDelaySeconds: 60, timeLimitSeconds: 9 };
  const { db, jobs } = usher.services;
  const stop = await jobs.work(queue, handle);
  stops.push(stop);
  async function send(...data: object[]) {
    const batch = data.map((item) => jobFor(queue, item));
    await jobs.enqueue(db, batch);
    jobs.wake(batch);
  }
  return { queue, send, stop };
}

test('a job exists only if its transaction commits', async () => {
  const seen: object[] = [];
  const { queue, send } = await work('commit', async (data) => seen.push(data));
  const rolledBack = usher.services.db.$transaction(async (tx) => {
    await usher.services.jobs.enqueue(tx, [jobFor(queue, { n: 1 })]);
    throw new Error('No');
  });
  await expect(rolledBack).rejects.toThrow('No');
  await send({ n: 2 });
  await finishJobs(usher);
  expect(seen).toEqual([{ n: 2 }]);
});

test('a failing job waits before each retry, knows its last, and repeats no other', async () => {
  const seen: string[] = [];
  const { send } = await work('retry', async ({ name }, { number, isLast }) => {
    seen.push(`${name} ${number}${isLast ? ' last' : ''}`);
    if (name === 'bad') throw new Error('No');
  });
  await send({ name: 'bad' }, { name: 'good' });
  await finishJobs(usher);
  expect(seen.toSorted()).toEqual(['bad 1', 'good 1']);
  for (let i = 0; i < 3; i++) await hurryJobs(usher);
  expect(seen.slice(2)).toEqual(['bad 2', 'bad 3 last']);
});

test('a runner goes on after a fetch that throws', async () => {
  const seen: object[] = [];
  const { boss } = usher.services.jobs;
  const fetch = boss.fetch;
  let hasThrown = false;
  const spy = vi.spyOn(boss, 'fetch').mockImplementation((name, options) => {
    if (name !== 'fetch' || hasThrown) return fetch(name, options);
    hasThrown = true;
    return Promise.reject(new Error('Connection lost'));
  });
  const { send } = await work('fetch', async (data) => seen.push(data));
  await send({ n: 1 });
  await finishJobs(usher);
  spy.mockRestore();
  expect(seen).toEqual([{ n: 1 }]);
  expect(usher.logs).toContainEqual(expect.objectContaining({ level: 'warn', queue: 'fetch' }));
});

test('a stop waits for the jobs that are running, and starts no more', async () => {
  const finishers: (() => void)[] = [];
  const { send, stop } = await work('stop', () => new Promise<void>((end) => finishers.push(end)));
  await send({}, {}, {});
  await expect.poll(() => finishers.length).toBe(2);
  const stopped = stop();
  for (const finish of finishers) finish();
  await stopped;
  const left = await usher.services.db.$queryRaw<{ state: string }[]>`
    DELETE FROM pgboss.job WHERE name = 'stop' RETURNING state::text`;
  expect(left.map(({ state }) => state).sort()).toEqual(['completed', 'completed', 'created']);
});

test("the writer's events become jobs", async () => {
  const seen: object[] = [];
  const { queue } = await work('follow', async (data) => seen.push(data));
  const writer = new Writer(usher.services, [
    (events) =>
      events.flatMap((it) => (it.kind === 'hold' ? jobFor(queue, { id: it.hold.id }) : [])),
  ]);
  const { showId } = await createShow(usher);
  const hold = await holdSeats({ ...usher.services, writer }, OPERATOR, { showId, seats: ['A1'] });
  await finishJobs(usher);
  expect(seen).toEqual([{ id: hold.id }]);
});
