import { afterAll, expect, test } from 'vitest';
import { auditFaults } from '../support/audit.ts';
import { grid } from '../support/fixtures.ts';
import { cancelBooking, holdBestSeats } from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';
import { join, readEntry, soldOutShow } from '../support/waitlist.ts';

const first = await startTestUsher();
const nodes = [first, await startTestUsher({ databaseUrl: first.databaseUrl, clock: first.clock })];
afterAll(() => Promise.all(nodes.map((node) => node.stop())));

test('cancellations on two nodes reach the first ten parties, and none of a crowd', async () => {
  const { showId, bookings } = await soldOutShow(first, { seats: grid(10, 2) });
  const entries = [];
  for (let i = 0; i < 14; i++) entries.push(await join(nodes[i % 2].operator, showId, 2));
  const crowd = await Promise.all(Array.from({ length: 30 }, (_, i) => nodes[i % 2].guest()));

  const [grabs] = await Promise.all([
    Promise.all(crowd.map((guest) => holdBestSeats(guest, showId, 2))),
    ...bookings.map(({ id }, i) => cancelBooking(nodes[i % 2].operator, id)),
  ]);

  expect(grabs.filter(({ code }) => code !== 'NOT_ENOUGH_SEATS')).toEqual([]);
  const after = await Promise.all(entries.map(({ id }) => readEntry(first.operator, id)));
  expect(after.map(({ status }) => status)).toEqual([
    ...Array(10).fill('OFFERED'),
    ...Array(4).fill('WAITING'),
  ]);
  expect(await auditFaults(first.operator)).toEqual([]);
});
