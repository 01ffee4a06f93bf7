import { afterAll, afterEach, expect, test } from 'vitest';
import { relayShowEvents } from '../../src/features/feed/relay.ts';
import { addShow, readBooking, reserve, scan } from '../box-office/support.ts';
import { create, grid, mutate, mutateFor } from '../support/fixtures.ts';
import { finishJobs } from '../support/jobs.ts';
import { keyHolder } from '../support/keys.ts';
import { startMailbox } from '../support/mailbox.ts';
import * as payments from '../support/payments.ts';
import * as sales from '../support/sales.ts';
import { setAside } from '../support/set-asides.ts';
import { startTestUsher } from '../support/usher.ts';
import { watch } from '../support/watcher.ts';
import { startReceiver, subscribe } from '../support/webhook-receiver.ts';
import { book, run } from '../tickets/support.ts';
import { moveShows, showAndHall } from './support.ts';

const mailbox = await startMailbox();
const env = {
  SMTP_URL: mailbox.url,
  USHER_PAYMENTS: 'sandbox',
  USHER_WEBHOOK_ALLOWED_ADDRESSES: '127.0.0.1',
};
const usher = await startTestUsher({ env });
const { operator } = usher;
afterEach(() => payments.expectBooksToBalance(usher));
afterAll(async () => {
  await usher.stop();
  await mailbox.close();
});

const sell = (showId, seats, more?) => book(operator, operator, showId, seats, more);
const taken = (showId) => sales.takenSeats(usher.anonymous, showId);
const inHours = (hours) => new Date(usher.clock.now().getTime() + hours * 3_600_000);
const block = (input) => run(operator, 'blockSeats', { reason: 'Broken', ...input }, '__typename');
const readShow = async (id, fields) =>
  (await operator.request(`{ show(id: "${id}") { ${fields} } }`)).show;

test('two tickets swap seats, and keep their codes, prices and check-ins', async () => {
  const { showId, otherId } = await showAndHall(usher);
  const [left, right] = [await sell(showId, ['A1']), await sell(showId, ['A10'])];
  const before = await readBooking(operator, left.id);
  await scan(operator, right.seats[0].code, showId);
  const watcher = await watch(usher.url, showId);
  await sell(showId, ['C1']);

  const moves = [{ showId, hallId: otherId }];
  const plan = await moveShows(operator, moves, { dryRun: true });
  expect(plan.reseated).toContainEqual({ booking: { id: left.id }, from: ['A1'], to: ['A10'] });
  expect(await readBooking(operator, left.id)).toEqual(before);
  expect(await moveShows(operator, moves)).toEqual(plan);

  const seats = [{ ...before.seats[0], label: 'A10' }];
  expect(await readBooking(operator, left.id)).toEqual({ ...before, seats });
  expect(await scan(operator, left.seats[0].code, showId)).toEqual({ label: 'A10' });
  expect((await scan(operator, right.seats[0].code, showId)).code).toBe('ALREADY_CHECKED_IN');
  await watcher.until(({ statuses }) => statuses.C10 === 'BOOKED' && statuses.C1 === 'AVAILABLE');
  await watcher.close();

  const { revision } = await readShow(showId, 'revision');
  expect((await moveShows(operator, moves)).reseated).toEqual([]);
  expect(await readShow(showId, 'revision')).toEqual({ revision });
});

test('two shows swap halls, but neither moves alone or into the same slot', async () => {
  const { showId, hallId, otherId, movieId } = await showAndHall(usher);
  const secondId = await addShow(usher, { hallId: otherId, movieId }, 25, 500);
  await sell(secondId, ['B1', 'B2']);
  const there = { showId, hallId: otherId };

  expect((await moveShows(operator, [there])).code).toBe('HALL_BUSY');
  const crowded = [there, { showId: secondId, hallId: otherId }];
  expect((await moveShows(operator, crowded, { dryRun: true })).code).toBe('HALL_BUSY');
  await moveShows(operator, [there, { showId: secondId, hallId }]);
  expect(await readShow(showId, 'hall { id }')).toEqual({ hall: { id: otherId } });
  expect(await taken(secondId)).toEqual({ B9: 'BOOKED', B10: 'BOOKED' });
});

