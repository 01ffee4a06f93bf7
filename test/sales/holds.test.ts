import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { create, createShow } from '../support/fixtures.ts';
import {
  cancelBooking,
  confirmHold,
  holdSeats,
  labelsOf,
  readHold,
  releaseHold,
  takenSeats,
} from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';

const FREE = [{ category: 'Standard', amount: 0 }];
let usher, ann, bob;

beforeAll(async () => {
  usher = await startTestUsher();
  [ann, bob] = [await usher.guest(), await usher.guest()];
});
afterAll(() => usher.stop());

describe('holding seats', () => {
  it('sells the same seat separately in two shows', async () => {
    const { showId, hallId, movieId } = await createShow(usher);
    const startsAt = new Date(usher.clock.now().getTime() + 2 * 86_400_000);
    const laterId = await create(usher, 'Show', { hallId, movieId, startsAt, prices: FREE });

    expect(await holdSeats(ann, showId, ['a 1'])).toMatchObject({ total: { amount: 1000 } });
    expect(await takenSeats(bob, laterId)).toEqual({});
    expect(await holdSeats(bob, laterId, ['A1'])).toMatchObject({ total: { amount: 0 } });
  });

  it('gives a party of four none of its seats when the third is taken', async () => {
    const { showId } = await createShow(usher);
    await holdSeats(ann, showId, ['A3']);

    const refusal = await holdSeats(bob, showId, ['A1', 'A2', 'A3', 'A4']);

    expect(refusal).toMatchObject({ code: 'SEATS_UNAVAILABLE', atFault: [{ label: 'A3' }] });
    expect(await takenSeats(bob, showId)).toEqual({ A3: 'HELD' });
    expect(await holdSeats(bob, showId, labelsOf(refusal.alternatives))).toHaveProperty(
      'seats.length',
      4,
    );
  });

  it.each([
    [[], 'INVALID_INPUT'],
    [['A1', 'a 1'], 'INVALID_INPUT'],
    [['A1\0'], 'INVALID_INPUT'],
    [['Z99'], 'UNKNOWN_SEAT'],
  ])('refuses the seats %j with %s', async (seats, code) => {
    const { showId } = await createShow(usher);
    expect(await holdSeats(ann, showId, seats)).toMatchObject({ code });
  });

  it.each(['nothing', '', 'a\0b', "'; --"])('treats the id %j as unknown', async (id) => {
    expect(await holdSeats(ann, id, ['A1'], { idempotencyKey: 'k' })).toMatchObject({
      code: 'NOT_FOUND',
    });
    expect(await releaseHold(ann, id)).toMatchObject({ code: 'NOT_FOUND' });
    expect(await confirmHold(ann, id)).toMatchObject({ code: 'NOT_FOUND' });
    expect(await cancelBooking(ann, id)).toMatchObject({ code: 'NOT_FOUND' });
    expect(await readHold(ann, id)).toBeNull();
  });

  it('needs credentials', async () => {
    const { showId } = await createShow(usher);
    await expect(holdSeats(usher.anonymous, showId, ['A1'])).rejects.toMatchObject({
      code: 'UNAUTHENTICATED',
    });
  });

  it('counts held and booked seats against the cap, but not for staff', async () => {
    const { showId } = await createShow(usher, { prices: FREE, rules: { maxSeatsPerCustomer: 3 } });
    await confirmHold(ann, (await holdSeats(ann, showId, ['A1', 'A2'])).id);

    expect(await holdSeats(ann, showId, ['B1', 'B2'])).toMatchObject({ code: 'TOO_MANY_SEATS' });
    expect(await holdSeats(ann, showId, ['B1'])).toMatchObject({ status: 'ACTIVE' });
    expect(await holdSeats(usher.operator, showId, ['C1', 'C2', 'C3', 'C4'])).toMatchObject({
      status: 'ACTIVE',
    });
  });
});

