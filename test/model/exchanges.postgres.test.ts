import fc from 'fast-check';
import { afterAll, expect, it } from 'vitest';
import { addShow, buyOnline } from '../box-office/support.ts';
import { bookingById, bookingOfHold } from '../support/exchanges.ts';
import { confirmExchange, startExchange } from '../support/exchanges.ts';
import { createShow } from '../support/fixtures.ts';
import { finishJobs } from '../support/jobs.ts';
import * as pay from '../support/payments.ts';
import { cancelBooking, releaseHold, takenSeats } from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';

const env = { USHER_PAYMENTS: 'sandbox' };
const usher = await startTestUsher({ env });
const other = await startTestUsher({ env, databaseUrl: usher.databaseUrl, clock: usher.clock });
afterAll(() => Promise.all([usher.stop(), other.stop()]));
const { operator } = usher;

const FEE = 95;
const PRICES = [1000, 1333, 649];

async function openShows() {
  const first = await createShow(usher, {
    cinema: { onlineFee: FEE, taxRateBasisPoints: 2000 },
  });
  const later = [1, 2].map((i) => addShow(usher, first, 24 + 6 * i, PRICES[i]));
  const showIds = [first.showId, ...(await Promise.all(later))];
  const { id } = await buyOnline(usher, first.showId, ['A1', 'A2']);
  return { showIds, booking: await bookingById(operator, id) };
}

/** What the provider has taken for these shows, less what it has given back. */
async function charged(showIds) {
  const [{ net }] = await usher.services.db.$queryRaw`
    SELECT sum(amount - (SELECT coalesce(sum(amount), 0) FROM "SandboxRefund" WHERE "checkoutId" = c.id))::int AS net
    FROM "SandboxCheckout" c WHERE state = 'CAPTURED' AND split_part("paymentId", '-', 1) = ANY(${showIds})`;
  return net;
}

async function finish(guest, hold, outcome) {
  if (hold.amountToPay.amount === 0) return confirmExchange(guest, hold.id);
  const { checkoutUrl } = await pay.startPayment(guest, hold.id, usher.url);
  if (checkoutUrl) await pay.answerSandbox(checkoutUrl, outcome);
}

const step = fc.record({
  show: fc.nat(2),
  row: fc.constantFrom('A', 'B'),
  count: fc.integer({ min: 1, max: 3 }),
  ending: fc.constantFrom('approve', 'approve', 'approve', 'decline', 'leave'),
});

it('a customer has one booking’s seats and has paid their price, however often they exchange', async () => {
  const agrees = fc.asyncProperty(fc.array(step, { minLength: 6, maxLength: 6 }), async (steps) => {
    const { showIds, booking } = await openShows();
    let model = { show: 0, seats: ['A1', 'A2'], id: booking.id, token: booking.token };
    for (const { show, row, count, ending } of steps) {
      const guest = await usher.guest();
      const seats = [1, 2, 3].slice(0, count).map((number) => row + number);
      const hold = await startExchange(guest, model.token, { showId: showIds[show], seats });
      if (show === model.show && seats.every((seat) => model.seats.includes(seat))) {
        expect(hold.code).toBe('INVALID_INPUT');
        continue;
      }
      const paid = model.seats.length * (PRICES[model.show] + FEE);
      const extra = count * (PRICES[show] + FEE) - paid;
      expect(hold.amountToPay.amount - hold.exchange.refund.amount).toBe(extra);

      if (ending !== 'leave') await finish(guest, hold, ending);
      await finishJobs(usher);
      const isMade = ending === 'approve' || (ending === 'decline' && extra <= 0);
      if (isMade) model = { ...(await bookingOfHold(guest, hold.id)), show, seats };
      else await releaseHold(guest, hold.id);

      const own = Object.fromEntries(model.seats.map((seat) => [seat, 'BOOKED']));
      expect(await Promise.all(showIds.map((id) => takenSeats(operator, id)))).toEqual(
        showIds.map((_, i) => (i === model.show ? own : {})),
      );
      expect(await charged(showIds)).toBe(isMade ? paid + extra : paid);
    }
    await cancelBooking(operator, model.id);
    await finishJobs(usher);
    expect(await charged(showIds)).toBe(0);
  });
  await fc.assert(agrees, { seed: 1, numRuns: 3, endOnFailure: true });
  await pay.expectBooksToBalance(usher);
});

it('of two exchanges and a cancellation that race on two nodes, one wins', async () => {
  for (const isCanceled of [false, true]) {
    const { showIds, booking } = await openShows();
    const guests = [await usher.guest(), await other.guest()];
    const holds = await Promise.all(
      guests.map((guest, i) =>
        startExchange(guest, booking.token, { showId: showIds[i + 1], seats: ['B1', 'B2'] }),
      ),
    );
    await Promise.all([
      ...guests.map((guest, i) => finish(guest, holds[i], 'approve')),
      isCanceled && cancelBooking(other.operator, booking.id),
    ]);
    await finishJobs(usher);
    const made = await Promise.all(guests.map((guest, i) => bookingOfHold(guest, holds[i].id)));
    const totals = made.flatMap((it) => it?.total.amount ?? []);
    expect(isCanceled ? [0, 1] : [1]).toContain(totals.length);
    expect(await charged(showIds)).toBe(totals[0] ?? 0);
  }
  await pay.expectBooksToBalance(usher);
});
