import { afterAll, beforeAll, expect, it } from 'vitest';
import { auditFaults } from '../support/audit.ts';
import { createShow, mutateFor } from '../support/fixtures.ts';
import { keyHolder } from '../support/keys.ts';
import { takenSeats } from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';
import { sellAtTill } from '../staff/desk.ts';

let usher, till;

beforeAll(async () => {
  usher = await startTestUsher();
  till = await keyHolder(usher, 'BOX_OFFICE');
});
afterAll(() => usher.stop());

const enter = (showId, seats, more = {}) =>
  mutateFor('Booking', till, 'enterLateSale', {
    showId,
    seats,
    tenders: [{ method: 'CASH' }],
    ...more,
  });

async function cashUp(cinemaId, date) {
  const query = `query ($cinemaId: ID!, $date: Date!) {
    cashUp(cinemaId: $cinemaId, date: $date) { total { taken } }
  }`;
  return (await usher.operator.request(query, { cinemaId, date })).cashUp.total.taken;
}

it("counts for its show, in today's cash-up, and leaves that night's as it was", async () => {
  const { showId, cinemaId } = await createShow(usher);
  const today = async () =>
    (await till.request(`{ cinema(id: "${cinemaId}") { tradingDay { date } } }`)).cinema.tradingDay
      .date;
  usher.clock.advance({ hours: 24 });
  const night = await today();
  await sellAtTill(till, showId, ['A1']);
  expect(await enter(showId, ['A3'])).toMatchObject({ field: 'showId' });
  usher.clock.advance({ hours: 24 });

  const once = { idempotencyKey: 'slip 1', expectedTotal: 2000 };
  const booking = await enter(showId, ['A3', 'A4'], once);
  expect(await enter(showId, ['A3', 'A4'], once)).toEqual({ id: booking.id });
  expect(await enter(showId, ['A1'])).toMatchObject({ code: 'SEATS_UNAVAILABLE' });
  expect(await enter(showId, ['B1'], { expectedTotal: 1 })).toMatchObject({
    code: 'TOTAL_CHANGED',
  });

  expect(await takenSeats(till, showId)).toEqual({ A1: 'BOOKED', A3: 'BOOKED', A4: 'BOOKED' });
  expect([await cashUp(cinemaId, night), await cashUp(cinemaId, await today())]).toEqual([
    1000, 2000,
  ]);
  expect(await auditFaults(usher.operator)).toEqual([]);
});