describe('expiry', () => {
  it('keeps a hold one millisecond before expiresAt, and not at it', async () => {
    const { showId } = await createShow(usher, { prices: FREE });
    const hold = await holdSeats(ann, showId, ['A1', 'A2']);

    usher.clock.set(Date.parse(hold.expiresAt) - 1);
    expect(await readHold(ann, hold.id)).toMatchObject({ status: 'ACTIVE', expiresInSeconds: 1 });
    expect(await holdSeats(bob, showId, ['A1'])).toMatchObject({ code: 'SEATS_UNAVAILABLE' });

    usher.clock.advance({ ms: 1 });
    expect(await takenSeats(bob, showId)).toEqual({});
    expect(await readHold(ann, hold.id)).toMatchObject({ status: 'EXPIRED', expiresInSeconds: 0 });
    expect(await confirmHold(ann, hold.id)).toMatchObject({ code: 'HOLD_EXPIRED' });
  });

  it("leaves a resold seat alone on the old hold's release and confirm", async () => {
    const { showId } = await createShow(usher, { prices: FREE });
    const old = await holdSeats(ann, showId, ['A1', 'A2']);
    usher.clock.set(old.expiresAt);
    await holdSeats(bob, showId, ['A1']);

    expect(await releaseHold(ann, old.id)).toMatchObject({ status: 'EXPIRED' });
    expect(await confirmHold(ann, old.id)).toMatchObject({ code: 'HOLD_EXPIRED' });
    expect(await takenSeats(bob, showId)).toEqual({ A1: 'HELD' });
  });

  it('ends a hold for good, even if the clock then goes back', async () => {
    const { showId } = await createShow(usher, { prices: FREE });
    const old = await holdSeats(ann, showId, ['A1', 'A2']);
    usher.clock.set(old.expiresAt);
    const next = await holdSeats(bob, showId, ['A1']);
    usher.clock.advance({ minutes: -5 });

    expect(await confirmHold(ann, old.id)).toMatchObject({ code: 'HOLD_EXPIRED' });
    expect(await holdSeats(ann, showId, ['B1'])).toMatchObject({ expiresAt: next.expiresAt });
  });

  it('is recorded by the sweep with no other traffic', async () => {
    const { showId } = await createShow(usher);
    usher.clock.set((await holdSeats(ann, showId, ['A1'])).expiresAt);

    await vi.waitFor(async () => {
      expect(await usher.services.db.hold.findFirst({ where: { showId } })).toMatchObject({
        status: 'EXPIRED',
      });
    }, 10_000);
    expect(await usher.services.db.showSeat.count({ where: { showId } })).toBe(0);
  });
});

describe('confirming and cancelling', () => {
  it('takes a payment reference from staff alone, and only one', async () => {
    const { showId } = await createShow(usher);
    const { id } = await holdSeats(ann, showId, ['A1', 'A2']);

    expect(await confirmHold(ann, id)).toMatchObject({ code: 'PAYMENT_REQUIRED' });
    await expect(confirmHold(ann, id, 'paid')).rejects.toMatchObject({ code: 'FORBIDDEN' });
    const booking = await confirmHold(usher.operator, id, 'till-1');
    expect(booking).toMatchObject({
      status: 'CONFIRMED',
      total: { amount: 2000, currency: 'GBP' },
    });
    expect(await confirmHold(usher.operator, id, 'till-1')).toEqual(booking);
    expect(await confirmHold(usher.operator, id, 'till-2')).toMatchObject({
      code: 'HOLD_ALREADY_CONFIRMED',
    });
    expect(await releaseHold(ann, id)).toMatchObject({ code: 'HOLD_ALREADY_CONFIRMED' });
    expect(await readHold(ann, id)).toMatchObject({ status: 'CONFIRMED', booking });
  });

  it('does not confirm a released hold', async () => {
    const { showId } = await createShow(usher, { prices: FREE });
    const { id } = await holdSeats(ann, showId, ['A1']);

    expect(await releaseHold(ann, id)).toMatchObject({ status: 'RELEASED' });
    expect(await confirmHold(ann, id)).toMatchObject({ code: 'HOLD_RELEASED' });
    expect(await takenSeats(ann, showId)).toEqual({});
  });

  it('frees nothing on a second cancel', async () => {
    const { showId } = await createShow(usher, { prices: FREE });
    const booking = await confirmHold(ann, (await holdSeats(ann, showId, ['A1'])).id);
    const canceled = await cancelBooking(ann, booking.id);
    await confirmHold(bob, (await holdSeats(bob, showId, ['A1'])).id);

    expect(canceled).toMatchObject({ status: 'CANCELED', canceledSeats: [{ label: 'A1' }] });
    expect(await cancelBooking(ann, booking.id)).toEqual(canceled);
    expect(await takenSeats(ann, showId)).toEqual({ A1: 'BOOKED' });
  });
});

