import { afterAll, expect, test } from 'vitest';
import { act, addShow, buyOnline, reserve, sellSeats } from '../box-office/support.ts';
import { TestClock } from '../support/clock.ts';
import { create, createShow, mutate } from '../support/fixtures.ts';
import { sell } from '../support/payments.ts';
import { holdSeats } from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';
import { readReturn } from './support.ts';

const clock = new TestClock('2027-03-04T12:00Z');
const usher = await startTestUsher({ clock, env: { USHER_PAYMENTS: 'sandbox' } });
afterAll(() => usher.stop());
const till = usher.operator;

const prices = [
  { category: 'Standard', ticketType: 'Adult', amount: 1200 },
  { category: 'Standard', ticketType: 'Child', amount: 600 },
];
const cinema = { taxRateBasisPoints: 2000, onlineFee: 100, tillFee: 100 };
const newShow = () => createShow(usher, { cinema, prices, rules: { allowSingleGaps: true } });
const row = (letter: string) => Array.from({ length: 10 }, (_, i) => `${letter}${i + 1}`);
const linesOf = async (show, ...days) =>
  (await readReturn(till, show, ...days)).lines.map(
    ({ admissions, ticketType, unitPrice }) => `${admissions} ${ticketType} at ${unitPrice}`,
  );

test('thirty £12 tickets with 20% tax and a £1 fee are £300.00, paid or invoiced', async () => {
  const show = await newShow();
  await buyOnline(usher, show.showId, row('A'));
  await sellSeats(till, show.showId, row('B'));
  await reserve(till, show.showId, row('C'), { onInvoice: true });
  await reserve(till, show.showId, ['D1', 'D2']);
  await holdSeats(till, show.showId, ['D3']);
  const { id: bookingId } = await sellSeats(till, show.showId, ['E1']);
  await act(till, 'cancelBooking', { bookingId, refund: false, reason: 'Late' });

  const figures = { admissions: 30, gross: 36000, tax: 6000, net: 30000 };
  expect(await readReturn(till, show)).toEqual({
    lines: [{ show: { id: show.showId }, ticketType: 'Adult', unitPrice: 1200, ...figures }],
    total: { ...figures, complimentaryCount: 0 },
  });
});

test.each([
  [3300, ['2 Adult at 0', '1 Child at 0']],
  [1300, ['1 Adult at 1200', '1 Child at 600', '1 Adult at 0']],
  [700, ['2 Adult at 1200', '1 Child at 0']],
  [100, ['2 Adult at 1200', '1 Child at 600']],
  [1800, ['1 Adult at 800', '1 Child at 600', '1 Adult at 0']],
])('%i given free on two adults and a child is %j', async (amount, lines) => {
  const show = await newShow();
  const ticketTypes = [{ seat: 'A3', ticketType: 'Child' }];
  const hold = await holdSeats(till, show.showId, ['A1', 'A2', 'A3'], { ticketTypes });
  await sell(till, hold.id, [{ method: 'COMPLIMENTARY', amount }, { method: 'CASH' }]);
  expect(await linesOf(show)).toEqual(lines);
});

test('a discounted ticket has a line of its own, at what it cost', async () => {
  const show = await newShow();
  await create(usher, 'Discount', { cinemaId: show.cinemaId, code: 'QUARTER', percentOff: 25 });
  const hold = await holdSeats(till, show.showId, ['A1', 'A2'], { code: 'QUARTER' });
  await sell(till, hold.id, [{ method: 'CASH' }]);
  await sellSeats(till, show.showId, ['B1']);
  expect(await linesOf(show)).toEqual(['1 Adult at 1200', '2 Adult at 900']);
});

test('a complimentary ticket stays one through an exchange and a part cancellation', async () => {
  const show = await newShow();
  const showId = await addShow(usher, show, 28, 1200);
  const old = await sellSeats(till, show.showId, ['A1', 'A2', 'A3'], 'COMPLIMENTARY');
  const seats = ['B1', 'B2', 'B3'];
  const { id: bookingId } = await act(till, 'exchangeBooking', {
    bookingId: old.id,
    showId,
    seats,
  });
  await act(till, 'cancelBooking', { bookingId, seats: ['B3'] });
  expect(await readReturn(till, show)).toMatchObject({
    lines: [{ show: { id: showId }, unitPrice: 0 }],
    total: { admissions: 2, complimentaryCount: 2, gross: 0, net: 0 },
  });
});

test('it has one film, in one cinema, on the trading days named', async () => {
  const show = await newShow();
  const movieId = await create(usher, 'Movie', { title: 'Other', runtimeMinutes: 90 });
  const elsewhere = { ...(await newShow()), movieId: show.movieId };
  await sellSeats(till, await addShow(usher, { ...show, movieId }, 28, 100), ['A1']);
  await sellSeats(till, await addShow(usher, elsewhere, 28, 200), ['A1']);
  await sellSeats(till, await addShow(usher, show, 37, 300), ['A1']);
  await sellSeats(till, await addShow(usher, show, 42, 400), ['A1']);
  expect(await linesOf(show, '2027-03-05', '2027-03-05')).toEqual(['1 Adult at 300']);
  await expect(readReturn(till, { ...show, movieId: 'none' })).rejects.toThrow('no such film');
});

test('the film week starts on Friday, or on the day that the cinema chooses', async () => {
  const { cinemaId } = await newShow();
  const week = async (args = '') =>
    (await till.request(`{ cinema(id: "${cinemaId}") { filmWeek${args} { fromDate toDate } } }`))
      .cinema.filmWeek;
  expect(await week()).toEqual({ fromDate: '2027-02-26', toDate: '2027-03-04' });
  expect(await week('(date: "2027-03-05")')).toMatchObject({ fromDate: '2027-03-05' });
  await mutate(till, 'updateCinema', { cinemaId, filmWeekStartsOn: 'WEDNESDAY' });
  expect(await week()).toEqual({ fromDate: '2027-03-03', toDate: '2027-03-09' });
});
