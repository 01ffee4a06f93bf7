import { afterAll, beforeAll, expect, test } from 'vitest';
import { createShow } from '../support/fixtures.ts';
import { startTestUsher, type TestUsher } from '../support/usher.ts';
import { connect } from '../support/watcher.ts';
import { book, run } from './support.ts';

let first: TestUsher;
let second: TestUsher;
beforeAll(async () => {
  first = await startTestUsher();
  const env = { USHER_SECRET: 'a secret that has been rotated' };
  second = await startTestUsher({ databaseUrl: first.databaseUrl, clock: first.clock, env });
});
afterAll(() => Promise.all([first.stop(), second.stop()]));

test('of twenty scans at once on two nodes, one admits the ticket, and both count it', async () => {
  const { showId } = await createShow(first);
  const [{ code }] = (await book(first.operator, first.operator, showId, ['A1'])).seats;
  const query = `subscription { attendance(showId: "${showId}") { checkedInCount } }`;
  const sockets = [first, second].map((node) => connect(node.url, node.operator.token));
  const streams = sockets.map((socket) => socket.iterate({ query }));
  const counts = () =>
    Promise.all(streams.map(async (s) => (await s.next()).value.data.attendance.checkedInCount));
  expect(await counts()).toEqual([0, 0]);

  const answers = await Promise.all(
    Array.from({ length: 20 }, (_, i) =>
      run([first, second][i % 2].operator, 'checkIn', { code, showId }, '... on Ticket { label }'),
    ),
  );
  expect(answers.filter((answer) => answer.label)).toHaveLength(1);
  expect(answers.filter((answer) => answer.code === 'ALREADY_CHECKED_IN')).toHaveLength(19);
  expect(await counts()).toEqual([1, 1]);
  await Promise.all(sockets.map((socket) => socket.dispose()));
});

test("a link opens its booking on a node with another secret, where the guest's token fails", async () => {
  const { showId } = await createShow(first);
  const guest = await first.guest();
  const { id, token } = await book(guest, first.operator, showId, ['A1']);
  const query = `{ bookingByLink(token: "${token}") { id } }`;
  expect(await second.anonymous.request(query)).toEqual({ bookingByLink: { id } });
  await expect(second.client(guest.token).request(query)).rejects.toThrow('not valid');
});
