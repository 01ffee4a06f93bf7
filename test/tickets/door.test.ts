import { afterAll, beforeAll, expect, test } from 'vitest';
import { READABLE_ALPHABET } from '../../src/domain/ids.ts';
import { readingsOf } from '../../src/domain/tickets/scanned-code.ts';
import { ticketCodeOf } from '../../src/domain/tickets/ticket-code.ts';
import { act, addShow } from '../box-office/support.ts';
import { createShow } from '../support/fixtures.ts';
import { keyHolder } from '../support/keys.ts';
import { cancelBooking } from '../support/sales.ts';
import { startTestUsher, type TestUsher } from '../support/usher.ts';
import { scansOf } from './scanners.ts';
import { book, run } from './support.ts';

let usher: TestUsher;
beforeAll(async () => {
  usher = await startTestUsher();
});
afterAll(() => usher.stop());

const PARTY = '{ name bookingNumber show { id } tickets { label checkedInAt } }';
const REFUSED = `... on TicketRefused { ticket { label exchangedFor ${PARTY} } }`;
const checkIn = (door, input) => run(door, 'checkIn', input, `... on Ticket { label } ${REFUSED}`);
const checkInParty = (door, input) =>
  run(door, 'checkInParty', input, `... on Party ${PARTY} ${REFUSED}`);

async function findParties(door, cinemaId: string, search: string) {
  const query = `query ($cinemaId: ID!, $search: String!) {
    parties(cinemaId: $cinemaId, search: $search) ${PARTY}
  }`;
  return (await door.request(query, { cinemaId, search })).parties;
}

async function sale() {
  const show = await createShow(usher, { startsAt: new Date(+usher.clock.now() + 3_600_000) });
  const contact = { name: 'Siobhán O’Brien', email: 'secret@example.com' };
  const { operator } = usher;
  const booking = await book(operator, operator, show.showId, ['A1', 'A2', 'A3'], { contact });
  const codes = booking.seats.map(({ code }) => code);
  return { ...show, booking, contact, codes, door: await keyHolder(usher, 'DOOR') };
}

test('every character of a code scans in every position, on every layout', () => {
  for (let start = 0; start < READABLE_ALPHABET.length; start++) {
    const code = ticketCodeOf(READABLE_ALPHABET.repeat(2).slice(start, start + 16));
    for (const scan of scansOf(code)) expect(readingsOf(scan), scan).toContain(code);
  }
});

test('the same ticket is found however it is scanned, and so admits once', async () => {
  const { door, codes } = await sale();
  const answers = [];
  for (const code of scansOf(codes[0]).reverse()) answers.push(await checkIn(door, { code }));
  expect(answers.shift()).toEqual({ label: 'A1' });
  expect(new Set(answers.map(({ code }) => code))).toEqual(new Set(['ALREADY_CHECKED_IN']));
});

test("a key for all cinemas does not admit another cinema's ticket at this one's door", async () => {
  const [here, there] = [await sale(), await sale()];
  const { door, cinemaId } = here;
  const refusal = { code: 'WRONG_CINEMA', message: 'This ticket is for another cinema.' };
  expect(await checkIn(door, { cinemaId, code: there.codes[0] })).toMatchObject(refusal);
  expect(await checkInParty(door, { cinemaId, codes: there.codes })).toMatchObject(refusal);
  expect(await checkIn(door, { cinemaId, code: here.codes[0] })).toEqual({ label: 'A1' });
});

test('a party comes in whole or not at all, and a retry is no second entry', async () => {
  const [{ door, codes }, other] = [await sale(), await sale()];
  await checkIn(door, { code: codes[2] });
  expect(await checkInParty(door, { codes })).toMatchObject({
    code: 'ALREADY_CHECKED_IN',
    ticket: { label: 'A3' },
  });
  const mixed = await checkInParty(door, { codes: [codes[0], other.codes[0]] });
  expect(mixed.code).toBe('UNKNOWN_TICKET');

  const rest = { codes: codes.slice(0, 2), idempotencyKey: 'party' };
  const party = await checkInParty(door, rest);
  expect(party.tickets.filter((ticket) => ticket.checkedInAt)).toHaveLength(3);
  expect(await checkInParty(door, rest)).toEqual(party);
});

test("the door finds its own cinema's coming guests, by name or number alone", async () => {
  const [ours, theirs] = [await sale(), await sale()];
  const { cinemaId, booking, contact } = ours;
  const { operator } = usher;
  await book(operator, operator, await addShow(usher, ours, 48, 900), ['A1'], { contact });
  const door = await keyHolder(usher, 'DOOR', [cinemaId]);
  for (const search of ['OBrien, siobhan', `#${booking.number.toLowerCase()}`]) {
    expect(await findParties(door, cinemaId, search)).toMatchObject([
      { name: contact.name, bookingNumber: booking.number },
    ]);
  }
  for (const search of ['secret@', '%%', theirs.booking.number]) {
    expect(await findParties(door, cinemaId, search)).toEqual([]);
  }
  await expect(findParties(door, cinemaId, 'b')).rejects.toThrow('at least 2 characters');
  await expect(findParties(door, theirs.cinemaId, 'brien')).rejects.toMatchObject({
    code: 'FORBIDDEN',
  });
});

test('an exchanged ticket leads to its last booking, and one cancelled before does not', async () => {
  const sold = await sale();
  const { door, codes, booking } = sold;
  await cancelBooking(usher.operator, booking.id, { seats: ['A3'] });
  usher.clock.advance({ minutes: 1 });
  const showId = await addShow(usher, sold, 5, 1000);
  const exchange = ({ id }, seats) =>
    act(usher.operator, 'exchangeBooking', { bookingId: id, showId, seats });
  const last = await exchange(await exchange(booking, ['B1', 'B2']), ['C1', 'C2']);
  expect(await checkIn(door, { code: codes[0] })).toMatchObject({
    code: 'TICKET_CANCELED',
    message: 'This ticket was exchanged for another.',
    ticket: { exchangedFor: { bookingNumber: last.number, show: { id: showId } } },
  });
  expect(await checkIn(door, { code: codes[2] })).toMatchObject({
    message: 'This ticket is cancelled.',
    ticket: { exchangedFor: null },
  });
});
