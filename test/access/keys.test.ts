import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { createShow, mutate } from '../support/fixtures.ts';
import { keyHolder } from '../support/keys.ts';
import {
  cancelBooking,
  confirmHold,
  holdBestSeats,
  holdSeats,
  readHold,
  takenSeats,
} from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';
import { connect } from '../support/watcher.ts';

const FORBIDDEN = { code: 'FORBIDDEN' };
let usher;

beforeAll(async () => {
  usher = await startTestUsher();
});
afterAll(() => usher.stop());

const sell = async (client, showId: string, seats: string[], more = {}) =>
  confirmHold(client, (await holdSeats(client, showId, seats, more)).id, 'paid');

async function search(client, filter: object) {
  const query = 'query ($filter: BookingFilter) { bookings(filter: $filter) { nodes { id } } }';
  return (await client.request(query, { filter })).bookings.nodes.map(({ id }) => id);
}

describe('an API key', () => {
  it('is shown once, and stored hashed', async () => {
    const input = { name: 'Till 1', role: 'BOX_OFFICE', idempotencyKey: 'till-1' };
    const { id, secret } = await mutate(usher.operator, 'createApiKey', input, 'id secret');

    expect(await mutate(usher.operator, 'createApiKey', input, 'id secret')).toEqual({
      id,
      secret: null,
    });
    expect(JSON.stringify(await usher.services.db.apiKey.findMany())).not.toContain(
      secret.slice(6),
    );
    expect(await usher.client(secret).request('{ viewer { name role } }')).toEqual({
      viewer: { name: 'Till 1', role: 'BOX_OFFICE' },
    });
  });

  it('stops within seconds of being revoked, on an open socket too', async () => {
    const { showId } = await createShow(usher, {
      startsAt: new Date(usher.clock.now().getTime() + 60_000),
    });
    const door = await keyHolder(usher, 'DOOR');
    const socket = connect(usher.url, door.token, { lazy: false });
    const counts = socket.iterate({
      query: `subscription { attendance(showId: "${showId}") { __typename } }`,
    });
    await counts.next();

    await mutate(usher.operator, 'revokeApiKey', { apiKeyId: door.id });
    usher.clock.advance({ seconds: 2 });
    await sell(usher.operator, showId, ['A1']);

    const revoked = [{ extensions: { code: 'UNAUTHENTICATED' } }];
    await expect(door.request('{ now }')).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
    await expect(counts.next()).rejects.toMatchObject(revoked);
    await expect(socket.iterate({ query: '{ now }' }).next()).rejects.toMatchObject(revoked);
    await socket.dispose();
  });

  it("for one cinema cannot sell in another's, or see its sales", async () => {
    const [ours, theirs] = [await createShow(usher), await createShow(usher)];
    const manager = await keyHolder(usher, 'MANAGER', [ours.cinemaId]);
    const hold = await holdSeats(usher.operator, theirs.showId, ['A1']);
    const other = await confirmHold(usher.operator, hold.id, 'paid');
    const own = await sell(manager, ours.showId, ['A1']);

    await expect(holdSeats(manager, theirs.showId, ['B1'])).rejects.toMatchObject(FORBIDDEN);
    await expect(mutate(manager, 'cancelShow', { showId: theirs.showId })).rejects.toMatchObject(
      FORBIDDEN,
    );
    await expect(search(manager, { cinemaId: theirs.cinemaId })).rejects.toMatchObject(FORBIDDEN);
    expect(await readHold(manager, hold.id)).toBeNull();
    expect(await cancelBooking(manager, other.id)).toMatchObject({ code: 'NOT_FOUND' });
    expect(await search(manager, {})).toEqual([own.id]);
  });

  it('at the till can sell out a hall', async () => {
    const { showId } = await createShow(usher);
    const till = await keyHolder(usher, 'BOX_OFFICE');
    for (let row = 0; row < 5; row++)
      await confirmHold(till, (await holdBestSeats(till, showId, 10)).id, 'cash');
    expect(Object.values(await takenSeats(till, showId))).toEqual(Array(50).fill('BOOKED'));
  });
});

it("caps a partner by its customer's reference, and shows it only its own", async () => {
  const { showId } = await createShow(usher, { rules: { maxSeatsPerCustomer: 2 } });
  const [partner, rival] = [await keyHolder(usher, 'PARTNER'), await keyHolder(usher, 'PARTNER')];
  const forCustomer = (customerReference: string) => ({ customerReference });
  const booking = await sell(partner, showId, ['A1', 'A2'], forCustomer('7'));

  expect(booking.seats).toMatchObject([{ channel: 'PARTNER' }, { channel: 'PARTNER' }]);
  expect(await holdSeats(partner, showId, ['B1'])).toMatchObject({ field: 'customerReference' });
  expect(await holdSeats(partner, showId, ['B1'], forCustomer('7'))).toMatchObject({
    code: 'TOO_MANY_SEATS',
  });
  expect(await holdSeats(partner, showId, ['B1'], forCustomer('8'))).toMatchObject({
    status: 'ACTIVE',
  });
  expect(await holdSeats(rival, showId, ['C1'], forCustomer('7'))).toMatchObject({
    status: 'ACTIVE',
  });
  expect(await cancelBooking(rival, booking.id)).toMatchObject({ code: 'NOT_FOUND' });
  expect(await partner.request('{ myBookings { nodes { hold { customerReference } } } }')).toEqual({
    myBookings: { nodes: [{ hold: forCustomer('7') }] },
  });
});

it('lets staff find a booking, and a manager export and erase its details', async () => {
  const { showId } = await createShow(usher);
  const { id, number } = await sell(usher.operator, showId, ['D1'], {
    contact: { name: 'Test Buyer', email: 'a_b@example.com' },
  });
  const other = await sell(usher.operator, showId, ['E1'], {
    contact: { name: 'Test O’Other', email: 'axb@example.com' },
  });
  const exported = async () =>
    (await usher.operator.request('{ personalData(email: "A_B@example.com") { booking { id } } }'))
      .personalData;

  for (const text of [number.toLowerCase(), 'st buy', 'a_b@', 'd 1']) {
    expect(await search(usher.operator, { showId, search: text })).toEqual([id]);
  }
  expect(await search(usher.operator, { showId, search: "o'other" })).toEqual([other.id]);
  expect(await exported()).toEqual([{ booking: { id } }]);

  const { erasePersonalData } = await usher.operator.request(
    'mutation { erasePersonalData(input: { email: "a_b@example.com" }) { ... on Erasure { holdCount } } }',
  );

  expect(erasePersonalData).toEqual({ holdCount: 1 });
  expect(await exported()).toEqual([]);
  expect(await search(usher.operator, { showId, search: 'buyer' })).toEqual([]);
  expect(await search(usher.operator, { showId, search: 'example.com' })).toEqual([other.id]);
  expect(await takenSeats(usher.operator, showId)).toEqual({ D1: 'BOOKED', E1: 'BOOKED' });
});