describe('idempotency keys', () => {
  it('give the same hold for the same input, before any rule', async () => {
    const { showId } = await createShow(usher);
    const hold = await holdSeats(ann, showId, ['A1'], { idempotencyKey: 'one' });
    await releaseHold(ann, hold.id);
    await holdSeats(bob, showId, ['A1'], { idempotencyKey: 'one' });

    expect(await holdSeats(ann, showId, ['A1'], { idempotencyKey: 'one' })).toMatchObject({
      id: hold.id,
      status: 'RELEASED',
    });
  });

  it('refuse other input, in any show', async () => {
    const [first, second] = [await createShow(usher), await createShow(usher)];
    const key = { idempotencyKey: 'two' };
    await holdSeats(ann, first.showId, ['A1'], key);

    expect(await holdSeats(ann, first.showId, ['B1'], key)).toMatchObject({
      code: 'IDEMPOTENCY_KEY_REUSED',
    });
    expect(await holdSeats(ann, second.showId, ['A1'], key)).toMatchObject({
      code: 'IDEMPOTENCY_KEY_REUSED',
    });
  });

  it('do not remember a refusal', async () => {
    const { showId } = await createShow(usher);
    const rival = await holdSeats(bob, showId, ['A1']);
    const key = { idempotencyKey: 'three' };

    expect(await holdSeats(ann, showId, ['A1'], key)).toMatchObject({ code: 'SEATS_UNAVAILABLE' });
    await releaseHold(bob, rival.id);
    expect(await holdSeats(ann, showId, ['A1'], key)).toMatchObject({ status: 'ACTIVE' });
  });
});

describe('a customer', () => {
  it("cannot reach somebody else's hold or booking", async () => {
    const { showId } = await createShow(usher, { prices: FREE });
    const hold = await holdSeats(ann, showId, ['A1']);

    expect(await readHold(bob, hold.id)).toBeNull();
    expect(await readHold(usher.anonymous, hold.id)).toBeNull();
    expect(await releaseHold(bob, hold.id)).toMatchObject({ code: 'NOT_FOUND' });
    expect(await confirmHold(bob, hold.id)).toMatchObject({ code: 'NOT_FOUND' });
    const { id } = await confirmHold(ann, hold.id);
    const read = (client) => client.request('query ($id: ID!) { booking(id: $id) { id } }', { id });
    expect(await read(bob)).toEqual({ booking: null });
    expect(await read(usher.operator)).toEqual({ booking: { id } });
    expect(await cancelBooking(bob, id)).toMatchObject({ code: 'NOT_FOUND' });
  });

  it('lists their own, page by page, and stays the same after renewing the token', async () => {
    const { showId } = await createShow(usher, { prices: FREE });
    const cat = await usher.guest();
    const holds = [];
    for (const seat of ['A1', 'B1', 'C1']) holds.push(await holdSeats(cat, showId, [seat]));
    const booking = await confirmHold(cat, holds[0].id);
    await holdSeats(bob, showId, ['D1']);
    const { renewToken } = await cat.request('mutation { renewToken { token } }');
    const list = (after?: string) =>
      usher.client(renewToken.token).request(
        `query ($after: String) {
          myHolds(first: 2, after: $after) { nodes { id } pageInfo { endCursor } }
          active: myHolds(activeOnly: true) { nodes { id } }
          myBookings { nodes { id } }
        }`,
        { after },
      );

    const first = await list();
    const second = await list(first.myHolds.pageInfo.endCursor);

    const idsOf = (records) => records.map(({ id }) => id).sort();
    expect(idsOf([...first.myHolds.nodes, ...second.myHolds.nodes])).toEqual(idsOf(holds));
    expect(idsOf(first.active.nodes)).toEqual(idsOf(holds.slice(1)));
    expect(first.myBookings.nodes).toEqual([{ id: booking.id }]);
  });

  it('is told when the token runs out, and is turned away then', async () => {
    const { signInAsGuest } = await usher.anonymous.request(
      'mutation { signInAsGuest { token expiresAt } }',
    );
    const ask = () => usher.client(signInAsGuest.token).request('{ myHolds { nodes { id } } }');

    usher.clock.set(Date.parse(signInAsGuest.expiresAt) - 1);
    expect(await ask()).toEqual({ myHolds: { nodes: [] } });
    usher.clock.advance({ ms: 1 });
    await expect(ask()).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
  });
});
