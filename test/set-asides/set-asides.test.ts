import { afterAll, beforeAll, expect, it } from 'vitest';
import { createShow, grid } from '../support/fixtures.ts';
import { keyHolder } from '../support/keys.ts';
import * as api from '../support/sales.ts';
import { returnSetAsideSeats, setAside } from '../support/set-asides.ts';
import { startTestUsher } from '../support/usher.ts';
import { watch } from '../support/watcher.ts';

const FOR_BOB = { customerReference: 'bob' };
let usher, guest, partner, rival;

beforeAll(async () => {
  usher = await startTestUsher();
  guest = await usher.guest();
  partner = await keyHolder(usher, 'PARTNER');
  rival = await keyHolder(usher, 'PARTNER');
});
afterAll(() => usher.stop());

async function setAsidesFor(client, id) {
  const query = 'query ($id: ID!) { show(id: $id) { setAsides { name labels code } } }';
  return (await client.request(query, { id })).show.setAsides;
}

it('shows and sells the seats to their partner alone', async () => {
  const { showId } = await createShow(usher, { seats: grid(1, 2) });
  await setAside(usher.operator, { showId, seats: ['a1', 'A2'], partnerId: partner.id });

  expect(await api.takenSeats(guest, showId)).toEqual({ A1: 'BLOCKED', A2: 'BLOCKED' });
  expect(await api.takenSeats(rival, showId)).toEqual({ A1: 'BLOCKED', A2: 'BLOCKED' });
  expect(await api.takenSeats(partner, showId)).toEqual({});
  expect(await api.holdBestSeats(guest, showId, 2)).toMatchObject({ code: 'NOT_ENOUGH_SEATS' });
  expect(await api.holdSeats(rival, showId, ['A1', 'A2'], FOR_BOB)).toMatchObject({
    code: 'SEATS_UNAVAILABLE',
  });
  const hold = await api.holdBestSeats(partner, showId, 2, FOR_BOB);
  expect(api.labelsOf(hold.seats)).toEqual(['A1', 'A2']);

  await api.releaseHold(partner, hold.id);
  expect(await api.takenSeats(guest, showId)).toEqual({ A1: 'BLOCKED', A2: 'BLOCKED' });
  expect(await setAsidesFor(partner, showId)).toHaveLength(1);
  expect(await setAsidesFor(rival, showId)).toEqual([]);
});

it('sells the seats to whoever has their code, and tells only staff the code', async () => {
  const { showId } = await createShow(usher);
  await setAside(usher.operator, { showId, seats: ['A1', 'A2'], code: ' Press ' });
  const hold = (code) => api.holdSeats(guest, showId, ['A1', 'A2'], { code });
  expect(await hold(undefined)).toMatchObject({ code: 'SEATS_UNAVAILABLE' });
  expect(await hold('OTHER')).toMatchObject({ code: 'CODE_UNKNOWN' });
  expect(await hold('PRESS')).toMatchObject({ status: 'ACTIVE' });
  expect(await setAsidesFor(guest, showId)).toEqual([]);
  expect(await setAsidesFor(usher.operator, showId)).toMatchObject([{ code: 'PRESS' }]);
});

it('returns them at their time, to watchers and the feed too', async () => {
  const { showId } = await createShow(usher);
  const { db } = usher.services;
  const watcher = await watch(usher.url, showId);
  const returnsAt = new Date(usher.clock.now().getTime() + 60_000);
  await setAside(usher.operator, { showId, seats: ['A1'], code: 'PRESS', returnsAt });
  await watcher.until(({ statuses }) => statuses.A1 === 'BLOCKED');
  await expect.poll(() => db.indirectChange.count()).toBe(0);
  const place = async () => (await db.showChange.findUnique({ where: { showId } })).position;
  const before = await place();

  usher.clock.advance({ ms: 59_999 });
  expect(await api.takenSeats(guest, showId)).toEqual({ A1: 'BLOCKED' });
  usher.clock.advance({ ms: 1 });
  expect(await api.takenSeats(guest, showId)).toEqual({});
  await watcher.until(({ statuses }) => statuses.A1 === 'AVAILABLE');
  await expect.poll(place).toBeGreaterThan(before);
  await watcher.close();
});

