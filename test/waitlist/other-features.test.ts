import { afterAll, expect, test } from 'vitest';
import { moveShows, showAndHall } from '../moves/support.ts';
import { auditFaults } from '../support/audit.ts';
import { createShow, grid, mutate, mutateFor } from '../support/fixtures.ts';
import * as sales from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';
import { join, readEntry, soldOutShow } from '../support/waitlist.ts';
import { FREE, NOT_ADMITTED, openRoom } from '../waiting-room/support.ts';

const usher = await startTestUsher();
const { operator } = usher;
afterAll(async () => {
  const faults = await auditFaults(operator);
  await usher.stop();
  expect(faults).toEqual([]);
});

const seatsOffered = async ({ id }) => (await readEntry(operator, id)).hold?.seats.length;

test('a move to a larger hall serves the list before a passer-by, and takes offers along', async () => {
  const { showId, otherId } = await showAndHall(usher, grid(2, 4), {
    seats: grid(1, 4),
    prices: FREE,
  });
  const earlier = await sales.holdSeats(operator, showId, ['A1', 'A2']);
  await sales.holdSeats(operator, showId, ['A3', 'A4']);
  const [couple, family] = [await join(operator, showId, 2), await join(operator, showId, 4)];
  await sales.releaseHold(operator, earlier.id);

  await moveShows(operator, [{ showId, hallId: otherId }]);
  expect((await sales.holdBestSeats(operator, showId, 1)).code).toBe('NOT_ENOUGH_SEATS');
  expect([await seatsOffered(couple), await seatsOffered(family)]).toEqual([2, 4]);
});

test('a raised capacity is offered with no sale to prompt it', async () => {
  const { showId } = await createShow(usher, {
    seats: grid(2, 4),
    show: { seating: 'UNRESERVED', capacity: 2 },
  });
  await sales.holdBestSeats(operator, showId, 2);
  const [four, three] = [await join(operator, showId, 4), await join(operator, showId, 3)];

  await mutate(operator, 'updateShow', { showId, capacity: 5 });
  await expect.poll(() => seatsOffered(three)).toBe(3);
  expect(await seatsOffered(four)).toBeUndefined();
});

test("a hand-off's token reaches the waitlist of its own show alone", async () => {
  const guest = await usher.guest();
  const own = await createShow(usher, { seats: grid(1, 4) });
  const { id: holdId } = await sales.holdSeats(guest, own.showId, ['A1', 'A2']);
  const { url } = await mutateFor('HandOff', guest, 'handOffHold', { holdId }, 'url');
  const handedOff = usher.client(url.split('#')[1]);
  const { showId, bookings } = await soldOutShow(usher);
  const { token } = await join(guest, showId, 2);

  expect((await join(handedOff, own.showId, 3)).status).toBe('WAITING');
  expect((await join(handedOff, showId, 2)).code).toBe('NOT_FOUND');
  await sales.cancelBooking(operator, bookings[0].id);
  const taken = await mutateFor('Hold', handedOff, 'takeWaitlistOffer', { token });
  expect(taken.code).toBe('NOT_FOUND');
});

test("nobody gets ahead of a waiting room's line by joining, until every seat is booked", async () => {
  const { showId } = await createShow(usher, { seats: grid(1, 2), prices: FREE });
  const hold = await sales.holdSeats(operator, showId, ['A1', 'A2']);
  await openRoom(operator, showId, 1);
  const guest = await usher.guest();
  expect(await join(guest, showId, 2)).toMatchObject(NOT_ADMITTED);

  const booking = await sales.confirmHold(operator, hold.id, 'till');
  const { id } = await join(guest, showId, 2);
  await sales.cancelBooking(operator, booking.id);
  const offer = (await readEntry(guest, id)).hold;
  expect((await sales.confirmHold(guest, offer.id)).status).toBe('CONFIRMED');
});
