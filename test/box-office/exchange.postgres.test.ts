import { afterAll, beforeAll, expect, test } from 'vitest';
import { createShow } from '../support/fixtures.ts';
import { expectBooksToBalance } from '../support/payments.ts';
import { takenSeats } from '../support/sales.ts';
import { startTestUsher, type TestUsher } from '../support/usher.ts';
import { act, addShow, sellSeats } from './support.ts';

let nodes: TestUsher[];
beforeAll(async () => {
  const first = await startTestUsher();
  nodes = [first, await startTestUsher({ databaseUrl: first.databaseUrl, clock: first.clock })];
});
afterAll(() => Promise.all(nodes.map((node) => node.stop())));

async function twoShows() {
  const first = await createShow(nodes[0]);
  return [first.showId, await addShow(nodes[0], first, 30, 1000)];
}

test('exchanges in opposite directions between two shows, on two nodes, all go through', async () => {
  const shows = await twoShows();
  const { operator } = nodes[0];
  let bookings = await Promise.all(shows.map((id, i) => sellSeats(operator, id, [`A${i + 1}`])));
  for (let round = 1; round <= 9; round++) {
    bookings = await Promise.all(
      bookings.map(({ id: bookingId }, i) => {
        const input = { bookingId, showId: shows[(i + round) % 2], seats: [`A${i + 1}`] };
        return act(nodes[i].operator, 'exchangeBooking', input);
      }),
    );
    expect(bookings.map(({ status }) => status)).toEqual(['CONFIRMED', 'CONFIRMED']);
  }
  expect(await takenSeats(operator, shows[0])).toEqual({ A2: 'BOOKED' });
  expect(await takenSeats(operator, shows[1])).toEqual({ A1: 'BOOKED' });
  await expectBooksToBalance(nodes[0]);
});

test('of two exchanges for one seat, the loser keeps the old one', async () => {
  const [from, showId] = await twoShows();
  const { operator } = nodes[0];
  const bookings = await Promise.all(['A1', 'A2'].map((seat) => sellSeats(operator, from, [seat])));
  const answers = await Promise.all(
    bookings.map(({ id }, i) =>
      act(nodes[i].operator, 'exchangeBooking', { bookingId: id, showId, seats: ['C5'] }),
    ),
  );
  const loser = answers.findIndex(({ code }) => code === 'SEATS_UNAVAILABLE');
  expect(await takenSeats(operator, from)).toEqual({ [`A${loser + 1}`]: 'BOOKED' });
  expect(await takenSeats(operator, showId)).toEqual({ C5: 'BOOKED' });
});
