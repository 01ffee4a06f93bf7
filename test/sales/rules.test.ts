import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { createShow, grid, mutate } from '../support/fixtures.ts';
import {
  cancelBooking,
  changeHold,
  confirmHold,
  extendHold,
  holdBestSeats,
  holdSeats,
  labelsOf,
  readHold,
  releaseHold,
  takenSeats,
} from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';

const FREE = [{ category: 'Standard', amount: 0 }];
const SPECIAL = {
  A1: { access: 'WHEELCHAIR' },
  A2: { access: 'COMPANION' },
  E1: { group: 'sofa' },
  E2: { group: 'sofa' },
};
const MIXED_HALL = grid(5, 10).map((seat) => ({ ...seat, ...SPECIAL[seat.row + seat.number] }));
let usher, ann, bob;

beforeAll(async () => {
  usher = await startTestUsher();
  [ann, bob] = [await usher.guest(), await usher.guest()];
});
afterAll(() => usher.stop());

describe('seat rules', () => {
  it('refuse a single gap with that seat and a way out, except for staff', async () => {
    const { showId } = await createShow(usher);

    const refusal = await holdSeats(ann, showId, ['B2', 'B3']);

    expect(refusal).toMatchObject({ code: 'SINGLE_GAP', atFault: [{ label: 'B1' }] });
    expect(await holdSeats(ann, showId, labelsOf(refusal.alternatives))).toMatchObject({
      status: 'ACTIVE',
    });
    expect(await holdSeats(usher.operator, showId, ['D2', 'D3'])).toMatchObject({
      status: 'ACTIVE',
    });
  });

  it('keep a sofa whole, in a draft and in a cancellation too', async () => {
    const { showId } = await createShow(usher, { seats: MIXED_HALL, prices: FREE });
    const half = { code: 'GROUP_INCOMPLETE', atFault: [{ label: 'E2' }] };

    expect(await holdSeats(ann, showId, ['E1'], { draft: true })).toMatchObject(half);
    const booking = await confirmHold(ann, (await holdSeats(ann, showId, ['E1', 'E2', 'E3'])).id);
    expect(await cancelBooking(ann, booking.id, { seats: ['E1'] })).toMatchObject(half);
    expect(await cancelBooking(ann, booking.id, { seats: ['e1', 'e2'] })).toMatchObject({
      status: 'CONFIRMED',
      seats: [{ label: 'E3' }],
    });
    expect(await takenSeats(ann, showId)).toEqual({ E3: 'BOOKED' });
  });

  it('let only staff cancel a wheelchair space from under its companion', async () => {
    const { showId } = await createShow(usher, { seats: MIXED_HALL, prices: FREE });
    const { id } = await confirmHold(ann, (await holdSeats(ann, showId, ['A1', 'A2', 'A3'])).id);

    expect(await cancelBooking(ann, id, { seats: ['A1'] })).toMatchObject({
      code: 'COMPANION_NEEDS_WHEELCHAIR',
      atFault: [{ label: 'A2' }],
    });
    await cancelBooking(usher.operator, id, { seats: ['A1'] });
    await cancelBooking(ann, id, { seats: ['A3'] });
    expect(await takenSeats(ann, showId)).toEqual({ A2: 'BOOKED' });
  });

  it('keep a companion seat for a wheelchair user until the set time', async () => {
    const { showId } = await createShow(usher, {
      seats: MIXED_HALL,
      rules: { companionReleaseMinutes: 90 },
    });

    await releaseHold(ann, (await holdSeats(ann, showId, ['A1', 'A2'])).id);
    usher.clock.advance({ hours: 24, minutes: -90, ms: -1 });
    expect(await holdSeats(bob, showId, ['A2'])).toMatchObject({
      code: 'COMPANION_NEEDS_WHEELCHAIR',
    });
    usher.clock.advance({ ms: 1 });
    expect(await holdSeats(bob, showId, ['A2'])).toMatchObject({ status: 'ACTIVE' });
  });

  it('do not keep a companion seat waiting for seats that only the till sells', async () => {
    const { showId } = await createShow(usher, {
      seats: MIXED_HALL.slice(0, 4).map((seat, x) =>
        x < 3 ? seat : { ...seat, category: 'House' },
      ),
      prices: [...FREE, { category: 'House', amount: 0, channels: ['TILL'] }],
    });

    expect((await holdSeats(bob, showId, ['A2'])).code).toBe('COMPANION_NEEDS_WHEELCHAIR');
    await holdSeats(usher.operator, showId, ['A3']);
    expect(await holdSeats(bob, showId, ['A2'])).toMatchObject({ status: 'ACTIVE' });
  });
});

