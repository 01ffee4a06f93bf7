import { expect, onTestFinished, test, vi } from 'vitest';
import { createDatabase } from '../support/databases.ts';
import { createShow } from '../support/fixtures.ts';
import { freePort } from '../support/ports.ts';
import { startDatabaseProxy } from '../support/proxy.ts';
import { startTestUsher } from '../support/usher.ts';
import { watch } from '../support/watcher.ts';
import { hold } from './changes.ts';
import { startTwoNodes } from './two-nodes.ts';

test('a hint reaches another node, even among more shows than one NOTIFY holds', async () => {
  const { seller, showId, watcher } = await startTwoNodes();
  const { commits } = seller.services;
  const others = Array.from({ length: 1000 }, (_, n) => String(n).padStart(14, '0'));
  commits.prependOnceListener('shows', () => commits.emit('shows', others));

  await hold(seller, showId, 'A1');
  await watcher.until(({ updates }) => updates.length > 1);
  expect(watcher.statuses.A1).toBe('HELD');
});

test('the poll covers lost hints, and the channel comes back by itself', async () => {
  const databaseUrl = await createDatabase();
  const proxy = await startDatabaseProxy(databaseUrl);
  onTestFinished(proxy.stop);
  const env = { DATABASE_DIRECT_URL: proxy.url };
  const { seller, showId, watcher, poll, bothLog } = await startTwoNodes({ databaseUrl, env });

  proxy.cut();
  await hold(seller, showId, 'A1');
  expect(watcher.statuses.A1).toBe('AVAILABLE');
  poll();
  await watcher.until(({ statuses }) => statuses.A1 === 'HELD');

  proxy.restore();
  await bothLog('Hints from other nodes are back');
  await hold(seller, showId, 'B1');
  await watcher.until(({ statuses }) => statuses.B1 === 'HELD');
});

test('an expiry is seen within one tick, though the node that made the hold is gone', async () => {
  const { seller, showId, watcher } = await startTwoNodes();
  await hold(seller, showId, 'A1');
  await watcher.until(({ statuses }) => statuses.A1 === 'HELD');
  await seller.stop();

  seller.clock.advance({ minutes: 10 });
  vi.advanceTimersByTime(100);
  await watcher.until(({ updates }) => updates.length > 2);
  expect(watcher.statuses.A1).toBe('AVAILABLE');
});

test('open maps outlast a database outage and catch up, while new ones are refused', async () => {
  const seller = await startTestUsher();
  const proxy = await startDatabaseProxy(seller.databaseUrl);
  const cutOff = await startTestUsher({ databaseUrl: proxy.url, clock: seller.clock });
  for (const part of [proxy, seller, cutOff]) onTestFinished(part.stop);
  const { showId } = await createShow(seller);
  const watchers = [
    await watch(cutOff.url, showId),
    await watch(cutOff.url, showId, { transport: 'sse' }),
  ];

  proxy.cut();
  await hold(seller, showId, 'A1');
  await expect(watch(cutOff.url, showId)).rejects.toMatchObject({ code: 'UNAVAILABLE' });
  proxy.restore();

  for (const watcher of watchers) {
    await watcher.until(({ statuses }) => statuses.A1 === 'HELD');
    expect(watcher.ended).toBeUndefined();
    await watcher.close();
  }
});

test.each(['DATABASE_URL', 'DATABASE_DIRECT_URL'])(
  'a start fails and names %s when that one of the two is wrong',
  async (name) => {
    const url = await createDatabase();
    const nowhere = `postgresql://usher@127.0.0.1:${await freePort()}/usher`;
    const env = { DATABASE_URL: url, DATABASE_DIRECT_URL: url, [name]: nowhere };
    await expect(startTestUsher({ env })).rejects.toThrow(`Check ${name},`);
  },
);
