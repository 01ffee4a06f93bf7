import { afterAll, beforeAll, expect, it } from 'vitest';
import { create, createShow, mutate } from '../support/fixtures.ts';
import { startTestUsher, type TestUsher } from '../support/usher.ts';

let usher: TestUsher;
beforeAll(async () => {
  usher = await startTestUsher();
});
afterAll(() => usher.stop());

const line = (ticketType, amount, more = {}) => ({
  category: 'Standard',
  ticketType,
  amount,
  ...more,
});
const read = async (showId, fields, client = usher.anonymous) =>
  (await client.request(`{ show(id: "${showId}") { ${fields} } }`)).show;

async function offer(showId, client?) {
  const { prices } = await read(showId, 'prices { ticketType { name } price { amount } }', client);
  return prices.map(({ ticketType, price }) => `${ticketType.name} ${price.amount}`);
}

it('shows each channel its own types at their whole price, and a free type only at the till', async () => {
  const { showId } = await createShow(usher, {
    cinema: { onlineFee: 75 },
    prices: [
      line('Adult', 1000),
      line('Carer', 0),
      line('Baby', 0, { channels: ['ONLINE'] }),
      line('Staff', 300, { channels: ['TILL'] }),
    ],
  });
  expect(await offer(showId)).toEqual(['Adult 1075', 'Baby 0']);
  expect(await offer(showId, usher.operator)).toEqual(['Adult 1000', 'Carer 0', 'Staff 300']);
  const fields = 'priceRange { min { amount } max { amount currency } } priceLines { amount }';
  expect(await read(showId, `${fields} bookingUrl`)).toEqual({
    priceRange: { min: { amount: 0 }, max: { amount: 1075, currency: 'GBP' } },
    priceLines: null,
    bookingUrl: `${usher.publicUrl}/shows/${showId}`,
  });
});

it('sells a show that is free for all online, and gives no range for one sold only at the till', async () => {
  const free = await createShow(usher, { prices: [line('Adult', 0)], cinema: { onlineFee: 75 } });
  expect(await offer(free.showId)).toEqual(['Adult 0']);
  const till = await createShow(usher, { prices: [line('Adult', 1, { channels: ['TILL'] })] });
  expect(await read(till.showId, 'priceRange { min { amount } }')).toEqual({ priceRange: null });
});

it('applies a new price, fee and tax to the next hold, and not to an earlier one', async () => {
  const { showId, cinemaId } = await createShow(usher);
  const guest = await usher.guest();
  const hold = (row) =>
    guest.request(`mutation { holdSeats(input: { showId: "${showId}", seats: ["${row}1"] }) {
      ... on Hold { id } } }`);
  const seatOf = async ({ holdSeats: { id } }) =>
    (await guest.request(`{ hold(id: "${id}") { seats { price { amount } tax { amount } } } }`))
      .hold.seats[0];

  const first = await hold('A');
  await mutate(usher.operator, 'updateShow', { showId, prices: [line('Adult', 1100)] });
  const second = await hold('B');
  await mutate(usher.operator, 'updateCinema', {
    cinemaId,
    onlineFee: 100,
    taxRateBasisPoints: 2000,
  });
  const third = await hold('C');
  expect(await Promise.all([first, second, third].map(seatOf))).toEqual([
    { price: { amount: 1000 }, tax: { amount: 0 } },
    { price: { amount: 1100 }, tax: { amount: 0 } },
    { price: { amount: 1200 }, tax: { amount: 200 } },
  ]);
});

it("copies a price list's lines for the hall's categories, in its own cinema alone", async () => {
  const [{ showId, cinemaId }, elsewhere] = [await createShow(usher), await createShow(usher)];
  const prices = [line('Child', 600, { category: 'STANDARD' }), { category: 'Sofa', amount: 2000 }];
  const priceListId = await create(usher, 'PriceList', { cinemaId, name: 'Matinee', prices });
  const asOperator = (mutation, input) => mutate(usher.operator, mutation, input);
  const use = (showId) => asOperator('updateShow', { showId, priceListId });

  expect(await use(elsewhere.showId)).toHaveProperty('code', 'NOT_FOUND');
  await use(showId);
  expect(await offer(showId)).toEqual(['Child 600']);
  const lists = 'cinema { priceLists { name } }';
  expect((await read(showId, lists)).cinema.priceLists).toBeNull();
  expect((await read(showId, lists, usher.operator)).cinema.priceLists).toEqual([
    { name: 'Matinee' },
  ]);
  const twin = await asOperator('createPriceList', { cinemaId, name: 'matinee', prices });
  expect(twin.field).toBe('name');

  await asOperator('updatePriceList', { priceListId, prices: prices.slice(1) });
  expect((await use(showId)).message).toBe('priceListId: there is no price for the Standard seats');
  await asOperator('deletePriceList', { priceListId });
  expect(await use(showId)).toHaveProperty('code', 'NOT_FOUND');
  expect(await offer(showId)).toEqual(['Child 600']);
});
