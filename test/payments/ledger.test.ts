import fc from 'fast-check';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { createShow, grid } from '../support/fixtures.ts';
import { keyHolder } from '../support/keys.ts';
import * as pay from '../support/payments.ts';
import { cancelBooking, confirmHold, holdSeats } from '../support/sales.ts';
import { startTestUsher, type TestUsher } from '../support/usher.ts';

const CASH = [{ method: 'CASH' }];

let usher: TestUsher;
beforeAll(async () => {
  usher = await startTestUsher();
});
afterEach(() => pay.expectBooksToBalance(usher));
afterAll(() => usher.stop());

/** Sam at the till holds A1 and A2, each 1000 with a fee of 50 and tax at 20%. */
async function atTill() {
  const show = await createShow(usher, { cinema: { tillFee: 50, taxRateBasisPoints: 2000 } });
  const till = await keyHolder(usher, 'BOX_OFFICE', [show.cinemaId], 'Sam');
  const { id: holdId } = await holdSeats(till, show.showId, ['A1', 'A2']);
  const booking = async () => (await pay.readSale(till, holdId)).booking;
  const lines = async () => pay.linesOf((await booking()).ledger);
  const owed = async () => (await pay.readUnsettled(till, show.cinemaId)).refunds;
  return { ...show, till, holdId, booking, lines, owed };
}

async function sold(tenders: object[] = CASH) {
  const sale = await atTill();
  return { ...sale, id: (await pay.sell(sale.till, sale.holdId, tenders)).id };
}

test('part cash and part card are two entries, each with its share of fee and tax', async () => {
  const { booking } = await sold([
    { method: 'CASH', amount: 700 },
    { method: 'CARD', reference: 'slip 12' },
  ]);
  const by = { kind: 'PAYMENT', channel: 'TILL', actorName: 'Sam' };
  const parts = (...amounts) =>
    Object.fromEntries(['total', 'fee', 'tax'].map((name, i) => [name, { amount: amounts[i] }]));
  expect((await booking()).ledger).toMatchObject([
    { ...by, method: 'CASH', ...parts(700, 33, 117) },
    { ...by, method: 'CARD', ...parts(1400, 67, 233), reference: 'slip 12' },
  ]);
});

test('parts that cannot be the total book nothing', async () => {
  const { till, holdId, booking } = await atTill();
  for (const [tenders, code] of [
    [[{ method: 'CASH', amount: 2099 }], 'TENDERS_DO_NOT_ADD_UP'],
    [[{ method: 'CASH', amount: 2101 }, { method: 'CARD' }], 'TENDERS_DO_NOT_ADD_UP'],
    [[{ method: 'CASH', amount: -1 }, { method: 'CARD' }], 'INVALID_INPUT'],
    [[...CASH, ...CASH], 'INVALID_INPUT'],
    [[{ method: 'ONLINE' }], 'INVALID_INPUT'],
    [[], 'INVALID_INPUT'],
  ]) {
    expect((await pay.sell(till, holdId, tenders)).code).toBe(code);
  }
  expect(await booking()).toBeNull();
});

test('a double click makes one sale, and another way of paying is refused', async () => {
  const { till, holdId, lines } = await atTill();
  const [first, second] = await Promise.all([1, 2].map(() => pay.sell(till, holdId, CASH)));
  expect(second).toEqual({ id: first.id });
  expect((await pay.sell(till, holdId, [{ method: 'CARD' }])).code).toBe('HOLD_ALREADY_CONFIRMED');
  expect(await lines()).toEqual(['PAYMENT CASH 2100']);
});

test('a refund of money taken elsewhere is owed until staff record it, once', async () => {
  const { till, holdId, booking, lines, owed } = await atTill();
  const { id } = await confirmHold(till, holdId, 'order 7');
  await cancelBooking(till, id, { seats: ['A2'] });
  const [due] = await owed();
  expect(due).toMatchObject({ awaitsStaff: true, fee: { amount: 50 }, tax: { amount: 175 } });
  expect(await booking()).toMatchObject({ refunded: { amount: 0 }, refundOwed: { amount: 1050 } });

  await Promise.all([1, 2].map(() => pay.recordRefund(till, due.id, { method: 'CASH' })));
  expect(await owed()).toEqual([]);
  expect(await lines()).toEqual([
    'PAYMENT EXTERNAL 2100',
    'REFUND_DUE EXTERNAL 1050',
    'REFUND CASH 1050',
  ]);
});

test('a complimentary seat is never refunded in money', async () => {
  const { till, id, booking, owed } = await sold([
    { method: 'CASH', amount: 1050 },
    { method: 'COMPLIMENTARY' },
  ]);
  expect((await pay.refundBooking(till, id, { amount: 1051 })).code).toBe('REFUND_TOO_LARGE');
  await cancelBooking(till, id, { seats: ['A2'] });
  expect(await owed()).toEqual([]);
  await cancelBooking(till, id);
  expect(pay.linesOf(await owed())).toEqual(['REFUND_DUE CASH 1050']);
  expect((await booking()).refunded.amount).toBe(0);
});

