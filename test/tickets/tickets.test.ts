import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { createShow } from '../support/fixtures.ts';
import { cancelBooking, holdBestSeats, holdSeats, takenSeats } from '../support/sales.ts';
import { keyHolder } from '../support/keys.ts';
import { startTestUsher, type TestUsher } from '../support/usher.ts';
import { connect } from '../support/watcher.ts';
import { book, run } from './support.ts';

let usher: TestUsher;
beforeAll(async () => {
  usher = await startTestUsher();
});
afterAll(() => usher.stop());

const TICKET = '{ label ticketType { name } doorNote bookingNumber checkedInAt show { id } }';
const checkIn = (client, input) =>
  run(
    client,
    'checkIn',
    input,
    `... on Ticket ${TICKET} ... on TicketRefused { ticket ${TICKET} }`,
  );
const undo = (client, code) => run(client, 'undoCheckIn', { code }, `... on Ticket ${TICKET}`);
const setContact = (client, input) =>
  run(client, 'setContact', input, '... on Hold { contact { name email phone } }');
const cancelByLink = (input) =>
  run(usher.anonymous, 'cancelBookingByLink', input, '... on Booking { status }');

async function sale(options = {}, more = {}) {
  const show = await createShow(usher, options);
  const guest = await usher.guest();
  const booking = await book(guest, usher.operator, show.showId, ['A1', 'A2'], more);
  const [code, otherCode] = booking.seats.map((seat) => seat.code);
  return {
    ...show,
    guest,
    booking,
    code,
    otherCode,
    door: await keyHolder(usher, 'DOOR', [show.cinemaId]),
  };
}

describe('contact details', () => {
  test('are given with the hold, and changed one field at a time', async () => {
    const { showId } = await createShow(usher);
    const guest = await usher.guest();
    const contact = { name: ' Ada\r\n Okafor ', phone: '+44 113 496 0000' };
    const { id: holdId } = await holdBestSeats(guest, showId, 2, { contact });
    expect(await setContact(guest, { holdId, email: ' ada@example.com ', phone: '' })).toEqual({
      contact: { name: 'Ada Okafor', email: 'ada@example.com', phone: null },
    });
    expect((await setContact(await usher.guest(), { holdId, name: 'X' })).code).toBe('NOT_FOUND');
  });

  test.each(['ada', 'ada@example', 'a@example.com, b@example.com', 'a@example.com\nBcc: b@c.de'])(
    'refuse the address %j, and nothing is held',
    async (email) => {
      const { showId } = await createShow(usher);
      expect(
        await holdSeats(await usher.guest(), showId, ['A1'], { contact: { email } }),
      ).toMatchObject({
        message: 'contact.email: must look like name@example.com',
      });
      expect(await takenSeats(usher.anonymous, showId)).toEqual({});
    },
  );

  test('are corrected after booking by staff, but not by the customer', async () => {
    const { guest, booking } = await sale({}, { contact: { email: 'ada@exmaple.com' } });
    const change = { holdId: booking.holdId, email: 'ada@example.com' };
    expect((await setContact(guest, change)).code).toBe('HOLD_ALREADY_CONFIRMED');
    expect((await setContact(usher.operator, change)).contact.email).toBe('ada@example.com');
  });
});

describe('the secret link', () => {
  const open = async (token) =>
    (
      await usher.anonymous.request(
        'query ($token: String!) { bookingByLink(token: $token) { id seats { code } } }',
        { token },
      )
    ).bookingByLink;

  test('opens the booking without credentials, which its number and id do not', async () => {
    const { booking, code } = await sale();
    expect(booking.url).toBe(`${usher.publicUrl}/bookings/${booking.token}`);
    expect((await open(booking.token)).seats[0]).toEqual({ code });
    for (const other of [booking.number, booking.id, '', '\0'])
      expect(await open(other)).toBeNull();
    expect(JSON.stringify(usher.logs)).not.toContain(booking.token);
  });

  test("cancels on a customer's terms, even when staff made the booking", async () => {
    const { showId } = await createShow(usher, { cinema: { cancellationCutoffMinutes: 60 } });
    const { token } = await book(usher.operator, usher.operator, showId, ['A1', 'A2']);
    expect(await cancelByLink({ token, seats: ['A2'] })).toEqual({ status: 'CONFIRMED' });
    usher.clock.advance({ hours: 23 });
    expect((await cancelByLink({ token })).code).toBe('CANCELLATION_CLOSED');
    expect((await cancelByLink({ token: 'nothing' })).code).toBe('NOT_FOUND');
    expect(await takenSeats(usher.anonymous, showId)).toEqual({ A1: 'BOOKED' });
  });
});

