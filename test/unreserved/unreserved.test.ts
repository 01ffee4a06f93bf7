import { afterAll, afterEach, expect, test } from 'vitest';
import { importSchedule } from '../import/support.ts';
import { moveShows, showAndHall } from '../moves/support.ts';
import { createShow, grid, mutate, mutateFor } from '../support/fixtures.ts';
import { startMailbox } from '../support/mailbox.ts';
import { expectBooksToBalance } from '../support/payments.ts';
import * as sales from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';
import { watch } from '../support/watcher.ts';
import { book, run } from '../tickets/support.ts';

const mailbox = await startMailbox();
const usher = await startTestUsher({ env: { SMTP_URL: mailbox.url } });
const { operator } = usher;
afterEach(() => expectBooksToBalance(usher));
afterAll(async () => {
  await usher.stop();
  await mailbox.close();
});

const unreserved = (capacity?: number) => ({ show: { seating: 'UNRESERVED', capacity } });
const edit = (showId, changes) =>
  mutate(operator, 'updateShow', { showId, ...changes }, 'seatCount availableSeatCount capacity');
const sell = (showId, numbers, more?) =>
  book(
    operator,
    operator,
    showId,
    numbers.map((number) => `Unreserved ${number}`),
    more,
  );

test('a crowd gets exactly the capacity, in parties that no seat rule hinders', async () => {
  const { showId } = await createShow(usher, unreserved(22));
  const watcher = await watch(usher.url, showId);
  const guests = await Promise.all(Array.from({ length: 9 }, () => usher.guest()));
  const holds = await Promise.all(guests.map((guest) => sales.holdBestSeats(guest, showId, 3)));
  expect(holds.flatMap(({ code }) => code ?? [])).toEqual(Array(2).fill('NOT_ENOUGH_SEATS'));
  await watcher.until(({ updates }) => updates.at(-1).availableSeatCount === 1);
  await watcher.close();
  expect((await sales.holdBestSeats(await usher.guest(), showId, 1)).status).toBe('ACTIVE');
});

test('a client that knows only seat maps picks places, gaps and all', async () => {
  const { showId } = await createShow(usher, unreserved());
  const { show } = await usher.anonymous.request(
    `{ show(id: "${showId}") { seats { label x y } } }`,
  );
  expect(new Set(show.seats.map(({ x, y }) => `${x} ${y}`)).size).toBe(50);
  const guest = await usher.guest();
  const hold = await sales.holdSeats(guest, showId, [show.seats[1].label]);
  const grown = await sales.changeHold(guest, hold.id, { best: { count: 2 } });
  expect(sales.labelsOf(grown.seats)).toEqual(['Unreserved 2', 'Unreserved 1']);
});

test('wheelchair spaces are counted apart, and broken seats not at all', async () => {
  const seats = grid(1, 6).map((seat) => ({
    ...seat,
    access: ['WHEELCHAIR', 'COMPANION'][seat.x],
    group: seat.x > 3 ? 'sofa' : null,
    category: seat.x > 3 ? 'Sofa' : 'Standard',
  }));
  const prices = ['Standard', 'Sofa'].map((category) => ({ category, amount: 500 }));
  const { showId, hallId } = await createShow(usher, { seats, prices });
  await run(operator, 'blockSeats', { hallId, seats: ['A3'], reason: 'Broken' }, '__typename');
  expect(await edit(showId, { seating: 'UNRESERVED' })).toMatchObject({ seatCount: 5 });

  const guest = await usher.guest();
  expect((await sales.holdBestSeats(guest, showId, 5)).code).toBe('NOT_ENOUGH_SEATS');
  const hold = await sales.holdBestSeats(guest, showId, 5, { wheelchairSpaces: 1 });
  expect(sales.labelsOf(hold.seats)).toContain('Unreserved W1');
  expect((await edit(showId, { seating: 'RESERVED', prices })).code).toBe('SHOW_HAS_SALES');
  await sales.releaseHold(guest, hold.id);
  await edit(showId, { seating: 'RESERVED', prices });
  expect(await sales.takenSeats(guest, showId)).toEqual({ A3: 'BLOCKED' });
});

