import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { unavailable } from '../../src/domain/service-error.ts';
import { act, addShow, readBooking, scan, sellSeats } from '../box-office/support.ts';
import { moveShows } from '../moves/support.ts';
import { readLedgerCsv, readReturn } from '../reports/support.ts';
import { auditFaults } from '../support/audit.ts';
import { TestClock } from '../support/clock.ts';
import { create, createShow, grid, mutate } from '../support/fixtures.ts';
import { finishJobs } from '../support/jobs.ts';
import { keyHolder } from '../support/keys.ts';
import { recordRefund } from '../support/payments.ts';
import { holdSeats, takenSeats } from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';
import { run } from '../tickets/support.ts';
import { importBookings, listed } from './support.ts';

const usher = await startTestUsher({ clock: new TestClock('2027-03-04T19:30Z') });
afterAll(() => usher.stop());
const { operator } = usher;

const HEADER = 'order,show,seat,ticket type,price,barcode,name,email';
const ROWS = [
  'W-1001,S1,A2,adult,12.00,0042-7781,Ada Okafor,ada@example.com',
  'W-1001,S1,A4,Senior,6.00,0042-7782,,',
  'W-1002,S1,B1,Guest,0,0042-7783,,',
];

async function newShow() {
  const options = { show: { reference: 'S1' }, cinema: { taxRateBasisPoints: 2000, tillFee: 50 } };
  const show = await createShow(usher, options);
  const { cinemaId } = show;
  const send = (rows: string[], more = {}) =>
    importBookings(operator, { cinemaId, file: [HEADER, ...rows].join('\n'), ...more });
  async function find(search: string) {
    const { bookings } = await operator.request(`{
      bookings(filter: { cinemaId: "${cinemaId}", search: "${search}" }) {
        nodes { id importedNumber contact { name } seats { label } }
      }
    }`);
    return bookings.nodes;
  }
  return { ...show, send, find };
}

async function cashUpOf(cinemaId: string) {
  const query = `{ cashUp(cinemaId: "${cinemaId}") { total { taken refunded } } }`;
  return (await operator.request(query)).cashUp.total;
}

test('a check stores nothing, and the import then does what it said, once', async () => {
  const { showId, send } = await newShow();
  const check = await send(ROWS, { dryRun: true });
  expect(check).toMatchObject({ createdCount: 2, ticketCount: 3, total: { amount: 1800 } });
  expect(await takenSeats(operator, showId)).toEqual({});

  const expectedFingerprint = check.fingerprint;
  expect((await send(ROWS.slice(1), { expectedFingerprint })).code).toBe('EDITED_MEANWHILE');
  expect(await send(ROWS, { expectedFingerprint })).toEqual(check);
  expect(await send(ROWS.toReversed())).toMatchObject({ createdCount: 0, unchangedCount: 2 });
  expect(await takenSeats(operator, showId)).toEqual({ A2: 'BOOKED', A4: 'BOOKED', B1: 'BOOKED' });
});

test('the tickets count in the return at their old prices, with no mail and no takings', async () => {
  const show = await newShow();
  await show.send(ROWS);
  await finishJobs(usher);
  expect(await readReturn(operator, show)).toMatchObject({
    lines: [{ ticketType: 'Adult' }, { ticketType: 'Senior' }, { ticketType: 'Guest' }],
    total: { admissions: 3, complimentaryCount: 1, gross: 1800, net: 1500 },
  });
  expect(await cashUpOf(show.cinemaId)).toEqual({ taken: 0, refunded: 0 });
  expect(await readLedgerCsv(operator, show.cinemaId, '2027-03')).not.toContain('PAYMENT');
  const mailCount = () => usher.services.db.mail.count({ where: { showId: show.showId } });
  expect(await mailCount()).toBe(0);

  await mutate(operator, 'cancelShow', { showId: show.showId });
  await finishJobs(usher);
  expect(await mailCount()).toBe(1);
});

test('the old number is found, and the old barcode admits once, in its own cinema', async () => {
  const [elsewhere, here] = [await newShow(), await newShow()];
  await elsewhere.send(['9,S1,E5,Adult,1,00427781,,']);
  await here.send(ROWS);
  for (const search of ['W-1001', '#w 1001', '00427782']) {
    expect(await here.find(search)).toMatchObject([
      { importedNumber: 'W-1001', contact: { name: 'Ada Okafor' } },
    ]);
  }
  const door = await keyHolder(usher, 'DOOR', [here.cinemaId]);
  expect(await scan(door, '0042-7781', here.showId)).toEqual({ label: 'A2' });
  expect((await scan(door, '00427781', here.showId)).code).toBe('ALREADY_CHECKED_IN');
  expect(await scan(operator, '0042-7781', elsewhere.showId)).toEqual({ label: 'E5' });

  usher.clock.set('2027-03-05T19:00Z');
  onTestFinished(() => usher.clock.set('2027-03-04T19:30Z'));
  const { parties } = await door.request(
    `{ parties(cinemaId: "${here.cinemaId}", search: "w1002") { tickets { label } } }`,
  );
  expect(parties).toEqual([{ tickets: [{ label: 'B1' }] }]);
});