describe('the door', () => {
  test('admits a code as it is typed, once, and then says when', async () => {
    const prices = [{ category: 'Standard', ticketType: 'Student', amount: 700, doorNote: 'Card' }];
    const { showId, door, code, booking } = await sale({ prices });
    const checkedInAt = usher.clock.now().toISOString();
    expect(code).toMatch(/^\w{4}(-\w{4}){3}$/);
    const typed = ` ${code.toLowerCase().replaceAll('-', ' ')}\n`;
    expect(await checkIn(door, { code: typed, showId })).toEqual({
      label: 'A1',
      ticketType: { name: 'Student' },
      doorNote: 'Card',
      bookingNumber: booking.number,
      checkedInAt,
      show: { id: showId },
    });
    usher.clock.advance({ minutes: 5 });
    expect(await checkIn(door, { code, showId })).toMatchObject({
      code: 'ALREADY_CHECKED_IN',
      ticket: { checkedInAt },
    });
  });

  test('answers a retry with the same key as it did the first time', async () => {
    const { showId, door, code } = await sale();
    const scan = { code, showId, idempotencyKey: 'scan-1' };
    const first = await checkIn(door, scan);
    expect(first.label).toBe('A1');
    expect(await checkIn(door, scan)).toEqual(first);
  });

  test('tells another show, a cancelled ticket and an unknown code apart', async () => {
    const { showId, door, code, otherCode, guest, booking } = await sale();
    const other = await sale();
    await cancelBooking(guest, booking.id, { seats: ['A2'] });
    expect(await checkIn(door, { code, showId: other.showId })).toMatchObject({
      code: 'WRONG_SHOW',
      ticket: { show: { id: showId }, checkedInAt: null },
    });
    expect((await checkIn(door, { code: otherCode, showId })).code).toBe('TICKET_CANCELED');
    for (const unknown of [
      other.code,
      booking.number,
      '',
      '\0',
      'https://example.com/'.repeat(99),
    ]) {
      expect((await checkIn(door, { code: unknown, showId })).code).toBe('UNKNOWN_TICKET');
    }
  });

  test('without a show, admits from two hours before the start until the end', async () => {
    const { door, code, otherCode } = await sale();
    usher.clock.advance({ hours: 22, ms: -1 });
    expect((await checkIn(door, { code })).code).toBe('WRONG_SHOW');
    usher.clock.advance({ ms: 1 });
    expect((await checkIn(door, { code })).label).toBe('A1');
    usher.clock.advance({ hours: 4 });
    expect((await checkIn(door, { code: otherCode })).code).toBe('WRONG_SHOW');
  });

  test('stops a customer cancelling a used ticket, until staff undo it', async () => {
    const { showId, door, code, guest, booking } = await sale();
    await checkIn(door, { code, showId });
    expect((await cancelBooking(guest, booking.id)).code).toBe('TICKET_USED');
    expect((await cancelByLink({ token: booking.token })).code).toBe('TICKET_USED');
    expect((await undo(door, code)).checkedInAt).toBeNull();
    expect((await cancelBooking(guest, booking.id)).status).toBe('CANCELED');
    const read = await usher.operator.request(
      `{ booking(id: "${booking.id}") { history { action } } }`,
    );
    expect(read.booking.history.map(({ action }) => action).join(' ')).toBe(
      'HELD BOOKED CHECKED_IN CHECK_IN_UNDONE CANCELED',
    );
  });

  test('is closed to customers and partners, and shows a door key no booking', async () => {
    const { showId, door, code, guest, booking } = await sale();
    for (const client of [guest, await keyHolder(usher, 'PARTNER')]) {
      await expect(checkIn(client, { code, showId })).rejects.toMatchObject({ code: 'FORBIDDEN' });
      await expect(undo(client, code)).rejects.toMatchObject({ code: 'FORBIDDEN' });
    }
    expect(await door.request(`{ booking(id: "${booking.id}") { id } }`)).toEqual({
      booking: null,
    });
  });

  test("counts who is in, live, for that cinema's staff alone", async () => {
    const { showId, door, code, guest, booking } = await sale();
    const query = `subscription { attendance(showId: "${showId}") { ticketCount checkedInCount } }`;
    const listeners = usher.services.commits.listenerCount('shows');
    const socket = connect(usher.url, door.token);
    const stream = socket.iterate({ query });
    const next = async () => Object.values((await stream.next()).value.data.attendance);
    expect(await next()).toEqual([2, 0]);
    await checkIn(door, { code, showId });
    expect(await next()).toEqual([2, 1]);
    await cancelBooking(guest, booking.id, { seats: ['A2'] });
    expect(await next()).toEqual([1, 1]);
    await socket.dispose();
    await expect.poll(() => usher.services.commits.listenerCount('shows')).toBe(listeners);

    const stranger = connect(usher.url, (await sale()).door.token);
    const { value } = await stranger.iterate({ query }).next();
    expect(value.errors[0].extensions.code).toBe('FORBIDDEN');
    await stranger.dispose();
  });
});
