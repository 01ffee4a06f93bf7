import { writeFile } from 'node:fs/promises';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { isOutage } from '../../src/db/errors.ts';
import { createAuthority } from '../support/authority.ts';
import { createShow } from '../support/fixtures.ts';
import { createDatabaseOn, sql, startPostgres } from '../support/postgres.ts';
import { startDatabaseProxy } from '../support/proxy.ts';
import { holdSeats, takenSeats } from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';

const [authority, stranger] = await Promise.all([
  createAuthority('host'),
  createAuthority('other'),
]);
const postgres = await startPostgres({
  'server.crt': authority.server.cert,
  'server.key': authority.server.key,
  'postgresql.auto.conf': 'ssl = on',
  'pg_hba.conf': 'hostssl all all 127.0.0.1/32 md5',
});
afterAll(postgres.stop);

// Hosts hand out bundles, in which the authority that matters need not come first.
await writeFile(authority.path, stranger.pem + authority.pem);
const trusting = `?sslmode=verify-full&sslrootcert=${authority.path}`;
const databaseUrl = await createDatabaseOn(postgres.url + trusting, 'hosted');
const withQuery = (search: string) => Object.assign(new URL(databaseUrl), { search }).href;

async function startNode(url: string) {
  const usher = await startTestUsher({ databaseUrl: url });
  onTestFinished(usher.stop);
  return usher;
}

describe('a server that takes only TLS, under a private authority', () => {
  test('is migrated and sells, given the authority', async () => {
    const usher = await startNode(withQuery(`sslmode=require&sslrootcert=${authority.path}`));
    const { showId } = await createShow(usher);
    expect(await holdSeats(await usher.guest(), showId, ['A1'])).toHaveProperty('id');
    expect(usher.logs.filter(({ level }) => level !== 'info')).toEqual([]);
  });

  test.each([
    [
      'no authority',
      withQuery('sslmode=require'),
      'add sslrootcert=/path/to/ca.pem to DATABASE_URL',
    ],
    ['another authority', withQuery(`sslrootcert=${stranger.path}`), 'does not know'],
    ['a missing file', withQuery('sslrootcert=missing.pem'), 'Check the files that DATABASE_URL'],
    ['no TLS', withQuery(''), 'add sslmode=verify-full to DATABASE_URL'],
    ['another name', databaseUrl.replace('127.0.0.1', 'localhost'), 'use a host name that'],
  ])('with %s, the start ends with advice that fits', async (_, url, advice) => {
    await expect(startNode(url)).rejects.toThrow(advice);
  });
});

test('on a standby a node reads, but is not ready and sells nothing until the promotion', async () => {
  const usher = await startNode(databaseUrl);
  const { showId } = await createShow(usher);
  const guest = await usher.guest();
  const readiness = async () => (await fetch(`${usher.url}/readyz`)).text();

  await postgres.becomeStandby();

  await expect.poll(readiness).toBe('The database is read-only.\n');
  expect((await fetch(`${usher.url}/readyz`)).status).toBe(503);
  await expect.poll(() => takenSeats(guest, showId)).toEqual({});
  await expect(holdSeats(guest, showId, ['A1'])).rejects.toMatchObject({ code: 'UNAVAILABLE' });
  await expect(createShow(usher)).rejects.toMatchObject({ code: 'UNAVAILABLE' });
  await expect(usher.services.db.cinema.updateMany({ data: { city: 'X' } })).rejects.toSatisfy(
    isOutage,
  );

  await sql(databaseUrl, 'SELECT pg_promote()');
  await expect.poll(readiness).toBe('ok\n');
  await expect.poll(() => holdSeats(guest, showId, ['A1'])).toHaveProperty('id');
  expect(usher.logs.filter(({ level }) => level === 'error')).toEqual([]);
});

test('a node leaves its silent connections as soon as another server answers', async () => {
  const network = await startDatabaseProxy(databaseUrl);
  onTestFinished(network.stop);
  // Longer than the test may last, so that no time limit can be what frees the node.
  const env = { USHER_DATABASE_TIMEOUT_SECONDS: '3600' };
  const usher = await startTestUsher({ databaseUrl: network.url, env });
  onTestFinished(usher.stop);
  const { showId } = await createShow(usher);
  const guest = await usher.guest();
  await holdSeats(guest, showId, ['A1']);

  network.silence();
  const caught = holdSeats(guest, showId, ['B1']).catch((error) => error.code);
  await postgres.crash();
  network.restore();

  expect(await caught).toBe('UNAVAILABLE');
  await expect.poll(() => holdSeats(guest, showId, ['B1'])).toHaveProperty('id');
});
