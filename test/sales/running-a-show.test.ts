import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { create, createShow, mutate } from '../support/fixtures.ts';
import {
  cancelBooking,
  changeHold,
  confirmHold,
  holdSeats,
  readHold,
  releaseHold,
  takenSeats,
} from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';

const FREE = [{ category: 'Standard', amount: 0 }];
let usher, ann;

beforeAll(async () => {
  usher = await startTestUsher();
  ann = await usher.guest();
});
afterAll(() => usher.stop());

const inHours = (hours: number) => new Date(usher.clock.now().getTime() + hours * 3_600_000);
const book = async (showId: string, seats: string[]) =>
  confirmHold(ann, (await holdSeats(ann, showId, seats)).id);

async function setBlock(verb: 'Block' | 'Unblock', input: object) {
  const { result } = await usher.operator.request(
    `mutation ($input: ${verb}SeatsInput!) {
      result: ${verb.toLowerCase()}Seats(input: $input) {
        ... on BlockReport { showCount occupied { label booking { id } } }
        ... on Refusal { code }
      }
    }`,
    { input },
  );
  return result;
}

describe('the sales window', () => {
  it('hides a draft from customers', async () => {
    const { showId } = await createShow(usher, { show: { draft: true } });
    expect(await holdSeats(ann, showId, ['A1'])).toMatchObject({ code: 'NOT_FOUND' });
    expect(await holdSeats(usher.operator, showId, ['A1'])).toMatchObject({
      code: 'SALES_NOT_OPEN',
    });
  });

  it('keeps a draft hidden once it is cancelled', async () => {
    const { showId, cinemaId } = await createShow(usher, { show: { draft: true } });
    await mutate(usher.operator, 'cancelShow', { showId });
    const seenBy = (client) =>
      client.request(
        `query ($showId: ID!, $cinemaId: ID) {
          show(id: $showId) { status }
          shows(filter: { cinemaId: $cinemaId, includeCanceled: true, includeDrafts: true }) { nodes { id } }
        }`,
        { showId, cinemaId },
      );

    expect(await seenBy(ann)).toEqual({ show: null, shows: { nodes: [] } });
    expect(await holdSeats(ann, showId, ['A1'])).toMatchObject({ code: 'NOT_FOUND' });
    expect(await seenBy(usher.operator)).toEqual({
      show: { status: 'CANCELED' },
      shows: { nodes: [{ id: showId }] },
    });
  });

  it('opens at its time, closes online after the start, and at the till at the end', async () => {
    const { showId } = await createShow(usher, {
      show: { salesOpenAt: inHours(1) },
      rules: { onlineSalesCloseMinutes: 15 },
    });

    expect(await holdSeats(ann, showId, ['A1'])).toMatchObject({ code: 'SALES_NOT_OPEN' });
    usher.clock.advance({ hours: 24, minutes: 15, ms: -1 });
    const hold = await holdSeats(ann, showId, ['A1']);
    usher.clock.advance({ ms: 1 });
    expect(await holdSeats(ann, showId, ['B1'])).toMatchObject({ code: 'SALES_CLOSED' });
    expect(await changeHold(ann, hold.id, { add: ['A2'] })).toMatchObject({ code: 'SALES_CLOSED' });
    expect(await holdSeats(usher.operator, showId, ['B1'])).toMatchObject({ status: 'ACTIVE' });
    usher.clock.advance({ minutes: 105 });
    expect(await holdSeats(usher.operator, showId, ['C1'])).toMatchObject({ code: 'SALES_CLOSED' });
  });
});

describe('cancelling', () => {
  it("is open to customers until the cinema's cut-off, if at all, and to staff always", async () => {
    const strict = await createShow(usher, { prices: FREE, cinema: { customersMayCancel: false } });
    const timed = await createShow(usher, {
      prices: FREE,
      cinema: { cancellationCutoffMinutes: 60 },
    });
    const [first, second] = [
      await book(strict.showId, ['A1']),
      await book(timed.showId, ['A1', 'A2']),
    ];

    expect(await cancelBooking(ann, first.id)).toMatchObject({ code: 'CANCELLATION_NOT_ALLOWED' });
    usher.clock.advance({ hours: 23, ms: -1 });
    expect(await cancelBooking(ann, second.id, { seats: ['A3'] })).toMatchObject({
      field: 'seats',
    });
    expect(await cancelBooking(ann, second.id, { seats: ['A2'] })).toMatchObject({
      seats: [{ label: 'A1' }],
    });
    usher.clock.advance({ ms: 1 });
    expect(await cancelBooking(ann, second.id)).toMatchObject({ code: 'CANCELLATION_CLOSED' });
    expect(await cancelBooking(usher.operator, second.id)).toMatchObject({ status: 'CANCELED' });
  });

  it("a show ends its holds and bookings, and frees its hall's time", async () => {
    const { showId, hallId, movieId } = await createShow(usher, { prices: FREE });
    const [booked, held] = [
      await holdSeats(ann, showId, ['A1']),
      await holdSeats(ann, showId, ['B1']),
    ];
    await confirmHold(ann, booked.id);

    await expect(mutate(ann, 'cancelShow', { showId })).rejects.toMatchObject({
      code: 'FORBIDDEN',
    });
    expect(await mutate(usher.operator, 'cancelShow', { showId }, 'salesStatus')).toEqual({
      salesStatus: 'CANCELED',
    });

    expect(await readHold(ann, booked.id)).toMatchObject({ booking: { status: 'CANCELED' } });
    expect(Object.values(await takenSeats(ann, showId))).toEqual(Array(50).fill('BLOCKED'));
    expect(await confirmHold(ann, held.id)).toMatchObject({ code: 'HOLD_RELEASED' });
    expect(await holdSeats(ann, showId, ['C1'])).toMatchObject({ code: 'SALES_CLOSED' });
    expect(
      await create(usher, 'Show', { hallId, movieId, startsAt: inHours(24), prices: FREE }),
    ).not.toBe(showId);
  });
});

