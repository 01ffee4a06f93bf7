import { afterAll, describe, expect, test } from 'vitest';
import { forgetOldEntries, tendWaitlists } from '../../src/features/waitlist/rounds.ts';
import { auditFaults } from '../support/audit.ts';
import { grid, mutate, mutateFor } from '../support/fixtures.ts';
import { startMailbox } from '../support/mailbox.ts';
import * as sales from '../support/sales.ts';
import { setAside } from '../support/set-asides.ts';
import { startTestUsher } from '../support/usher.ts';
import { join, leave, readEntry, soldOutShow } from '../support/waitlist.ts';

const mailbox = await startMailbox();
const usher = await startTestUsher({ env: { SMTP_URL: mailbox.url } });
const { operator, clock } = usher;
afterAll(async () => {
  const faults = await auditFaults(operator);
  await usher.stop();
  await mailbox.close();
  expect(faults).toEqual([]);
});

async function party(showId, count, more?) {
  const guest = await usher.guest();
  const entry = await join(guest, showId, count, more);
  return { guest, ...entry, read: () => readEntry(guest, entry.id) };
}
const cancel = (booking) => sales.cancelBooking(operator, booking.id);
/** Each party's status or, while it has an offer, its seats. */
const standing = (...parties) =>
  Promise.all(
    parties.map(async ({ read }) => {
      const { status, hold } = await read();
      return status === 'OFFERED' ? sales.labelsOf(hold.seats).join() : status;
    }),
  );

describe('joining', () => {
  test('is for a party that does not fit, with an address, and within the cap', async () => {
    const { showId, bookings } = await soldOutShow(usher, { rules: { maxSeatsPerCustomer: 4 } });
    await cancel(bookings[0]);
    const guest = await usher.guest();

    expect((await join(guest, showId, 2)).code).toBe('SEATS_ON_SALE');
    expect((await join(guest, showId, 5)).code).toBe('TOO_MANY_SEATS');
    expect((await join(guest, showId, 1, { wheelchairSpaces: 1 })).code).toBe('NOT_ENOUGH_SEATS');
    expect((await join(guest, showId, 3, { contact: {} })).field).toBe('contact.email');
    expect(await join(guest, showId, 3)).toMatchObject({ status: 'WAITING', position: 1 });
  });

  test('twice keeps the place, unless the party has changed', async () => {
    const { showId } = await soldOutShow(usher);
    const ann = await party(showId, 2);
    await party(showId, 2);

    const again = await Promise.all([join(ann.guest, showId, 2), join(ann.guest, showId, 2)]);
    expect(again).toMatchObject(Array(2).fill({ id: ann.id, position: 1 }));
    expect(await join(ann.guest, showId, 3)).toMatchObject({ id: ann.id, position: 2 });
  });

  test('by staff adds a caller, and only staff see the list', async () => {
    const { showId } = await soldOutShow(usher);
    const ann = await party(showId, 2);
    const add = () => join(operator, showId, 1, { idempotencyKey: showId });
    const caller = await add();
    expect((await add()).id).toBe(caller.id);

    const list = `query ($after: String) { show(id: "${showId}") {
      waitlistLength myWaitlistEntry { id }
      waitlist(first: 1, after: $after) { nodes { id } pageInfo { endCursor } } } }`;
    const { waitlistLength, waitlist } = (await operator.request(list)).show;
    expect([waitlistLength, waitlist.nodes]).toEqual([2, [{ id: ann.id }]]);
    const next = await operator.request(list, { after: waitlist.pageInfo.endCursor });
    expect(next.show.waitlist.nodes).toEqual([{ id: caller.id }]);
    expect((await ann.guest.request(list)).show).toEqual({
      waitlistLength: null,
      waitlist: null,
      myWaitlistEntry: { id: ann.id },
    });
    expect(await readEntry(ann.guest, caller.id)).toBeNull();
    expect((await leave(ann.guest, caller.id)).code).toBe('NOT_FOUND');
  });
});

