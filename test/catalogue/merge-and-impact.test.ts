import { afterAll, expect, test } from 'vitest';
import { holdIdOf } from '../../src/domain/ids.ts';
import { sellAtTill } from '../staff/desk.ts';
import { TestClock } from '../support/clock.ts';
import { create, createShow } from '../support/fixtures.ts';
import { keyHolder } from '../support/keys.ts';
import {
  answerSandbox,
  cancelShow,
  checkPayment,
  readSale,
  refundBooking,
  startPayment,
} from '../support/payments.ts';
import { holdSeats, takenSeats } from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';
import { run } from '../tickets/support.ts';

const clock = new TestClock('2027-06-01T09:00:00Z');
const usher = await startTestUsher({ clock, env: { USHER_PAYMENTS: 'sandbox' } });
afterAll(() => usher.stop());
const { operator } = usher;

const film = (title: string, more = {}) =>
  create(usher, 'Movie', { title, runtimeMinutes: 120, ...more });
const merge = (movieId: string, duplicateId: string, client = operator) =>
  run(
    client,
    'mergeMovies',
    { movieId, duplicateId },
    '... on Movie { title year imdbId certificate }',
  );
const read = (showId: string, movieId: string) =>
  operator.request(
    `query ($showId: ID!, $movieId: ID!) {
      show(id: $showId) { endsAt movie { id } } movie(id: $movieId) { id }
    }`,
    { showId, movieId },
  );
const impactOf = async (showId: string, client = operator) =>
  (
    await client.request(
      `query ($showId: ID!) { showImpact(showId: $showId) {
        bookingCount mailCount refund { amount } refundByStaff { amount }
      } }`,
      { showId },
    )
  ).showImpact;

test('a merge moves sold shows, fills in details, and is not undone by the next import', async () => {
  const kept = await film('Heron', { runtimeMinutes: 125, certificate: 'PG' });
  const duplicate = await film('Heron (2D)', { year: 2027, imdbId: 'tt0000001', certificate: 'U' });
  const { showId, cinemaId } = await createShow(usher, {
    show: { movieId: duplicate, reference: 'h1' },
  });
  await sellAtTill(operator, showId, ['A1']);

  expect(await merge(kept, duplicate)).toEqual({
    title: 'Heron',
    year: 2027,
    imdbId: 'tt0000001',
    certificate: 'PG',
  });
  expect(await read(showId, duplicate)).toEqual({
    show: { endsAt: '2027-06-02T11:05:00.000Z', movie: { id: kept } },
    movie: null,
  });
  expect(await takenSeats(operator, showId)).toEqual({ A1: 'BOOKED' });

  const file =
    'reference,hall,title,runtime,date,time\nh1,Screen 1,Heron (2D),120,2027-06-02,10:00';
  const input = { cinemaId, file, price: 1000 };
  expect(
    await run(
      operator,
      'importSchedule',
      input,
      '... on ScheduleImport { unchangedCount newMovieTitles }',
    ),
  ).toEqual({ unchangedCount: 1, newMovieTitles: [] });
});

test("a merge that would overlap shows, mix two films or touch another cinema's changes nothing", async () => {
  const duplicate = await film('Marrow', { tmdbId: '1' });
  const { showId, hallId, movieId } = await createShow(usher, { show: { movieId: duplicate } });
  const prices = [{ category: 'Standard', amount: 0 }];
  await create(usher, 'Show', { hallId, movieId, prices, startsAt: '2027-06-02T11:00:00Z' });
  const stranger = await keyHolder(usher, 'MANAGER', [(await createShow(usher)).cinemaId]);
  const before = await read(showId, duplicate);

  expect((await merge(await film('Marrow', { runtimeMinutes: 121 }), duplicate)).code).toBe(
    'HALL_BUSY',
  );
  expect((await merge(await film('Marrow', { tmdbId: '2' }), duplicate)).message).toMatch(
    'another film',
  );
  expect((await merge(duplicate, duplicate)).code).toBe('INVALID_INPUT');
  expect((await merge('nothing', duplicate)).code).toBe('NOT_FOUND');
  await expect(merge(await film('Marrow'), duplicate, stranger)).rejects.toMatchObject({
    code: 'FORBIDDEN',
  });
  expect(await read(showId, duplicate)).toEqual(before);
});

test("a show's impact is what cancelling then refunds, and only its manager sees it", async () => {
  const { showId, cinemaId } = await createShow(usher);
  const guest = await usher.guest();
  const hold = await holdSeats(guest, showId, ['A1', 'A2'], {
    contact: { name: 'Ada', email: 'ada@example.com' },
  });
  const payment = await startPayment(guest, hold.id, usher.publicUrl);
  await answerSandbox(payment.checkoutUrl, 'approve');
  await expect.poll(async () => (await checkPayment(guest, payment.id)).status).toBe('CAPTURED');
  const cash = await sellAtTill(operator, showId, ['B1', 'B2', 'B3']);
  await refundBooking(operator, cash.id, { amount: 450 });
  await sellAtTill(operator, showId, ['C1'], { method: 'COMPLIMENTARY' });

  expect(await impactOf(showId)).toEqual({
    bookingCount: 3,
    mailCount: 1,
    refund: { amount: 4550 },
    refundByStaff: { amount: 2550 },
  });
  expect(Object.keys(await takenSeats(operator, showId))).toHaveLength(6);
  expect(await impactOf('nothing')).toBeNull();
  const elsewhere = (await createShow(usher)).cinemaId;
  for (const key of [
    await keyHolder(usher, 'DOOR', [cinemaId]),
    await keyHolder(usher, 'MANAGER', [elsewhere]),
  ]) {
    await expect(impactOf(showId, key)).rejects.toMatchObject({ code: 'FORBIDDEN' });
  }

  await cancelShow(operator, showId);
  const sales = await Promise.all([hold.id, holdIdOf(cash.id)].map((id) => readSale(operator, id)));
  const dues = sales.map(({ booking }) =>
    booking.ledger.findLast(({ kind }) => kind === 'REFUND_DUE'),
  );
  expect(dues.map(({ total }) => total.amount)).toEqual([2000, 2550]);
});