describe('best seats', () => {
  it('gives a crowd different pairs until none is left', async () => {
    const { showId } = await createShow(usher, { rules: { maxSeatsPerCustomer: 100 } });

    const answers = await Promise.all(
      Array.from({ length: 26 }, () => holdBestSeats(ann, showId, 2)),
    );

    expect(new Set(answers.flatMap((hold) => labelsOf(hold.seats ?? []))).size).toBe(50);
    expect(answers.flatMap((answer) => answer.code ?? [])).toEqual(['NOT_ENOUGH_SEATS']);
  });

  it('says why it found none, and suggests a split only where one could help', async () => {
    const { showId } = await createShow(usher, { seats: grid(2, 2) });
    const why = async (count, more?) => (await holdBestSeats(ann, showId, count, more)).message;

    expect(await why(2, { categories: ['Standrd'] })).toMatch(/no seats of that category/);
    expect(await why(2, { maxPrice: 999 })).toMatch(/no seats of that category and price/);
    expect(await why(3)).toMatch(/split party may fit/);
    expect(await why(5)).toBe('There are not enough such seats left.');
  });

  it('suggests nothing in a cancelled show, whose seats are all free', async () => {
    const { showId } = await createShow(usher);
    expect(
      await mutate(usher.operator, 'cancelShow', { showId }, 'bestSeats(count: 2) { label }'),
    ).toEqual({ bestSeats: [] });
  });

  it('suggests no more than a customer may hold, except to staff', async () => {
    const { showId } = await createShow(usher, { rules: { maxSeatsPerCustomer: 4 } });
    const suggested = async (client, count) =>
      (await client.request(`{ show(id: "${showId}") { bestSeats(count: ${count}) { label } } }`))
        .show.bestSeats;

    expect(await suggested(usher.anonymous, 4)).toHaveLength(4);
    expect(await suggested(usher.anonymous, 5)).toEqual([]);
    expect(await suggested(usher.operator, 5)).toHaveLength(5);
  });

  it('suggests what it would hold, within the top price with its fee', async () => {
    const { showId } = await createShow(usher, {
      seats: grid(5, 10).map((seat) => ({
        ...seat,
        category: seat.row === 'A' ? 'Front' : 'Standard',
      })),
      prices: [
        { category: 'Front', amount: 500 },
        { category: 'Standard', amount: 1000 },
      ],
      cinema: { onlineFee: 50 },
    });
    const { show } = await usher.anonymous.request(
      'query ($showId: ID!) { show(id: $showId) { bestSeats(count: 2, maxPrice: 1000) { label row } } }',
      { showId },
    );

    expect(show.bestSeats.map((seat) => seat.row)).toEqual(['A', 'A']);
    expect(await takenSeats(ann, showId)).toEqual({});
    expect(labelsOf((await holdBestSeats(ann, showId, 2, { maxPrice: 1000 })).seats)).toEqual(
      labelsOf(show.bestSeats),
    );
    expect(await holdBestSeats(ann, showId, 1, { wheelchairSpaces: 2 })).toMatchObject({
      field: 'wheelchairSpaces',
    });
  });
});