describe('seats that come free', () => {
  test('go to the earliest party that fits, and the rest go on sale', async () => {
    const { showId, bookings } = await soldOutShow(usher);
    const parties = [];
    for (const count of [4, 1, 2, 2]) parties.push(await party(showId, count));

    await cancel(bookings[0]);
    expect(await standing(...parties)).toEqual(['WAITING', 'A2', 'WAITING', 'WAITING']);
    expect(await sales.takenSeats(operator, showId)).not.toHaveProperty('A1');
    await cancel(bookings[3]);
    expect(await standing(...parties)).toEqual(['WAITING', 'A2', 'B3,B4', 'WAITING']);
  });

  test('suit a wheelchair user only if one is a space, and a split party if it said so', async () => {
    const seats = grid(2, 4).map((seat, i) => (i === 7 ? { ...seat, access: 'WHEELCHAIR' } : seat));
    const { showId, bookings } = await soldOutShow(usher, { seats });
    const wheelchair = await party(showId, 2, { wheelchairSpaces: 1 });
    const [together, split] = [
      await party(showId, 2),
      await party(showId, 2, { allowSplit: true }),
    ];

    await sales.cancelBooking(operator, bookings[0].id, { seats: ['A1'] });
    await sales.cancelBooking(operator, bookings[1].id, { seats: ['A4'] });
    await cancel(bookings[3]);
    expect(await standing(wheelchair, together, split)).toEqual(['B3,B4', 'WAITING', 'A1,A4']);
  });

  test('cannot be taken by a passer-by, in the same batch or once a hold has lapsed', async () => {
    const { showId, bookings } = await soldOutShow(usher);
    const [ann, bob] = [await party(showId, 2), await party(showId, 2)];
    const passerBy = await usher.guest();
    const grab = () => sales.holdSeats(passerBy, showId, ['A1', 'A2']);

    const [, grabbed] = await Promise.all([cancel(bookings[0]), grab()]);
    expect(grabbed.code).toBe('SEATS_UNAVAILABLE');
    clock.advance({ minutes: 30 });
    expect((await grab()).code).toBe('SEATS_UNAVAILABLE');
    expect(await standing(ann, bob)).toEqual(['ENDED', 'A1,A2']);
  });

  test('are offered when a block is lifted, or seats that were set aside return', async () => {
    const { showId, bookings } = await soldOutShow(usher);
    const [ann, bob] = [await party(showId, 2), await party(showId, 2)];
    const seats = ['A1', 'A2'];
    await mutateFor('Refusal', operator, 'blockSeats', { showId, seats, reason: 'Wet' }, 'code');
    const returnsAt = new Date(clock.now().getTime() + 60_000);
    await setAside(operator, { showId, seats: ['B1', 'B2'], code: 'PRESS', returnsAt });
    await Promise.all([cancel(bookings[0]), cancel(bookings[2])]);
    expect(await standing(ann, bob)).toEqual(['WAITING', 'WAITING']);

    await mutateFor('Refusal', operator, 'unblockSeats', { showId, seats }, 'code');
    clock.set(returnsAt);
    await expect.poll(() => standing(ann, bob)).toEqual(['A1,A2', 'B1,B2']);
  });

  test('pass over a customer who has since reached the cap', async () => {
    const { showId, bookings } = await soldOutShow(usher, { rules: { maxSeatsPerCustomer: 2 } });
    const [ann, bob] = [await party(showId, 2), await party(showId, 2)];
    await sales.cancelBooking(operator, bookings[3].id, { seats: ['B4'] });
    expect(await sales.holdSeats(ann.guest, showId, ['B4'])).toHaveProperty('id');

    await cancel(bookings[0]);
    expect(await standing(ann, bob)).toEqual(['ENDED', 'A1,A2']);
  });
});

