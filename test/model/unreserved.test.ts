import fc from 'fast-check';
import { afterAll, expect, it } from 'vitest';
import { createShow, grid, mutate } from '../support/fixtures.ts';
import { expectBooksToBalance } from '../support/payments.ts';
import * as api from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';

const seed = Number(process.env.MODEL_SEED ?? 1);
const numRuns = Number(process.env.MODEL_RUNS ?? 6);

const usher = await startTestUsher();
const { operator } = usher;
afterAll(() => usher.stop());

const step = fc.record({
  action: fc.constantFrom('hold', 'hold', 'confirm', 'giveUp', 'resize', 'wait'),
  number: fc.integer({ min: 1, max: 8 }),
});

it('sells an unreserved show as a plain count would', { timeout: 600_000 }, async () => {
  const steps = fc.array(step, { maxLength: 30, size: 'max' });
  const agrees = fc.asyncProperty(steps, async (steps) => {
    const { showId } = await createShow(usher, {
      seats: grid(2, 4),
      show: { seating: 'UNRESERVED' },
    });
    let capacity = 8;
    let sales = [];
    const taken = () => sales.reduce((sum, { count }) => sum + count, 0);

    for (const { action, number } of steps) {
      const sale = sales[number % sales.length];
      if (action === 'hold') {
        const count = Math.ceil(number / 2);
        const { id, code } = await api.holdBestSeats(operator, showId, count);
        expect(code).toBe(taken() + count > capacity ? 'NOT_ENOUGH_SEATS' : undefined);
        if (id) sales.push({ id, count });
      } else if (action === 'resize') {
        const { code } = await mutate(operator, 'updateShow', { showId, capacity: number });
        expect(code).toBe(number < taken() ? 'INVALID_INPUT' : undefined);
        if (!code) capacity = number;
      } else if (action === 'wait') {
        usher.clock.advance({ minutes: 10 });
        sales = sales.filter(({ bookingId }) => bookingId);
      } else if (sale && action === 'confirm') {
        sale.bookingId = (await api.confirmHold(operator, sale.id, 'cash')).id;
      } else if (sale) {
        if (sale.bookingId) await api.cancelBooking(operator, sale.bookingId);
        else await api.releaseHold(operator, sale.id);
        sales = sales.filter((other) => other !== sale);
      }
      const { show } = await usher.anonymous.request(
        `{ show(id: "${showId}") { availableSeatCount } }`,
      );
      expect(show.availableSeatCount).toBe(capacity - taken());
    }
  });
  await fc.assert(agrees, { seed, numRuns });
  await expectBooksToBalance(usher);
});
