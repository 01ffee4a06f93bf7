import { afterAll, beforeAll, expect, test } from 'vitest';
import { TestClock } from '../support/clock.ts';
import { createShow, mutate } from '../support/fixtures.ts';
import { keyHolder } from '../support/keys.ts';
import { recordRefund } from '../support/payments.ts';
import { startTestUsher, type TestUsher } from '../support/usher.ts';
import { act, buyOnline, reserve, sellSeats } from '../box-office/support.ts';

const LINE = '{ method seller taken refunded balance fees tax }';
let usher: TestUsher;
let cinemaId: string;
let showId: string;
let sold;

async function cashUp(date: string, client = usher.operator) {
  const answer = await client.request(`{ cashUp(cinemaId: "${cinemaId}", date: "${date}") {
    isClosed complimentary day { startsAt endsAt } total ${LINE} bySellerAndMethod ${LINE}
  } }`);
  return answer.cashUp;
}

async function report(fromDate: string, toDate = fromDate, client = usher.operator) {
  const range = `fromDate: "${fromDate}", toDate: "${toDate}"`;
  const answer = await client.request(`{ salesReport(cinemaId: "${cinemaId}", ${range}) {
    movies { shows { figures { admissions occupancy gross fees net due } } }
  } }`);
  return answer.salesReport.movies.flatMap(({ shows }) => shows.map(({ figures }) => figures));
}

// The clocks go back on this night, and the show starts after midnight.
beforeAll(async () => {
  const clock = new TestClock('2027-10-30T18:00Z');
  usher = await startTestUsher({ clock, env: { USHER_PAYMENTS: 'sandbox' } });
  const cinema = { onlineFee: 200, taxRateBasisPoints: 2500 };
  ({ showId, cinemaId } = await createShow(usher, { cinema, startsAt: '2027-10-31T02:30:00Z' }));
  const ann = await keyHolder(usher, 'BOX_OFFICE', [cinemaId], 'Ann');
  await buyOnline(usher, showId, ['A1', 'A2']);
  await sellSeats(ann, showId, ['B1'], 'COMPLIMENTARY');
  await reserve(ann, showId, ['C1'], { onInvoice: true });
  clock.set('2027-10-31T02:20Z');
  sold = await sellSeats(ann, showId, ['D1', 'D2']);
});
afterAll(() => usher.stop());

test("a sale after midnight is in the evening's cash-up, by seller and method", async () => {
  expect(await cashUp('2027-10-30')).toMatchObject({
    isClosed: false,
    day: { startsAt: '2027-10-30T05:00:00.000Z', endsAt: '2027-10-31T06:00:00.000Z' },
    complimentary: 1000,
    total: { taken: 4400, refunded: 0, fees: 400, tax: 880 },
    bySellerAndMethod: [
      { seller: 'Ann', method: 'CASH', balance: 2000, tax: 400 },
      { seller: 'Online', method: 'ONLINE', balance: 2400, fees: 400 },
    ],
  });
});

test('a show after midnight is reported with the evening before', async () => {
  const figures = { admissions: 6, occupancy: 0.12, gross: 4400, fees: 400, net: 3520, due: 1000 };
  expect(await report('2027-10-30')).toEqual([figures]);
  expect(await report('2027-10-31')).toEqual([]);
  await expect(report('2027-01-01', '2027-12-31')).rejects.toThrow('at most 93 days');
});

test('neither a later refund nor a new start of day changes a closed day', async () => {
  usher.clock.set('2027-10-31T06:00Z');
  const closed = await cashUp('2027-10-30');
  expect(closed.isClosed).toBe(true);
  const { ledger } = await act(usher.operator, 'cancelBooking', {
    bookingId: sold.id,
    seats: ['D2'],
  });
  await recordRefund(usher.operator, ledger.at(-1).id);
  await mutate(usher.operator, 'updateCinema', { cinemaId, tradingDayStartsAt: '00:00' });

  expect(await cashUp('2027-10-30')).toEqual(closed);
  expect(await cashUp('2027-10-31')).toMatchObject({
    day: { startsAt: closed.day.endsAt, endsAt: '2027-11-01T00:00:00.000Z' },
    total: { taken: 0, refunded: 1000, balance: -1000, tax: -200 },
  });
});

test("a door key, a till key and another cinema's manager see no figures", async () => {
  const elsewhere = await keyHolder(usher, 'MANAGER', [(await createShow(usher)).cinemaId]);
  const door = await keyHolder(usher, 'DOOR');
  const forbidden = { code: 'FORBIDDEN' };
  for (const key of [door, await keyHolder(usher, 'BOX_OFFICE'), elsewhere]) {
    await expect(cashUp('2027-10-30', key)).rejects.toMatchObject(forbidden);
    await expect(report('2027-10-30', '2027-10-30', key)).rejects.toMatchObject(forbidden);
  }
  const exchange = { bookingId: sold.id, seats: ['E1'] };
  await expect(act(door, 'exchangeBooking', exchange)).rejects.toMatchObject(forbidden);
  expect(await act(elsewhere, 'exchangeBooking', exchange)).toMatchObject({ code: 'NOT_FOUND' });
});
