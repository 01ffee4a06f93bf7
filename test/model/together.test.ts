import fc from 'fast-check';
import { afterAll, expect, it } from 'vitest';
import { addShow, readBooking } from '../box-office/support.ts';
import { usesOf } from '../codes/support.ts';
import { apply, balanceOf, changeCard, issue, takingsOf } from '../gift-cards/support.ts';
import { moveShows, showAndHall } from '../moves/support.ts';
import { bookingOfHold, confirmExchange, startExchange } from '../support/exchanges.ts';
import { create } from '../support/fixtures.ts';
import { finishJobs } from '../support/jobs.ts';
import * as pay from '../support/payments.ts';
import { cancelBooking, holdSeats, labelsOf, releaseHold } from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';

// One customer's booking goes through codes, gift cards, exchanges, moves and refunds at random.

const usher = await startTestUsher({ env: { USHER_PAYMENTS: 'sandbox' } });
afterAll(usher.stop);
const { operator } = usher;

const world = fc.record({
  offer: fc.constantFrom({ percentOff: 33 }, { amountOff: 700 }, { percentOff: 100 }),
  ticketsPerShow: fc.constantFrom(null, 1, 2),
  worth: fc.constantFrom(333, 1500, 2700, 9000),
});
const step = fc.record({
  action: fc.constantFrom('online', 'online', 'till', 'drop', 'refund', 'replace', 'move'),
  show: fc.nat(2),
  row: fc.constantFrom('A', 'B'),
  count: fc.integer({ min: 1, max: 3 }),
  withCard: fc.boolean(),
  outcome: fc.constantFrom('approve', 'approve', 'approve', 'decline'),
});

async function open({ offer, ticketsPerShow, worth }) {
  const cinema = { onlineFee: 95, taxRateBasisPoints: 2000 };
  const first = await showAndHall(usher, undefined, { cinema, rules: { allowSingleGaps: true } });
  const { cinemaId, showId } = first;
  const later = [await addShow(usher, first, 30, 1333), await addShow(usher, first, 36, 649)];
  // The code is not for the dearest show.
  const terms = { ...offer, ticketsPerShow, showIds: [showId, later[1]], maxOrders: 1 };
  await create(usher, 'Discount', { cinemaId, code: 'OFF', ...terms });
  const card = await issue(operator, cinemaId, worth);
  return { ...first, showIds: [showId, ...later], card, guest: await usher.guest(), booking: null };
}

async function checkOut(sale, hold, { withCard, outcome }) {
  const { guest, card } = sale;
  const covered = withCard && (await apply(guest, hold.id, card.secret));
  if ((covered.amountToPay ?? hold.amountToPay)?.amount === 0) {
    await confirmExchange(guest, hold.id);
  } else {
    const { checkoutUrl } = await pay.startPayment(guest, hold.id, usher.url);
    await (checkoutUrl ? pay.answerSandbox(checkoutUrl, outcome) : confirmExchange(guest, hold.id));
  }
  await finishJobs(usher);
  const made = await bookingOfHold(guest, hold.id);
  if (made) sale.booking = made;
  else await releaseHold(guest, hold.id);
}

async function play(sale, { action, show, row, count, ...payment }) {
  const { guest, booking, card } = sale;
  const showId = sale.showIds[show];
  const seats = [1, 2, 3].slice(0, count).map((number) => row + number);
  if (booking?.status !== 'CONFIRMED') {
    const hold = await holdSeats(guest, sale.showId, [`${row}1`, `${row}2`], { code: 'OFF' });
    await checkOut(sale, hold, payment);
  } else if (action === 'online') {
    const hold = await startExchange(guest, booking.token, { showId, seats });
    if (hold.id) await checkOut(sale, hold, payment);
  } else if (action === 'till') {
    const tenders = [{ method: 'CASH' }];
    const { id } = await pay.exchangeBooking(operator, booking.id, seats, { showId, tenders });
    if (id) sale.booking = await readBooking(operator, id);
  } else if (action === 'drop') {
    await cancelBooking(guest, booking.id, { seats: labelsOf(booking.seats).slice(-1) });
  } else if (action === 'refund') {
    await pay.refundBooking(operator, booking.id, { amount: 101 * count });
  } else if (action === 'replace') {
    await changeCard(operator, 'stopGiftCard', { giftCardId: card.id });
    sale.card = await changeCard(operator, 'replaceGiftCard', { giftCardId: card.id });
  } else {
    await moveShows(operator, [{ showId, hallId: sale.otherId }]);
  }
  await finishJobs(usher);
  sale.booking &&= await bookingOfHold(operator, sale.booking.hold.id);
}

it('gives everybody their own money back, whatever a booking has been through', async () => {
  const steps = fc.array(step, { minLength: 8, maxLength: 8 });
  const agrees = fc.asyncProperty(world, steps, async (world, steps) => {
    const sale = await open(world);
    const { cinemaId } = sale;
    for (const step of steps) {
      await play(sale, step);
      await pay.expectBooksToBalance(usher);
    }
    for (const showId of sale.showIds) await pay.cancelShow(operator, showId);
    await finishJobs(usher);
    const { refunds } = await pay.readUnsettled(operator, cinemaId);
    for (const { id } of refunds) await pay.recordRefund(operator, id);

    expect(await balanceOf(operator, sale.card.secret)).toBe(world.worth);
    expect(await usesOf(usher, cinemaId)).toEqual([0, 0]);
    const { total, byMethod, giftCardsSpent } = await takingsOf(operator, cinemaId);
    expect(byMethod.filter(({ balance }) => balance !== 0)).toEqual([
      { method: 'CASH', balance: world.worth },
    ]);
    expect([giftCardsSpent.balance, total.tax + giftCardsSpent.tax]).toEqual([0, 0]);
    await pay.expectBooksToBalance(usher);
  });
  await fc.assert(agrees, { seed: 1, numRuns: 4, endOnFailure: true });
});