describe('blocking', () => {
  it('names a booked seat, leaves it booked, and blocks it once it is given up', async () => {
    const { showId } = await createShow(usher, { prices: FREE });
    const { id } = await book(showId, ['A1']);

    const report = await setBlock('Block', { showId, seats: ['A1', 'A2'], reason: 'Leak' });

    expect(report.occupied).toEqual([{ label: 'A1', booking: { id } }]);
    expect(await takenSeats(ann, showId)).toEqual({ A1: 'BOOKED', A2: 'BLOCKED' });
    await cancelBooking(ann, id);
    expect(await holdSeats(ann, showId, ['A1'])).toMatchObject({ code: 'SEATS_UNAVAILABLE' });
    await setBlock('Unblock', { showId, seats: ['A1'] });
    expect(await takenSeats(ann, showId)).toEqual({ A2: 'BLOCKED' });
  });

  it("covers a hall's future shows, new ones too, with a reason for staff alone", async () => {
    const { showId, hallId, movieId } = await createShow(usher);
    const addShow = (hours: number) =>
      create(usher, 'Show', { hallId, movieId, startsAt: inHours(hours), prices: FREE });
    const showIds = [showId, await addShow(30)];

    expect(await setBlock('Block', { hallId, seats: ['c5'], reason: 'Broken' })).toMatchObject({
      showCount: 2,
    });
    showIds.push(await addShow(40));

    for (const id of showIds) expect(await takenSeats(ann, id)).toEqual({ C5: 'BLOCKED' });
    const query = 'query ($id: ID!) { show(id: $id) { seat(label: "C5") { blockReason } } }';
    expect((await ann.request(query, { id: showIds[2] })).show.seat.blockReason).toBeNull();
    expect((await usher.operator.request(query, { id: showIds[2] })).show.seat.blockReason).toBe(
      'Broken',
    );

    await setBlock('Unblock', { hallId, seats: ['C5'] });
    for (const id of [...showIds, await addShow(50)]) expect(await takenSeats(ann, id)).toEqual({});
    expect(await setBlock('Block', { hallId, seats: ['Z1'], reason: 'x' })).toEqual({
      code: 'UNKNOWN_SEAT',
    });
  });
});

it("tells staff a seat's history: what, when and by whom", async () => {
  const { showId } = await createShow(usher, { prices: FREE });
  await releaseHold(ann, (await holdSeats(ann, showId, ['A1'])).id);
  const { expiresAt } = await holdSeats(ann, showId, ['A1']);
  usher.clock.set(expiresAt);
  const { id } = await book(showId, ['A1', 'A2']);
  await cancelBooking(usher.operator, id, { seats: ['A1'], reason: 'Asked by phone' });
  const query = `query ($showId: ID!, $id: ID!) {
    show(id: $showId) { seat(label: "A1") { history { action at actorName reason } } }
    booking(id: $id) { history { action labels } }
  }`;

  const { show, booking } = await usher.operator.request(query, { showId, id });

  expect(show.seat.history).toMatchObject([
    { action: 'HELD', actorName: 'Customer' },
    { action: 'RELEASED' },
    { action: 'HELD' },
    { action: 'EXPIRED', actorName: null, at: expiresAt },
    { action: 'HELD' },
    { action: 'BOOKED' },
    { action: 'CANCELED', actorName: 'Operator', reason: 'Asked by phone' },
  ]);
  expect(booking.history).toEqual([
    { action: 'HELD', labels: ['A1', 'A2'] },
    { action: 'BOOKED', labels: ['A1', 'A2'] },
    { action: 'CANCELED', labels: ['A1'] },
  ]);
  await expect(ann.request(query, { showId, id })).rejects.toMatchObject({ code: 'FORBIDDEN' });
});