test('nothing moves until those who do not fit are settled', async () => {
  const { showId, hallId, otherId, movieId } = await showAndHall(usher, grid(2, 2));
  const laterId = await addShow(usher, { hallId, movieId }, 30, 500);
  await sell(laterId, ['E9']);
  const three = await sell(showId, ['A1', 'A2', 'A3']);
  await sell(showId, ['E1', 'E2']);
  const hold = await sales.holdSeats(operator, showId, ['C1', 'C2', 'C3']);
  const moves = [laterId, showId].map((id) => ({ showId: id, hallId: otherId }));

  expect(await moveShows(operator, moves, { dryRun: true })).toMatchObject({
    unseated: [{ id: three.id }],
    unseatedHolds: [{ id: hold.id }],
  });
  expect((await moveShows(operator, moves)).code).toBe('DOES_NOT_FIT');
  expect(await taken(laterId)).toEqual({ E9: 'BOOKED' });

  await sales.cancelBooking(operator, three.id, { seats: ['A1'] });
  usher.clock.advance({ minutes: 10 });
  await moveShows(operator, moves);
  expect(Object.keys(await taken(showId))).toHaveLength(4);
  // A1 is the label of its cancelled ticket.
  expect(sales.labelsOf((await readBooking(operator, three.id)).seats)).toEqual(['B1', 'B2']);
});

test('a payment in flight books the new seats, and a reservation keeps its notice', async () => {
  const { showId, otherId } = await showAndHall(usher);
  const guest = await usher.guest();
  const hold = await sales.holdSeats(guest, showId, ['A1', 'A2']);
  const payment = await payments.startPayment(guest, hold.id, usher.url);
  const reservation = await reserve(operator, showId, ['B1']);

  await moveShows(operator, [{ showId, hallId: otherId, startsAt: inHours(26) }]);
  await payments.answerSandbox(payment.checkoutUrl, 'approve');
  await payments.checkPayment(guest, payment.id);
  await finishJobs(usher);
  expect(await taken(showId)).toEqual({ A9: 'BOOKED', A10: 'BOOKED', B10: 'HELD' });
  expect((await readBooking(operator, reservation.id)).payBy).toBe(inHours(25.5).toISOString());
});

test('a customer gets one mail with the hall, time and seats, and a partner an event', async () => {
  const { showId, otherId } = await showAndHall(usher);
  const partner = await keyHolder(usher, 'PARTNER');
  const receiver = await startReceiver();
  await subscribe(partner, receiver.url, ['BOOKING_MOVED']);
  const email = 'moved@example.com';
  const more = { contact: { email }, customerReference: 'ada' };
  const booking = await book(partner, partner, showId, ['A1', 'A2'], more);

  await moveShows(operator, [{ showId, hallId: otherId, startsAt: inHours(26) }]);
  await relayShowEvents(usher.services);
  await finishJobs(usher);
  const mails = mailbox.all(email).filter(({ subject }) => subject.includes('has moved'));
  expect(mails).toHaveLength(1);
  expect(mails[0].text.replace(/\s+/g, ' ')).toMatch(
    /instead of .* now showing in Screen 2\. Your seats are now A10 and A9\. Your tickets still work/,
  );
  expect(await receiver.until(1)).toMatchObject([
    {
      type: 'booking.moved',
      data: {
        bookingId: booking.id,
        formerSeats: ['A1', 'A2'],
        seats: [{ label: 'A10' }, { label: 'A9' }],
      },
    },
  ]);
});

test("the new hall's blocks are avoided, and seats that are set aside come along", async () => {
  const { showId, otherId } = await showAndHall(usher);
  const partner = await keyHolder(usher, 'PARTNER');
  const { id: partnerId } = (await partner.request('{ viewer { id } }')).viewer;
  await setAside(operator, { showId, seats: ['E1', 'E2', 'E3'], partnerId });
  await book(partner, partner, showId, ['E1'], { customerReference: 'ada' });
  await sell(showId, ['A1', 'A2']);
  await block({ showId, seats: ['C5'] });
  await block({ hallId: otherId, seats: ['A10'] });

  const { shows } = await moveShows(operator, [{ showId, hallId: otherId }]);
  expect(shows).toMatchObject([{ unblocked: ['C5'], lostSetAsideCount: 0 }]);
  expect(await taken(showId)).toEqual({
    ...{ A10: 'BLOCKED', A9: 'BOOKED', A8: 'BOOKED' },
    ...{ E10: 'BOOKED', E9: 'BLOCKED', E8: 'BLOCKED' },
  });
  const hold = await sales.holdSeats(partner, showId, ['E9', 'E8'], { customerReference: 'bo' });
  expect(hold.status).toBe('ACTIVE');
});