describe('changing a hold', () => {
  it('swaps its seats for the best, its own among them, or else keeps them', async () => {
    const { showId } = await createShow(usher, { seats: grid(1, 6) });
    const { id, expiresAt } = await holdSeats(ann, showId, ['A1', 'A2', 'A3']);
    await holdSeats(bob, showId, ['A6']);
    usher.clock.advance({ seconds: 10 });

    expect((await changeHold(ann, id, { best: { count: 6 } })).code).toBe('NOT_ENOUGH_SEATS');
    expect((await changeHold(bob, id, { best: { count: 2 } })).code).toBe('NOT_FOUND');
    expect((await changeHold(ann, id, { best: { count: 2 }, add: ['A4'] })).field).toBe('best');
    expect(labelsOf((await readHold(ann, id)).seats)).toEqual(['A1', 'A2', 'A3']);

    expect(await changeHold(ann, id, { best: { count: 5 } })).toMatchObject({ id, expiresAt });
    const pair = await changeHold(ann, id, { best: { count: 2 } });
    expect(labelsOf(pair.seats)).toEqual(['A4', 'A5']);
    expect(await takenSeats(ann, showId)).toEqual({ A4: 'HELD', A5: 'HELD', A6: 'HELD' });
  });

  it('is judged whole, and a refusal keeps what the customer had', async () => {
    const { showId } = await createShow(usher);
    const { id } = await holdSeats(ann, showId, ['B1', 'B2']);
    await holdSeats(bob, showId, ['B10']);

    expect(await changeHold(ann, id, { add: ['B3'], remove: ['B1'] })).toMatchObject({
      code: 'SINGLE_GAP',
    });
    expect(await changeHold(ann, id, { add: ['B9', 'B10'], remove: ['B1', 'B2'] })).toMatchObject({
      code: 'SEATS_UNAVAILABLE',
    });
    expect(await changeHold(ann, id, { remove: ['B1', 'B2'] })).toMatchObject({ field: 'remove' });
    expect(await takenSeats(ann, showId)).toEqual({ B1: 'HELD', B2: 'HELD', B10: 'HELD' });

    await changeHold(ann, id, { add: ['B3', 'B4'], remove: ['B1', 'B2'] });
    expect(await takenSeats(ann, showId)).toEqual({ B3: 'HELD', B4: 'HELD', B10: 'HELD' });
  });

  it('keeps to the cap', async () => {
    const { showId } = await createShow(usher, { rules: { maxSeatsPerCustomer: 2 } });
    const { id } = await holdSeats(ann, showId, ['B1', 'B2']);
    expect(await changeHold(ann, id, { add: ['B3'] })).toMatchObject({ code: 'TOO_MANY_SEATS' });
  });

  it('lets a draft list its problems, and confirms it only without them', async () => {
    const { showId } = await createShow(usher, { prices: FREE });

    const draft = await holdSeats(ann, showId, ['B2'], { draft: true });

    expect(draft.problems).toEqual([{ code: 'SINGLE_GAP', seats: [{ label: 'B1' }] }]);
    expect(await confirmHold(ann, draft.id)).toMatchObject({ code: 'SINGLE_GAP' });
    expect(await changeHold(ann, draft.id, { add: ['B1'], draft: true })).toMatchObject({
      problems: [],
    });
    expect(await confirmHold(ann, draft.id)).toMatchObject({ status: 'CONFIRMED' });
  });

  it("never takes a problem from somebody else's later choice, but may lose one", async () => {
    const { showId } = await createShow(usher, { prices: FREE });
    const hold = await holdSeats(ann, showId, ['B3', 'B4']);
    const draft = await holdSeats(bob, showId, ['D2'], { draft: true });
    await holdSeats(usher.operator, showId, ['B1', 'D1']);

    expect(await readHold(ann, hold.id)).toMatchObject({ problems: [] });
    expect(await changeHold(ann, hold.id, { add: ['B5'] })).toMatchObject({ problems: [] });
    expect(await confirmHold(ann, hold.id)).toMatchObject({ status: 'CONFIRMED' });
    expect(await confirmHold(bob, draft.id)).toMatchObject({ status: 'CONFIRMED' });
  });

  it('has its own problem again when the hold that hid it ends', async () => {
    const { showId } = await createShow(usher, { prices: FREE });
    const draft = await holdSeats(ann, showId, ['B2'], { draft: true });
    const beside = await holdSeats(bob, showId, ['B1']);

    expect(await readHold(ann, draft.id)).toMatchObject({ problems: [] });
    await releaseHold(bob, beside.id);
    expect(await confirmHold(ann, draft.id)).toMatchObject({ code: 'SINGLE_GAP' });
  });

  it('does not keep a gap that only a wheelchair space excused', async () => {
    const { showId } = await createShow(usher, { seats: MIXED_HALL });
    const { id } = await holdSeats(ann, showId, ['A1', 'B2']);
    expect(await changeHold(ann, id, { remove: ['A1'] })).toMatchObject({ code: 'SINGLE_GAP' });
  });

  it('renews it, to no more than twice the hold length', async () => {
    const { showId } = await createShow(usher, { rules: { holdSeconds: 100 } });
    const { id } = await holdSeats(ann, showId, ['B1']);

    usher.clock.advance({ seconds: 60 });
    expect(await extendHold(ann, id)).toMatchObject({ expiresInSeconds: 100 });
    usher.clock.advance({ seconds: 90 });
    expect(await takenSeats(bob, showId)).toEqual({ B1: 'HELD' });
    expect(await extendHold(ann, id)).toMatchObject({ expiresInSeconds: 50 });
    expect(await extendHold(ann, id)).toMatchObject({ code: 'HOLD_LIMIT_REACHED' });
    usher.clock.advance({ seconds: 50 });
    expect(await extendHold(ann, id)).toMatchObject({ code: 'HOLD_EXPIRED' });
  });
});
