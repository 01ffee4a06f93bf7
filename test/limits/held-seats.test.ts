import { afterAll, describe, expect, test, vi } from 'vitest';
import { createShow } from '../support/fixtures.ts';
import { keyHolder } from '../support/keys.ts';
import * as sales from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';
import * as waitlist from '../support/waitlist.ts';
import { clientAt, LIMITS_ON } from './support.ts';

const usher = await startTestUsher({ env: { ...LIMITS_ON, USHER_HELD_SEATS_PER_ADDRESS: '6' } });
afterAll(usher.stop);

const REFUSED = { code: 'ADDRESS_LIMIT_REACHED' };
const HELD = { status: 'ACTIVE' };
let networks = 0;

async function newShow(maxSeatsPerCustomer = 4) {
  const prices = [{ category: 'Standard', amount: 0 }];
  return (await createShow(usher, { prices, rules: { maxSeatsPerCustomer } })).showId;
}

/** Makes clients that share an address. Each is a new guest, unless it is given a token. */
function newNetwork() {
  const address = `192.0.2.${++networks}`;
  return async (token?: string) =>
    clientAt(usher.url, address, token ?? (await usher.guest()).token);
}

/** Ann holds four seats and Bob two, in different shows. */
async function fullNetwork() {
  const join = newNetwork();
  const [ann, bob, showId] = [await join(), await join(), await newShow()];
  const annsHold = await sales.holdBestSeats(ann, await newShow(), 4);
  const holdBobs = () => sales.holdSeats(bob, showId, ['A1', 'A2'], { idempotencyKey: 'once' });
  return { join, ann, bob, showId, annsHold, holdBobs, bobsHold: await holdBobs() };
}

describe('the seats held from one address', () => {
  test('are limited across guests and shows, on every way of taking one', async () => {
    const { join, bob, bobsHold, showId } = await fullNetwork();

    expect(await sales.holdSeats(await join(), showId, ['C1'])).toMatchObject(REFUSED);
    expect(await sales.holdBestSeats(await join(), showId, 1)).toMatchObject(REFUSED);
    expect(await sales.changeHold(bob, bobsHold.id, { add: ['A3'] })).toMatchObject(REFUSED);
    expect(await sales.takenSeats(bob, showId)).toEqual({ A1: 'HELD', A2: 'HELD' });
    expect(await sales.holdSeats(await newNetwork()(), showId, ['C1'])).toMatchObject(HELD);
  });

  test('can still be retried, swapped and extended at the limit', async () => {
    const { bob, bobsHold, holdBobs } = await fullNetwork();

    expect(await holdBobs()).toMatchObject({ id: bobsHold.id });
    const swap = { add: ['B1', 'B2'], remove: ['A1', 'A2'] };
    expect(await sales.changeHold(bob, bobsHold.id, swap)).toMatchObject(HELD);
    expect(await sales.extendHold(bob, bobsHold.id)).toMatchObject(HELD);
  });

  test.each([
    ['released', (ann, id) => sales.releaseHold(ann, id)],
    ['booked', (ann, id) => sales.confirmHold(ann, id)],
    ['expired', () => usher.clock.advance({ minutes: 11 })],
  ])('stop counting once %s', async (_, end) => {
    const { join, ann, annsHold, showId } = await fullNetwork();
    await end(ann, annsHold.id);
    expect(await sales.holdBestSeats(await join(), showId, 4)).toMatchObject(HELD);
  });

  test('stay within the limit when the requests come together', async () => {
    const [join, showId] = [newNetwork(), await newShow()];
    const guests = await Promise.all(Array.from({ length: 20 }, () => join()));
    const answers = await Promise.all(guests.map((guest) => sales.holdBestSeats(guest, showId, 2)));
    expect(answers.filter((answer) => answer.status === 'ACTIVE')).toHaveLength(3);
  });

  test('are not read from the database below the limit', async () => {
    const read = vi.spyOn(usher.services.showStates, 'current');
    const [guest, showId] = [await newNetwork()(), await newShow()];
    read.mockClear();
    await guest.request(
      `mutation { holdSeats(input: { showId: "${showId}", seats: ["A1"] }) { __typename } }`,
    );
    expect(read).not.toHaveBeenCalled();
    expect(await sales.takenSeats(guest, showId)).toEqual({ A1: 'HELD' });
  });

  test('may be as many as the show allows one customer', async () => {
    expect(await sales.holdBestSeats(await newNetwork()(), await newShow(10), 10)).toMatchObject(
      HELD,
    );
  });

  test.each([
    ['BOX_OFFICE', {}],
    ['PARTNER', { customerReference: 'c1' }],
  ])('do not limit a %s key', async (role, forWhom) => {
    const { join, showId } = await fullNetwork();
    const client = await join((await keyHolder(usher, role)).token);
    expect(await sales.holdBestSeats(client, showId, 2, forWhom)).toMatchObject(HELD);
  });
});

describe('the parties that wait for a show from one address', () => {
  const WAITING = { status: 'WAITING' };

  /** With a limit as low as this file's, Ann's party is all that her network may have. */
  async function oneWaiting() {
    const [join, show] = [newNetwork(), await waitlist.soldOutShow(usher)];
    const ann = await join();
    const wait = async (client?) => waitlist.join(client ?? (await join()), show.showId, 2);
    return { ...show, join, ann, wait, entry: await wait(ann) };
  }

  test('are limited, which stops no other network, list or purchase', async () => {
    const { showId, join, ann, wait, entry } = await oneWaiting();
    expect(await wait()).toMatchObject(REFUSED);
    expect(await waitlist.join(ann, showId, 1)).toMatchObject({ id: entry.id });
    expect(await wait(await newNetwork()())).toMatchObject(WAITING);
    const till = await join((await keyHolder(usher, 'BOX_OFFICE')).token);
    expect(await wait(till)).toMatchObject(WAITING);
    const other = await waitlist.soldOutShow(usher);
    expect(await waitlist.join(await join(), other.showId, 2)).toMatchObject(WAITING);
    expect(await sales.holdBestSeats(await join(), await newShow(), 4)).toMatchObject(HELD);
  });

  test('count until their offer ends, or they leave', async () => {
    const { ann, wait, entry, bookings } = await oneWaiting();
    await sales.cancelBooking(usher.operator, bookings[0].id);
    expect(await wait()).toMatchObject(REFUSED);
    await wait(await newNetwork()());
    await waitlist.leave(ann, entry.id);
    const next = await wait();
    expect(next).toMatchObject(WAITING);
    await waitlist.leave(usher.operator, next.id);

    const together = await Promise.all(Array.from({ length: 8 }, () => wait()));
    expect(together.filter(({ status }) => status === 'WAITING')).toHaveLength(1);
  });
});
