import { afterAll, afterEach, describe, expect, test } from 'vitest';
import { usesOf } from '../codes/support.ts';
import { create, createShow, mutateFor } from '../support/fixtures.ts';
import { finishJobs } from '../support/jobs.ts';
import * as pay from '../support/payments.ts';
import * as sales from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';
import { act, reserve, sellSeats } from './support.ts';

const usher = await startTestUsher();
const { operator } = usher;
afterEach(() => pay.expectBooksToBalance(usher));
afterAll(usher.stop);

const taken = (showId) => sales.takenSeats(operator, showId);

describe('reinstating a lapsed reservation', () => {
  const reinstate = (bookingId) => act(operator, 'reinstateBooking', { bookingId });
  async function lapse({ payBy }) {
    usher.clock.set(payBy);
    await finishJobs(usher);
  }

  test('brings back the tickets that lapsed, until the show starts', async () => {
    const startsAt = new Date(usher.clock.now().getTime() + 7_200_000);
    const { showId } = await createShow(usher, { startsAt });
    const before = await reserve(operator, showId, ['A1', 'A2', 'A3']);
    await sales.cancelBooking(operator, before.id, { seats: ['A3'] });
    await lapse(before);
    expect(await taken(showId)).toEqual({});
    const after = await reinstate(before.id);
    expect(after).toMatchObject({ seats: before.seats.slice(0, 2), amountDue: { amount: 2000 } });
    expect(new Date(after.payBy)).toEqual(startsAt);
    expect(await reinstate(before.id)).toEqual(after);
    await pay.payBooking(operator, before.id, [{ method: 'CASH' }]);
    expect(await taken(showId)).toEqual({ A1: 'BOOKED', A2: 'BOOKED' });
  });

  test('is refused for a seat that is gone, or a booking that staff cancelled', async () => {
    const { showId } = await createShow(usher);
    const lapsed = await reserve(operator, showId, ['A1', 'A2']);
    const canceled = await reserve(operator, showId, ['B1']);
    await sales.cancelBooking(operator, canceled.id);
    await lapse(lapsed);
    await sellSeats(operator, showId, ['A2']);
    expect((await reinstate(lapsed.id)).code).toBe('SEATS_UNAVAILABLE');
    expect((await reinstate(canceled.id)).code).toBe('BOOKING_CANCELED');
    expect(await taken(showId)).toEqual({ A2: 'BOOKED' });
  });

  test('takes any free place of an unreserved show', async () => {
    const { showId } = await createShow(usher, { show: { seating: 'UNRESERVED' } });
    const lapsed = await reserve(operator, showId, ['Unreserved 1', 'Unreserved 2']);
    await lapse(lapsed);
    await sellSeats(operator, showId, ['Unreserved 1']);
    const { seats } = await reinstate(lapsed.id);
    expect(sales.labelsOf(seats)).toEqual(['Unreserved 3', 'Unreserved 2']);
  });

  test('needs its code’s use to be free too', async () => {
    const { showId, cinemaId } = await createShow(usher);
    await create(usher, 'Discount', { cinemaId, code: 'ONCE', percentOff: 50, maxOrders: 1 });
    const withCode = (seat) => sales.holdSeats(operator, showId, [seat], { code: 'ONCE' });
    const contact = { name: 'Ada', phone: '0113 496 0000' };
    const input = { holdId: (await withCode('A1')).id, contact };
    const lapsed = await mutateFor('Booking', operator, 'reserveHold', input, 'id payBy');
    await lapse(lapsed);
    const other = await withCode('B1');
    expect((await reinstate(lapsed.id)).code).toBe('CODE_USED_UP');
    await sales.releaseHold(operator, other.id);
    expect((await reinstate(lapsed.id)).amountDue.amount).toBe(500);
    expect(await usesOf(usher, cinemaId)).toEqual([1, 1]);
  });
});
