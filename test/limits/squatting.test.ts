import { afterAll, expect, test } from 'vitest';
import { startAccounts } from '../support/accounts.ts';
import { createShow, grid } from '../support/fixtures.ts';
import { changeHold, confirmHold, holdBestSeats, releaseHold } from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';
import { clientAt, LIMITS_ON } from './support.ts';

const accounts = await startAccounts();
const usher = await startTestUsher({ env: { ...LIMITS_ON, ...accounts.env } });
afterAll(async () => {
  await usher.stop();
  accounts.stop();
});

const REFUSED = { code: 'ADDRESS_LIMIT_REACHED' };
const HELD = { status: 'ACTIVE' };
let networks = 0;

const newAddress = () => `192.0.2.${++networks}`;
const guestAt = async (address) => clientAt(usher.url, address, (await usher.guest()).token);
const letHoldsExpire = () => usher.clock.advance({ minutes: 11 });

async function newShow(rows = 6) {
  const prices = [{ category: 'Standard', amount: 0 }];
  return (await createShow(usher, { seats: grid(rows, 10), prices })).showId;
}

/** New guests at one address all ask for a row at once. Gives those who got one. */
async function grab(address: string, showId: string, rows = 6) {
  const guests = await Promise.all(Array.from({ length: rows }, () => guestAt(address)));
  const holds = await Promise.all(guests.map((guest) => holdBestSeats(guest, showId, 10)));
  return holds.flatMap(({ id }, i) => (id ? { id, guest: guests[i] } : []));
}

test.each([
  ['lets its holds expire', letHoldsExpire],
  ['releases them', (holds) => Promise.all(holds.map(({ guest, id }) => releaseHold(guest, id)))],
])('an address that takes a whole hall and %s cannot take it again', async (_, end) => {
  const [address, showId] = [newAddress(), await newShow()];
  const rowsTaken = [];
  for (let round = 0; round < 4; round++) {
    const holds = await grab(address, showId);
    rowsTaken.push(holds.length);
    if (round === 3) expect(await grab(newAddress(), showId)).toHaveLength(5);
    await end(holds);
  }
  expect(rowsTaken).toEqual([6, 1, 1, 1]);
});

test("the address's real customers can still buy: in turn, in other shows, or with an account", async () => {
  const [address, showId] = [newAddress(), await newShow()];
  await grab(address, showId);
  letHoldsExpire();
  const [ann, bob] = [await guestAt(address), await guestAt(address)];
  const annsHold = await holdBestSeats(ann, showId, 8);
  const bobsHold = await holdBestSeats(bob, showId, 2);
  expect([annsHold, bobsHold]).toMatchObject([HELD, HELD]);
  expect(await changeHold(bob, bobsHold.id, { best: { count: 4 } })).toMatchObject(REFUSED);

  const member = clientAt(usher.url, address, await accounts.tokenAt(usher.clock.now()));
  expect(await holdBestSeats(member, showId, 4)).toMatchObject(HELD);
  expect(await grab(address, await newShow(), 4)).toHaveLength(4);
  await confirmHold(ann, annsHold.id);
  expect(await changeHold(bob, bobsHold.id, { best: { count: 10 } })).toMatchObject(HELD);
});

test('a network that buys one basket in four is never slowed', async () => {
  const [address, showId] = [newAddress(), await newShow(8)];
  for (let round = 0; round < 4; round++) {
    const holds = await grab(address, showId, 4);
    expect(holds).toHaveLength(4);
    await confirmHold(holds[0].guest, holds[0].id);
    letHoldsExpire();
  }
});

test('the last seats of a show cannot be kept either, and all is forgotten after an hour', async () => {
  const [address, showId] = [newAddress(), await newShow(1)];
  const holdAll = async () => holdBestSeats(await guestAt(address), showId, 10);
  for (let round = 0; round < 2; round++) {
    expect(await holdAll()).toMatchObject(HELD);
    letHoldsExpire();
  }
  expect(await holdAll()).toMatchObject(REFUSED);
  usher.clock.advance({ minutes: 60 });
  expect(await holdAll()).toMatchObject(HELD);
});