test('added chairs reach a sold show, and only those who lose their seat hear of it', async () => {
  const { showId, hallId } = await showAndHall(usher);
  await sell(showId, ['A1'], { contact: { email: 'stays@example.com' } });
  const gone = await sell(showId, ['E1'], { contact: { email: 'goes@example.com' } });
  await block({ showId, seats: ['A1', 'B1'] });
  await mutateFor(
    'HallUpdate',
    operator,
    'updateHall',
    { hallId, seats: grid(4, 14) },
    '__typename',
  );

  const { reseated } = await moveShows(operator, [{ showId, hallId }]);
  expect(reseated).toEqual([{ booking: { id: gone.id }, from: ['E1'], to: ['D1'] }]);
  expect(await readShow(showId, 'seatCount')).toEqual({ seatCount: 56 });
  expect(await taken(showId)).toEqual({ A1: 'BOOKED', B1: 'BLOCKED', D1: 'BOOKED' });
  await mailbox.find('goes@example.com', 'Your seats have changed');
  await finishJobs(usher);
  expect(mailbox.all('stays@example.com')).toHaveLength(1);
});

test("a new category takes a price list's prices, or else those of the old seats", async () => {
  const categories = ['Standard', 'Luxe', 'Box'];
  const seats = grid(3, 4).map((seat) => ({ ...seat, category: categories[seat.y] }));
  const { showId, otherId, cinemaId } = await showAndHall(usher, seats);
  const prices = ['Standard', 'Luxe'].map((category) => ({ category, amount: 1500 }));
  const priceListId = await create(usher, 'PriceList', { cinemaId, name: 'Dear', prices });

  const { shows } = await moveShows(operator, [{ showId, hallId: otherId, priceListId }]);
  expect(shows[0].borrowedPrices).toEqual([{ category: 'Box', from: 'Standard' }]);
  const { priceLines } = await readShow(showId, 'priceLines { category amount }');
  expect(priceLines.map(Object.values).flat()).toEqual([
    'Standard',
    1000,
    'Luxe',
    1500,
    'Box',
    1000,
  ]);
});

test('sales that race with moves are all kept', async () => {
  const { showId, hallId, otherId } = await showAndHall(usher);
  const buy = async () => {
    const hold = await sales.holdBestSeats(operator, showId, 2);
    return (await sales.confirmHold(operator, hold.id, 'cash')).status;
  };
  const queue = async () => [await buy(), await buy(), await buy(), await buy()];
  const bought = Promise.all([queue(), queue(), queue(), queue()]);
  for (const to of [otherId, hallId, otherId]) {
    expect(await moveShows(operator, [{ showId, hallId: to }])).toMatchObject({ unseated: [] });
  }
  expect((await bought).flat()).toEqual(Array(16).fill('CONFIRMED'));
  expect(Object.values(await taken(showId))).toEqual(Array(32).fill('BOOKED'));
});

test('a wrong move is refused with its cause', async () => {
  const { showId, otherId } = await showAndHall(usher);
  const move = { showId, hallId: otherId };
  const elsewhere = await showAndHall(usher);
  for (const [moves, refusal] of [
    [[], { field: 'moves' }],
    [[move, move], { field: 'moves[1].showId' }],
    [[{ ...move, startsAt: inHours(-1) }], { field: 'moves[0].startsAt' }],
    [[{ ...move, showId: 'nothing' }], { code: 'NOT_FOUND' }],
    [[{ ...move, hallId: elsewhere.hallId }], { code: 'NOT_FOUND' }],
    [[{ ...move, expectedRevision: 7 }], { code: 'EDITED_MEANWHILE' }],
  ]) {
    expect(await moveShows(operator, moves)).toMatchObject(refusal);
  }
  await mutate(operator, 'cancelShow', { showId });
  expect((await moveShows(operator, [move])).code).toBe('SHOW_CANCELED');
});

test("a show that moves back gets its own price list's prices again", async () => {
  const seats = grid(2, 4).map((seat) => ({ ...seat, category: seat.y ? 'Luxe' : 'Standard' }));
  const { showId, hallId, otherId, cinemaId } = await showAndHall(usher, seats);
  const prices = [
    { category: 'Standard', amount: 1000 },
    { category: 'Luxe', amount: 1500 },
  ];
  const priceListId = await create(usher, 'PriceList', { cinemaId, name: 'Usual', prices });
  await mutate(operator, 'updateShow', { showId, priceListId });
  for (const to of [otherId, hallId, otherId]) await moveShows(operator, [{ showId, hallId: to }]);
  expect(await readShow(showId, 'priceLines { category amount }')).toEqual({ priceLines: prices });
});