it('keeps sofas whole, gives a seat to one set-aside, and takes none from a customer', async () => {
  const seats = grid(1, 6).map((seat, i) => ({ ...seat, group: i < 2 ? 'sofa' : null }));
  const { showId } = await createShow(usher, { seats });
  const hold = await api.holdSeats(guest, showId, ['A6']);
  await setAside(usher.operator, { showId, seats: ['A1', 'A3', 'A4', 'A6'], code: 'PRESS' });
  await setAside(usher.operator, { showId, seats: ['A2'], name: 'Cast', code: 'CAST' });
  await returnSetAsideSeats(usher.operator, { showId, seats: ['A4'] });

  const all = await setAsidesFor(usher.operator, showId);
  expect(Object.fromEntries(all.map(({ code, labels }) => [code, labels]))).toEqual({
    PRESS: ['A3', 'A6'],
    CAST: ['A1', 'A2'],
  });
  expect(await api.extendHold(guest, hold.id)).toMatchObject({ status: 'ACTIVE' });
  expect(await api.takenSeats(guest, showId)).toMatchObject({ A6: 'HELD' });
});

it('names what is wrong, and sets nothing aside', async () => {
  const { showId } = await createShow(usher);
  const elsewhere = await keyHolder(usher, 'PARTNER', [(await createShow(usher)).cinemaId]);
  for (const [wrong, refusal] of [
    [{}, { field: 'code' }],
    [{ code: 'A', partnerId: partner.id }, { field: 'code' }],
    [{ partnerId: elsewhere.id }, { field: 'partnerId' }],
    [{ code: 'A', returnsAt: usher.clock.now() }, { field: 'returnsAt' }],
    [{ code: 'A', seats: ['A1', 'Z9'] }, { code: 'UNKNOWN_SEAT' }],
  ]) {
    expect(await setAside(usher.operator, { showId, seats: ['A1'], ...wrong })).toMatchObject(
      refusal,
    );
  }
  expect(await api.takenSeats(guest, showId)).toEqual({});
});

it("shows a partner's live map its own seats as free, and nobody else's map", async () => {
  const { showId } = await createShow(usher, { seats: grid(1, 2) });
  const watchers = await Promise.all(
    [partner, rival, guest].map(({ token }) => watch(usher.url, showId, { token })),
  );
  const [own, ...others] = watchers;
  await setAside(usher.operator, { showId, seats: ['A1', 'A2'], partnerId: partner.id });
  for (const other of others) await other.until(({ statuses }) => statuses.A1 === 'BLOCKED');

  const hold = await api.holdBestSeats(partner, showId, 2, FOR_BOB);
  await own.until(({ statuses }) => statuses.A1 === 'HELD');
  await api.releaseHold(partner, hold.id);
  await own.until(({ statuses }) => statuses.A1 === 'AVAILABLE');
  expect(own.updates.map((update) => update.availableSeatCount)).toEqual([2, 0, 2]);
  for (const other of others) await other.until(({ statuses }) => statuses.A1 === 'BLOCKED');
  await Promise.all(watchers.map((watcher) => watcher.close()));
});

it("gives an unreserved show's partner and code holder their own places first", async () => {
  const { showId } = await createShow(usher, { show: { seating: 'UNRESERVED', capacity: 6 } });
  const places = (...numbers) => numbers.map((number) => `Unreserved ${number}`);
  await setAside(usher.operator, { showId, seats: places(3, 4), partnerId: partner.id });
  await setAside(usher.operator, { showId, seats: places(5, 6), code: 'PRESS' });
  const held = async (client, more = {}) =>
    api.labelsOf((await api.holdBestSeats(client, showId, 2, more)).seats);
  expect(await held(partner, FOR_BOB)).toEqual(places(3, 4));
  expect(await held(await usher.guest(), { code: 'PRESS' })).toEqual(places(5, 6));
  expect(await held(await usher.guest())).toEqual(places(1, 2));
});
