import pg from 'pg';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { unchanged } from '../../src/domain/writer/decision.ts';
import { openSocket } from '../live/raw-socket.ts';
import { createShow } from '../support/fixtures.ts';
import { sql } from '../support/postgres.ts';
import { holdSeats, takenSeats } from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';

const usher = await startTestUsher();
afterAll(usher.stop);
const { showId } = await createShow(usher);
const authorization = `Bearer ${usher.operator.token}`;
const SEARCH = '{ bookings(filter: { search: "smith" }) { nodes { id } } }';

/** Makes each search slow, and nothing else: it waits at a lock that no other statement meets. */
async function slowSearches() {
  const client = new pg.Client(usher.databaseUrl);
  await client.connect();
  await client.query('SELECT pg_advisory_lock(1)');
  const { services } = usher;
  const { runSearch } = services;
  services.runSearch = (read, hasCallerGone) =>
    runSearch(async (db) => {
      await db.$executeRaw`SELECT pg_advisory_xact_lock_shared(1)`;
      return read(db);
    }, hasCallerGone);
  onTestFinished(async () => {
    services.runSearch = runSearch;
    await client.end();
  });
  return () => client.query('SELECT pg_advisory_unlock(1)');
}

async function waitingCount() {
  const waiting = `SELECT FROM pg_stat_activity
                   WHERE datname = current_database() AND wait_event = 'advisory'`;
  return (await sql(usher.databaseUrl, waiting)).length;
}

test('customers hold seats and read maps while twenty slow searches wait their turn', async () => {
  const finish = await slowSearches();
  const searches = Array.from({ length: 20 }, () => usher.operator.request(SEARCH));
  await expect.poll(waitingCount).toBe(3);

  const guest = await usher.guest();
  expect(await holdSeats(guest, showId, ['A1'])).toMatchObject({ status: 'ACTIVE' });
  expect(await takenSeats(guest, showId)).toEqual({ A1: 'HELD' });
  expect(await waitingCount()).toBe(3);

  await finish();
  expect(await Promise.all(searches)).toEqual(Array(20).fill({ bookings: { nodes: [] } }));
});

test('the writer works while other reads have every connection that they can get', async () => {
  const finish = await slowSearches();
  const { db, writer } = usher.services;
  const reads = Promise.allSettled(
    Array.from({ length: 20 }, () => db.$executeRaw`SELECT pg_advisory_xact_lock_shared(1)`),
  );
  await expect.poll(waitingCount).toBeGreaterThanOrEqual(7);

  const command = { showIds: [showId], subject: 'show', actor: null };
  expect(await writer.submit({ ...command, decide: () => unchanged('done') })).toBe('done');

  await finish();
  await reads;
});

const CALLERS = {
  async 'ends its HTTP request'() {
    const caller = new AbortController();
    const headers = { authorization, 'content-type': 'application/json' };
    const body = JSON.stringify({ query: SEARCH });
    fetch(`${usher.url}/graphql`, { method: 'POST', headers, body, signal: caller.signal }).catch(
      () => undefined,
    );
    return () => caller.abort();
  },
  async 'closes its socket'() {
    const client = await (await openSocket(usher.url)).init({ authorization });
    client.start('1', SEARCH);
    return () => client.socket.terminate();
  },
  async 'ends the operation on its socket'() {
    const client = await (await openSocket(usher.url)).init({ authorization });
    client.start('1', SEARCH);
    return () => client.send({ id: '1', type: 'complete' });
  },
};

test.each(Object.keys(CALLERS))('a search stops when its caller %s, and no other', async (way) => {
  const finish = await slowSearches();
  const patient = usher.operator.request(SEARCH);
  const leave = await CALLERS[way]();
  await expect.poll(waitingCount).toBe(2);

  leave();

  await expect.poll(waitingCount).toBe(1);
  await finish();
  expect(await patient).toEqual({ bookings: { nodes: [] } });
  expect(usher.logs.filter(({ level }) => level === 'error')).toEqual([]);
});