test('a refund is in the cash-up, and the same file does not bring the ticket back', async () => {
  const { cinemaId, showId, send, find } = await newShow();
  await send(ROWS);
  const [{ id: bookingId }] = await find('W-1001');
  const { ledger } = await act(operator, 'cancelBooking', { bookingId, seats: ['A4'] });
  await recordRefund(operator, ledger.at(-1).id);
  expect((await readBooking(operator, bookingId)).refunded.amount).toBe(600);
  expect(await cashUpOf(cinemaId)).toEqual({ taken: 0, refunded: 600 });
  expect(await send(ROWS)).toMatchObject({ createdCount: 0, unchangedCount: 2 });
  expect((await scan(operator, '00427782', showId)).code).toBe('TICKET_CANCELED');
});

test('a show is found by hall, date and time, even a past one, and a seat by row and number', async () => {
  const show = await newShow();
  const later = await addShow(usher, show, 28, 1000);
  await run(operator, 'blockSeats', { showId: later, seats: ['C3'], reason: 'Sold' }, '__typename');
  usher.clock.set('2027-03-07T12:00Z');
  onTestFinished(() => usher.clock.set('2027-03-04T19:30Z'));
  const file = [
    'Booking ref;Screen;Date;Time;Row;Seat;Type;Price',
    '7;screen 1;05/03/2027;7:30 PM;C;03;Adult;9,50',
    '7;Screen 1;05/03/2027;23:30;;C-3;Adult;£9.50',
  ].join('\r\n');
  const input = { cinemaId: show.cinemaId, file };
  expect((await importBookings(operator, input)).problems[0].option).toBe('dateOrder');
  const report = await importBookings(operator, { ...input, dateOrder: 'DAY_FIRST' });
  expect(report).toMatchObject({ createdCount: 2, showCount: 2, total: { amount: 1900 } });
  expect(await takenSeats(operator, later)).toEqual({ C3: 'BOOKED' });
});

test('a file that a spreadsheet has saved again is the same file', async () => {
  const { send } = await newShow();
  await send(['1000,S1,A1,Adult,9,5012345678901,,', '1001,S1,A2,Adult,9,,,']);
  const resaved = [
    '1.000,S1,A1,Adult.,9.00,"5,012,345,678,901",,',
    '"1,001",S1,A2,Ａｄｕｌｔ,9,,,',
  ];
  expect(await send(resaved)).toMatchObject({ createdCount: 0, unchangedCount: 2 });
});

test('an unreserved show gives each row a place, as far as it has room', async () => {
  const show = { reference: 'S1', seating: 'UNRESERVED', capacity: 3 };
  const { cinemaId, showId } = await createShow(usher, { show });
  const send = (...orders) => {
    const rows = orders.map((order) => `${order},S1,Adult,9`);
    return importBookings(operator, {
      cinemaId,
      file: ['order,show,type,price', ...rows].join('\n'),
    });
  };
  expect(await send(1, 1)).toMatchObject({ createdCount: 1, ticketCount: 2 });
  expect(listed(await send(1, 1, 2, 3))).toEqual([
    '5:null The show has no place left. Raise its capacity.',
  ]);
  expect(await send(1, 1, 2)).toMatchObject({ createdCount: 1, unchangedCount: 1 });
  expect(Object.values(await takenSeats(operator, showId))).toEqual(['BOOKED', 'BOOKED', 'BOOKED']);
});