describe('an offer', () => {
  test("comes by mail in the customer's language, and its link books on another device", async () => {
    const { showId, bookings } = await soldOutShow(usher);
    const ann = await party(showId, 2, { contact: { email: 'ann@example.com', language: 'de' } });
    const bob = await party(showId, 2);
    await cancel(bookings[0]);
    const mail = await mailbox.find('ann@example.com', 'Es sind Plätze frei geworden');
    expect(mail.text).toContain(ann.url);

    const phone = await usher.guest();
    const hold = await mutateFor('Hold', phone, 'takeWaitlistOffer', { token: ann.token });
    expect((await sales.extendHold(phone, hold.id)).code).toBe('HOLD_LIMIT_REACHED');
    const booking = await sales.confirmHold(phone, hold.id);
    await mailbox.find('ann@example.com', 'Ihre Tickets');

    // A used offer never revives.
    await cancel(booking);
    expect((await readEntry(phone, ann.id)).status).toBe('BOOKED');
    expect(await standing(bob)).toEqual(['A1,A2']);
    const late = await mutateFor('Hold', ann.guest, 'takeWaitlistOffer', { token: ann.token });
    expect(late.code).toBe('HOLD_ALREADY_CONFIRMED');
  });

  test('passes on when it is declined or lapses, and skips those who have left', async () => {
    const { showId, bookings } = await soldOutShow(usher);
    const parties = [];
    for (let i = 0; i < 4; i++) parties.push(await party(showId, 2));
    expect((await leave(parties[1].guest, parties[1].id)).status).toBe('ENDED');
    await cancel(bookings[0]);

    const { token } = parties[0];
    await mutateFor('WaitlistEntry', usher.anonymous, 'leaveWaitlistByLink', { token });
    expect(await standing(...parties)).toEqual(['ENDED', 'ENDED', 'A1,A2', 'WAITING']);
    clock.advance({ minutes: 30 });
    await expect.poll(() => standing(...parties)).toEqual(['ENDED', 'ENDED', 'ENDED', 'A1,A2']);
  });

  test('never outlives the close of sales, which ends the list', async () => {
    const closes = new Date(clock.now().getTime() + 10 * 60_000);
    const options = { startsAt: closes, rules: { onlineSalesCloseMinutes: 0 } };
    const { showId, bookings } = await soldOutShow(usher, options);
    const [ann, bob] = [await party(showId, 2), await party(showId, 2)];
    await cancel(bookings[0]);
    expect((await ann.read()).hold.expiresAt).toBe(closes.toISOString());

    clock.set(closes);
    await cancel(bookings[1]);
    expect(await standing(ann, bob)).toEqual(['ENDED', 'ENDED']);
    expect((await join(ann.guest, showId, 4)).code).toBe('SALES_CLOSED');
  });

  test('ends when an edit closes sales sooner', async () => {
    const { showId, bookings } = await soldOutShow(usher);
    const ann = await party(showId, 2);
    await cancel(bookings[0]);

    await mutate(operator, 'updateShow', { showId, visibility: 'TILL_ONLY' });
    await tendWaitlists(usher.services);
    expect(await standing(ann)).toEqual(['ENDED']);
  });
});

test('a cancelled show tells those who wait or have an offer', async () => {
  const { showId, bookings } = await soldOutShow(usher);
  const emails = ['offered@example.com', 'patient@example.com'];
  const parties = [];
  for (const email of emails) parties.push(await party(showId, 2, { contact: { email } }));
  await cancel(bookings[0]);

  await mutate(operator, 'cancelShow', { showId });
  expect(await standing(...parties)).toEqual(['ENDED', 'ENDED']);
  for (const email of emails) await mailbox.find(email, 'The show that you waited for is cancel');
});

test('personal details are exported, erased, and forgotten a month after the show', async () => {
  const { showId } = await soldOutShow(usher);
  const cat = await party(showId, 2, { contact: { email: 'cat@example.com' } });
  const dan = await party(showId, 2);
  const entriesOfCat = async () =>
    (await operator.request('{ all: waitlistEntriesOf(email: "CAT@example.com") { id } }')).all;
  expect(await entriesOfCat()).toEqual([{ id: cat.id }]);

  await mutateFor(
    'Erasure',
    operator,
    'erasePersonalData',
    { email: 'cat@example.com' },
    'holdCount',
  );
  expect(await entriesOfCat()).toEqual([]);
  expect(await standing(cat, dan)).toEqual(['ENDED', 'WAITING']);

  clock.advance({ days: 32 });
  await tendWaitlists(usher.services);
  await forgetOldEntries(usher.services);
  expect(await readEntry(operator, dan.id)).toBeNull();
});
