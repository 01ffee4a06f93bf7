import fc from 'fast-check';
import { afterAll, expect, it } from 'vitest';
import { apply, balanceOf, issue, onHold, takingsOf } from '../gift-cards/support.ts';
import { auditFaults } from '../support/audit.ts';
import { createShow } from '../support/fixtures.ts';
import { sell } from '../support/payments.ts';
import { cancelBooking, holdSeats, releaseHold } from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';

const usher = await startTestUsher();
afterAll(() => usher.stop());
const till = usher.operator;

const PRICE = 1000;
const step = fc.record({
  action: fc.constantFrom('apply', 'apply', 'apply', 'grow', 'shrink', 'sell', 'sell', 'end'),
  row: fc.constantFrom('A', 'B'),
  card: fc.nat(1),
});

/** The model: each card in turn covers what it can of a sale, out of what is free on it. */
function cover(sale) {
  let wanted = sale.seats * PRICE;
  for (const [card, had] of sale.shares) {
    const amount = Math.min(wanted, had + card.free);
    card.free += had - amount;
    sale.shares.set(card, amount);
    wanted -= amount;
  }
  return wanted;
}

/** The model: a refund goes to the cards first, in the order in which they paid. */
function giveBack(sale, amount) {
  for (const [card, had] of sale.shares) {
    const back = Math.min(amount, had);
    card.free += back;
    sale.shares.set(card, had - back);
    amount -= back;
  }
}

async function play(showId, sales, card, { action, row }) {
  if (!sales.has(row)) {
    const { id } = await holdSeats(till, showId, [`${row}1`, `${row}2`]);
    sales.set(row, { holdId: id, seats: 2, shares: new Map() });
  }
  const sale = sales.get(row);
  const { holdId, bookingId, shares } = sale;
  if (action === 'end') {
    await (bookingId ? cancelBooking(till, bookingId) : releaseHold(till, holdId));
    giveBack(sale, Infinity);
    sales.delete(row);
  } else if (action === 'shrink' && sale.seats > 1) {
    const seats = [row + sale.seats--];
    if (bookingId) await cancelBooking(till, bookingId, { seats });
    else await onHold(till, 'changeHold', { holdId, remove: seats });
    if (bookingId) giveBack(sale, PRICE);
    else cover(sale);
  } else if (bookingId) {
    expect((await apply(till, holdId, card.secret)).code).toBe('HOLD_ALREADY_CONFIRMED');
  } else if (action === 'grow') {
    const hold = await onHold(till, 'changeHold', { holdId, add: [row + ++sale.seats] });
    expect(hold.amountToPay.amount).toBe(cover(sale));
  } else if (action === 'sell') {
    sale.bookingId = (await sell(till, holdId, [{ method: 'CASH' }])).id;
  } else if (action === 'apply') {
    const answer = await apply(till, holdId, card.secret);
    const isCovered = [...shares.values()].reduce((a, b) => a + b, 0) === sale.seats * PRICE;
    const refusal = card.free === 0 ? 'CODE_USED_UP' : isCovered && 'NOTHING_TO_PAY';
    if (refusal && !shares.has(card)) return expect(answer.code).toBe(refusal);
    shares.set(card, shares.get(card) ?? 0);
    expect(answer.amountToPay.amount).toBe(cover(sale));
  }
}

it('keeps the balances of gift cards as a model does', async () => {
  const amounts = fc.tuple(fc.integer({ min: 1, max: 3000 }), fc.integer({ min: 500, max: 5000 }));
  const steps = fc.array(step, { minLength: 14, maxLength: 16 });
  const agrees = fc.asyncProperty(amounts, steps, async (amounts, steps) => {
    const { showId, cinemaId } = await createShow(usher, { cinema: { taxRateBasisPoints: 2000 } });
    const cards = await Promise.all(
      amounts.map(async (free) => ({ ...(await issue(till, cinemaId, free)), free })),
    );
    const sales = new Map();
    for (const step of steps) {
      await play(showId, sales, cards[step.card], step);
      for (const card of cards) expect(await balanceOf(till, card.secret)).toBe(card.free);
    }
    const spent = [...sales.values()].flatMap(({ bookingId, shares }) =>
      bookingId ? [...shares.values()] : [],
    );
    const outstanding = spent.reduce((left, amount) => left - amount, amounts[0] + amounts[1]);
    expect((await takingsOf(till, cinemaId)).outstanding).toBe(outstanding);
  });
  await fc.assert(agrees, { seed: 1, numRuns: 5 });
  expect(await auditFaults(till)).toEqual([]);
});
