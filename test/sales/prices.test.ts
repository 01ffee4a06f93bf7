import fc from 'fast-check';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { includedTax } from '../../src/domain/money.ts';
import { createShow, mutate } from '../support/fixtures.ts';
import { changeHold, confirmHold, holdSeats } from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';

const PRICES = [
  { category: 'Standard', ticketType: 'Adult', amount: 1000 },
  { category: 'Standard', ticketType: 'Child', amount: 600 },
  { category: 'Standard', ticketType: 'Carer', amount: 0 },
];
const typed = (seat: string, ticketType: string) => ({ ticketTypes: [{ seat, ticketType }] });
const amounts = (sale) => sale.seats.map((seat) => seat.price.amount);
let usher, ann;

beforeAll(async () => {
  usher = await startTestUsher();
  ann = await usher.guest();
});
afterAll(() => usher.stop());

it("shows the whole price first, with each channel's fee and ticket types", async () => {
  const { showId } = await createShow(usher, { prices: PRICES, cinema: { onlineFee: 75 } });
  const pricesFor = async (client) => {
    const query =
      'query ($showId: ID!) { show(id: $showId) { seat(label: "a1") { prices { price { amount } } } } }';
    return (await client.request(query, { showId })).show.seat.prices.map(
      ({ price }) => price.amount,
    );
  };

  expect(await pricesFor(usher.anonymous)).toEqual([1075, 675]);
  expect(await pricesFor(usher.operator)).toEqual([1000, 600, 0]);
  expect(amounts(await holdSeats(ann, showId, ['A1', 'A2'], typed('A2', 'child')))).toEqual([
    1075, 675,
  ]);
  expect(await holdSeats(ann, showId, ['B1'], typed('B1', 'Carer'))).toMatchObject({
    code: 'TICKET_TYPE_UNAVAILABLE',
  });
  expect(await holdSeats(ann, showId, ['B1'], typed('B2', 'Child'))).toMatchObject({
    field: 'ticketTypes',
  });
  expect(amounts(await holdSeats(usher.operator, showId, ['B1'], typed('B1', 'Carer')))).toEqual([
    0,
  ]);
});

it('freezes a price when the seat is held', async () => {
  const { showId, cinemaId } = await createShow(usher, {
    prices: PRICES,
    cinema: { onlineFee: 50, taxRateBasisPoints: 2000 },
  });
  const { id } = await holdSeats(ann, showId, ['A1', 'A2']);
  await mutate(usher.operator, 'updateCinema', { cinemaId, onlineFee: 100, taxRateBasisPoints: 0 });

  await changeHold(ann, id, { add: ['A3'], ...typed('A2', 'Child') });
  const booking = await confirmHold(usher.operator, id, 'till');

  expect(booking.seats).toMatchObject([
    { channel: 'ONLINE', price: { amount: 1050 }, fee: { amount: 50 }, tax: { amount: 175 } },
    { ticketType: { name: 'Child' }, price: { amount: 700 }, tax: { amount: 0 } },
    { ticketType: { name: 'Adult' }, price: { amount: 1100 } },
  ]);
});

it.each([
  ['JPY', 1999, 182],
  ['GBP', 1249, 114],
  ['KWD', 999_999_999, 90_909_091],
])('adds lines up to the total in %s', async (currency, amount, tax) => {
  const { showId } = await createShow(usher, {
    prices: [{ category: 'Standard', amount }],
    cinema: { currency, taxRateBasisPoints: 1000 },
  });

  const hold = await holdSeats(ann, showId, ['A1', 'A2', 'A3']);

  expect(hold.total).toEqual({ amount: 3 * amount, currency });
  expect(hold.seats.map((seat) => seat.tax.amount)).toEqual([tax, tax, tax]);
});

it('rounds tax to the nearest minor unit, halves up', () => {
  expect(includedTax(3, 2000)).toBe(1);
  fc.assert(
    fc.property(fc.nat(2_000_000_000), fc.nat(10_000), (gross, rate) => {
      const error = includedTax(gross, rate) * (10_000 + rate) - gross * rate;
      expect(2 * Math.abs(error)).toBeLessThanOrEqual(10_000 + rate);
    }),
    { seed: 1 },
  );
});