test('a refund without cancelling is made once for its key, and is not made again later', async () => {
  const { till, id, booking, owed } = await sold();
  const refund = () => pay.refundBooking(till, id, { amount: 600, idempotencyKey: 'sound' });
  await Promise.all([refund(), refund()]);
  expect(await booking()).toMatchObject({ status: 'CONFIRMED', refundOwed: { amount: 600 } });
  await cancelBooking(till, id);
  expect(await owed()).toMatchObject([
    { total: { amount: 600 }, reason: 'No sound' },
    { total: { amount: 1500 } },
  ]);
});

test('cancelling without refunding needs a reason, and that money stays kept', async () => {
  const { till, id, showId, lines } = await sold();
  const keep = { seats: ['A2'], refund: false };
  expect((await cancelBooking(till, id, keep)).code).toBe('INVALID_INPUT');
  await cancelBooking(till, id, { ...keep, reason: 'Did not come' });
  await pay.cancelShow(usher.operator, showId);
  expect(await lines()).toEqual(['PAYMENT CASH 2100', 'ADJUSTMENT 1050', 'REFUND_DUE CASH 1050']);
});

test("only a cinema's own sellers take, keep, refund or list its money", async () => {
  const { till, id, holdId, cinemaId, owed } = await sold();
  await cancelBooking(till, id, { seats: ['A2'] });
  const [due] = await owed();
  const record = (client) => pay.recordRefund(client, due.id);
  const acts = [
    (client) => pay.sell(client, holdId, CASH),
    (client) => pay.refundBooking(client, id, {}),
    record,
    (client) => cancelBooking(client, id, { refund: false, reason: 'Mine' }),
  ];
  const list = (client) => pay.readUnsettled(client, cinemaId);
  const partner = await keyHolder(usher, 'PARTNER');
  for (const client of [await usher.guest(), await keyHolder(usher, 'DOOR'), partner]) {
    for (const act of [...acts, list]) {
      // A partner records refunds too, but only of money that it took.
      if (client === partner && act === record) expect((await act(client)).code).toBe('NOT_FOUND');
      else await expect(act(client)).rejects.toMatchObject({ code: 'FORBIDDEN' });
    }
  }
  const { till: stranger } = await atTill();
  for (const act of acts) expect((await act(stranger)).code).toBe('NOT_FOUND');
  await expect(list(stranger)).rejects.toMatchObject({ code: 'FORBIDDEN' });
});

test('the database refuses to change an entry, and lets it go only with its show', async () => {
  const { showId } = await sold();
  const { ledgerEntry, show } = usher.services.db;
  const where = { showId };
  await expect(ledgerEntry.updateMany({ where, data: { amount: 1 } })).rejects.toThrow('never');
  await expect(ledgerEntry.deleteMany({ where })).rejects.toThrow('never changes');
  await show.delete({ where: { id: showId } });
  expect(await ledgerEntry.count({ where })).toBe(0);
});

test('whatever staff do, the books balance and no more goes back than came in', async () => {
  const { showId } = await createShow(usher, {
    seats: grid(25, 4),
    prices: [{ category: 'Standard', amount: 997 }],
    rules: { allowSingleGaps: true },
    cinema: { tillFee: 33, taxRateBasisPoints: 1750 },
  });
  const act = fc.oneof(
    fc.record({ seat: fc.integer({ min: 1, max: 4 }), refund: fc.boolean() }),
    fc.record({ amount: fc.integer({ min: 1, max: 2500 }) }),
  );
  const sale = fc.tuple(fc.nat(2000), fc.nat(2000), fc.array(act, { minLength: 3, maxLength: 7 }));
  const { operator } = usher;
  const runs = fc.sample(sale, { seed: 4, numRuns: 25 }).map(async ([free, card, acts], i) => {
    const row = String.fromCharCode(65 + i);
    const hold = await holdSeats(
      operator,
      showId,
      [1, 2, 3, 4].map((n) => row + n),
    );
    const { id } = await pay.sell(operator, hold.id, [
      { method: 'COMPLIMENTARY', amount: free },
      { method: 'CARD', amount: card },
      ...CASH,
    ]);
    for (const { seat, refund, amount } of acts) {
      if (amount) await pay.refundBooking(operator, id, { amount });
      else await cancelBooking(operator, id, { seats: [row + seat], refund, reason: 'Asked' });
    }
    await cancelBooking(operator, id);
    await pay.refundBooking(operator, id, {});
    const { booking } = await pay.readSale(operator, hold.id);
    expect(booking.refundOwed.amount).toBe(4 * 1030 - free);
  });
  await Promise.all(runs);
});