test("capacity goes down to what is sold and up to the hall's, and changes no ticket", async () => {
  const { showId } = await createShow(usher, unreserved(10));
  await sell(showId, [9, 10]);
  await sales.holdBestSeats(operator, showId, 1);

  expect(await edit(showId, { capacity: 2 })).toMatchObject({
    message: expect.stringContaining('at least 3'),
    field: 'capacity',
  });
  expect(await edit(showId, { capacity: 51 })).toMatchObject({ field: 'capacity' });
  usher.clock.advance({ minutes: 10 });
  expect(await edit(showId, { capacity: 2 })).toEqual({
    seatCount: 2,
    availableSeatCount: 0,
    capacity: 2,
  });
  expect(await edit(showId, { language: 'fr' })).toMatchObject({ seatCount: 2 });
  expect(await edit(showId, { capacity: null })).toEqual({
    seatCount: 50,
    availableSeatCount: 48,
    capacity: null,
  });
  expect(Object.keys(await sales.takenSeats(operator, showId))).toEqual([
    'Unreserved 9',
    'Unreserved 10',
  ]);
  expect((await edit((await createShow(usher)).showId, { capacity: 5 })).field).toBe('capacity');
});

test('it stays unreserved in another hall, or a changed one, if its customers fit', async () => {
  const { showId, hallId, otherId } = await showAndHall(usher, grid(1, 3), unreserved());
  await sell(showId, [20, 21]);
  usher.clock.advance({ seconds: 1 });
  const last = await sell(showId, [1, 2]);
  const moves = [{ showId, hallId: otherId }];
  expect((await moveShows(operator, moves, { dryRun: true })).unseated).toEqual([{ id: last.id }]);
  await sales.cancelBooking(operator, last.id);
  await moveShows(operator, moves);
  expect(await edit(showId, {})).toMatchObject({ seatCount: 3, availableSeatCount: 1 });

  await moveShows(operator, [{ showId, hallId }]);
  const input = { hallId, seats: grid(6, 10) };
  expect(await mutateFor('HallUpdate', operator, 'updateHall', input, 'keptShows { id }')).toEqual({
    keptShows: [{ id: showId }],
  });
  await moveShows(operator, [{ showId, hallId }]);
  expect(await edit(showId, {})).toMatchObject({ seatCount: 60, availableSeatCount: 58 });
});

test('mail names no seat', async () => {
  const { showId } = await createShow(usher, unreserved());
  const email = 'anywhere@example.com';
  const booking = await sell(showId, [7, 8], { contact: { email } });
  const tickets = await mailbox.find(email, 'Your tickets');
  await sales.cancelBooking(operator, booking.id, { seats: ['Unreserved 7'] });
  const canceled = await mailbox.find(email, 'Part of your booking');
  expect(tickets.text).toContain('Unreserved');
  expect(canceled.text).toContain('1 unreserved place');
  const calendar = String(tickets.attachments.at(-1).content);
  expect(tickets.text + tickets.html + calendar + canceled.text).not.toMatch(/Unreserved \d|Seat /);
});

test('a copy is unreserved too, with the same capacity', async () => {
  const { showId } = await createShow(usher, unreserved(12));
  const input = { showIds: [showId], daysLater: 7 };
  const fields = '... on ShowCopies { copies { show { seating seatCount } } }';
  expect(await run(operator, 'copyShows', input, fields)).toEqual({
    copies: [{ show: { seating: 'UNRESERVED', seatCount: 12 } }],
  });
});

test("a schedule file cannot give it another hall's seats", async () => {
  const options = { show: { seating: 'UNRESERVED', reference: 'baby' } };
  const { cinemaId, movieId } = await showAndHall(usher, grid(1, 3), options);
  await mutate(operator, 'updateMovie', { movieId, title: 'Low Water' });
  const file = 'reference,title,hall,date,time\nbaby,Low Water,Screen 2,2099-02-01,11:00';
  const { problems } = await importSchedule(operator, { cinemaId, file });
  expect(problems).toMatchObject([{ message: expect.stringContaining('unreserved') }]);
});