test('every wrong row is named, and then nothing is stored', async () => {
  const { showId, send } = await newShow();
  await send(['1,S1,E1,Adult,9,OLD,,']);
  await sellSeats(operator, showId, ['D1']);
  await holdSeats(operator, showId, ['D2']);
  const before = await takenSeats(operator, showId);
  const answer = await send([
    '2,S1,A1,Adult,9,,,',
    '3,S1,a 1,Adult,9,,,',
    '4,S1,D1,Adult,9,,,',
    '5,S1,D2,Adult,9,,,',
    '6,S1,Z9,Adult,9,,,',
    '7,S2,B1,Adult,9,,,',
    '8,S1,B2,Adult,-9,,,ada at home',
    '9,S1,B3,Adult,9,5.01235E+12,,',
    '10,S1,B4,Adult,9,77,,',
    '11,S1,B5,Adult,9,77,,',
    '12,S1,B6,Adult,9,old,,',
    '1,S1,E2,Adult,9,,,',
    '13,S1,C1,Adult,9,,,',
  ]);
  expect(listed(answer)).toEqual([
    '2:3 Seat A1 of this show is also on line 3.',
    '3:3 Seat A1 of this show is also on line 2.',
    '4:3 Seat D1 is already sold in Usher.',
    '5:3 Seat D2 is held or reserved in Usher.',
    '6:3 The show has no seat "Z9". Its seats are named like A1.',
    '7:2 No show has the reference "S2". Import the schedule first.',
    '8:5 The price "-9" must be an amount of GBP, such as 12.00.',
    '8:8 The email "ada at home" must look like name@example.com.',
    expect.stringMatching(/^9:6 The barcode "5.01235E\+12" has lost digits/),
    '10:null Each ticket needs a barcode of its own, but "77" is also on line 11.',
    '11:null Each ticket needs a barcode of its own, but "77" is also on line 10.',
    '12:null The barcode was imported before, with order "1".',
    expect.stringMatching(/^13:null Order "1" was imported before, with other tickets/),
  ]);
  expect(await takenSeats(operator, showId)).toEqual(before);
});

/** Lets `meddle` run just before the writer gets an import's nth command. */
function beforeCommand(nth: number, meddle: () => Promise<unknown>) {
  const { writer } = usher.services;
  const submit = writer.submit.bind(writer);
  let count = 0;
  const spy = vi.spyOn(writer, 'submit').mockImplementation(async (command) => {
    if (++count === nth) await meddle();
    return submit(command);
  });
  onTestFinished(() => spy.mockRestore());
}

async function twoShows() {
  const show = await newShow();
  const later = await addShow(usher, show, 28, 1000);
  const file = `order,date,seat,ticket type,price
    1,2027-03-05 19:30,A1,Adult,9
    2,2027-03-05 23:30,A1,Adult,9`;
  return {
    ...show,
    later,
    send: () => importBookings(operator, { cinemaId: show.cinemaId, file }),
  };
}

test('a seat that is sold while the import runs leaves no other show half done', async () => {
  const { showId, later, send } = await twoShows();
  beforeCommand(2, () => sellSeats(operator, later, ['A1']));
  expect(listed(await send())).toEqual(['3:3 Seat A1 is already sold in Usher.']);
  expect(await takenSeats(operator, showId)).toEqual({});
});

test('a show that is cancelled while the import runs has its orders named', async () => {
  const { later, send } = await twoShows();
  beforeCommand(3, () => mutate(operator, 'cancelShow', { showId: later }));
  expect(await send()).toMatchObject({ createdCount: 1, warnings: [{ line: 3 }] });
  expect(await auditFaults(operator)).toEqual([]);
});

test('the same file finishes an import that a crash cut short', async () => {
  const { showId, later, send } = await twoShows();
  // From the second booking on, the writer hears nothing, not even the release of the holds.
  const { writer } = usher.services;
  const submit = writer.submit.bind(writer);
  let count = 0;
  const spy = vi
    .spyOn(writer, 'submit')
    .mockImplementation((command) =>
      ++count < 4 ? submit(command) : Promise.reject(unavailable(new Error('The node has died'))),
    );
  await expect(send()).rejects.toMatchObject({ code: 'UNAVAILABLE' });
  spy.mockRestore();
  expect(await takenSeats(operator, showId)).toEqual({ A1: 'BOOKED' });
  expect(listed(await send())).toEqual(['3:3 Seat A1 is held or reserved in Usher.']);

  usher.clock.advance({ minutes: 10 });
  expect(await send()).toMatchObject({ createdCount: 1, unchangedCount: 1 });
  expect(await takenSeats(operator, later)).toEqual({ A1: 'BOOKED' });
  expect(await auditFaults(operator)).toEqual([]);
});

test('the same file changes nothing after its show has swapped halls with another', async () => {
  const { cinemaId, showId, hallId, movieId } = await newShow();
  const otherId = await create(usher, 'Hall', { cinemaId, name: 'Screen 2', seats: grid(5, 10) });
  const startsAt = '2027-03-06T19:30:00Z';
  const prices = [{ category: 'Standard', amount: 1000 }];
  const rival = await create(usher, 'Show', { hallId: otherId, movieId, startsAt, prices });
  await mutate(operator, 'updateShow', { showId, startsAt });
  const file = 'order,hall,date,seat,ticket type,price\n1,Screen 1,2027-03-06 19:30,A1,Adult,9';
  expect(await importBookings(operator, { cinemaId, file })).toMatchObject({ createdCount: 1 });

  await moveShows(operator, [
    { showId, hallId: otherId },
    { showId: rival, hallId },
  ]);
  expect(await importBookings(operator, { cinemaId, file })).toMatchObject({
    createdCount: 0,
    unchangedCount: 1,
  });
  expect(await takenSeats(operator, rival)).toEqual({});
});
