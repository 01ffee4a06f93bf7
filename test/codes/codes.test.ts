import { afterAll, afterEach, describe, expect, test } from 'vitest';
import { auditFaults } from '../support/audit.ts';
import { create, createShow, mutate } from '../support/fixtures.ts';
import { finishJobs } from '../support/jobs.ts';
import * as pay from '../support/payments.ts';
import * as sales from '../support/sales.ts';
import { setAside } from '../support/set-asides.ts';
import { startTestUsher } from '../support/usher.ts';
import { applyCode, laterShow, pricesOf, removeCode, send, setEmail } from './support.ts';
import { updateDiscount, usesOf } from './support.ts';

const usher = await startTestUsher({ env: { USHER_PAYMENTS: 'sandbox' } });
const { operator } = usher;
const [ann, bob] = [await usher.guest(), await usher.guest()];
afterEach(async () => expect(await auditFaults(operator)).toEqual([]));
afterAll(usher.stop);

const CASH = [{ method: 'CASH' }];
const rules = { allowSingleGaps: true };
const PRICES = [
  { category: 'Standard', amount: 995 },
  { category: 'Standard', ticketType: 'Child', amount: 500 },
  { category: 'Standard', ticketType: 'Member', amount: 700, channels: ['TILL'] },
];

/** A show with a fee and tax, and a discount whose code is SAVE-10. */
async function withDiscount(terms: object, more = {}) {
  const cinema = { onlineFee: 50, taxRateBasisPoints: 2000 };
  const show = await createShow(usher, { prices: PRICES, rules, cinema, ...more });
  const { cinemaId, showId } = show;
  const discountId = await create(usher, 'Discount', { cinemaId, code: 'SAVE-10', ...terms });
  const hold = async (client, seats: string, input = {}) =>
    (await sales.holdSeats(client, showId, seats.split(' '), input)).id;
  const use = async (client, seats: string, input = {}) =>
    applyCode(client, await hold(client, seats, input), 'save 10');
  return { ...show, discountId, hold, use, uses: () => usesOf(usher, cinemaId) };
}

describe('prices', () => {
  test('a percentage falls on each ticket, and a cancelled one returns what was paid', async () => {
    const { use, uses } = await withDiscount({ percentOff: 10 });
    const hold = await use(ann, 'A1 A2', { ticketTypes: [{ seat: 'A2', ticketType: 'Child' }] });
    expect(hold).toMatchObject({
      discountCode: 'SAVE-10',
      total: { amount: 1445 },
      amountToPay: { amount: 1445 },
      discount: { amount: 150 },
      seats: [
        { price: { amount: 945 }, discount: { amount: 100 }, tax: { amount: 158 } },
        { price: { amount: 500 }, discount: { amount: 50 }, tax: { amount: 83 } },
      ],
    });

    await pay.answerSandbox(
      (await pay.startPayment(ann, hold.id, usher.url)).checkoutUrl,
      'approve',
    );
    await finishJobs(usher);
    const { booking } = await pay.readSale(operator, hold.id);
    const canceled = await sales.cancelBooking(ann, booking.id, {
      seats: ['A1'],
      expectedTotal: 945,
    });
    await finishJobs(usher);
    expect(canceled.total.amount).toBe(500);
    expect(await uses()).toEqual([1, 1]);
  });

  test('an amount stops at nothing, and a free order has no fee and needs no payment', async () => {
    const { use } = await withDiscount({ amountOff: 2000 });
    const hold = await use(ann, 'A1');
    expect(hold).toMatchObject({ total: { amount: 0 }, discount: { amount: 995 } });
    expect(pricesOf(await removeCode(ann, hold.id))).toEqual([1045]);
    await applyCode(ann, hold.id, 'SAVE10');
    expect(await sales.confirmHold(ann, hold.id)).toMatchObject({ status: 'CONFIRMED' });
  });

  test('a second code replaces the first, and ends a payment begun at the old total', async () => {
    const { cinemaId, use } = await withDiscount({ percentOff: 10, maxOrders: 1 });
    await create(usher, 'Discount', { cinemaId, code: 'POUND', amountOff: 200 });
    const { id } = await use(ann, 'A1');
    await pay.startPayment(ann, id, usher.url);
    expect(pricesOf(await applyCode(ann, id, 'pound'))).toEqual([845]);
    expect((await pay.readSale(operator, id)).payments).toMatchObject([
      { endReason: 'HOLD_CHANGED' },
    ]);
    expect(await use(bob, 'B1')).toMatchObject({ discountCode: 'SAVE-10' });
  });

  test('the sales report has the discounted price', async () => {
    const { cinemaId, use } = await withDiscount({ amountOff: 95 });
    await pay.sell(operator, (await use(operator, 'A1 A2')).id, CASH);
    const [fromDate, toDate] = [-1, 2].map((days) =>
      new Date(+usher.clock.now() + days * 86_400_000).toISOString().slice(0, 10),
    );
    const { salesReport } = await operator.request(
      `{ salesReport(cinemaId: "${cinemaId}", fromDate: "${fromDate}", toDate: "${toDate}") { total { gross } } }`,
    );
    expect(salesReport.total.gross).toBe(1800);
  });

  test('an exchange carries the code to a show that it is for, and to no more tickets', async () => {
    const show = await createShow(usher, { rules });
    const [covered, other] = [await laterShow(usher, show, 1), await laterShow(usher, show, 2)];
    const { cinemaId, showId } = show;
    await create(usher, 'Discount', {
      cinemaId,
      code: 'X',
      percentOff: 50,
      showIds: [showId, covered],
    });
    const hold = await sales.holdSeats(operator, showId, ['A1'], { code: 'x' });
    const { id } = await pay.sell(operator, hold.id, CASH);

    const more = { showId: covered, tenders: CASH, expectedTotal: 1000 };
    const moved = await pay.exchangeBooking(operator, id, ['B1', 'B2'], more);
    expect(await usesOf(usher, cinemaId)).toEqual([1, 1]);
    const last = { showId: other, tenders: CASH, expectedTotal: 500 };
    expect(await pay.exchangeBooking(operator, moved.id, ['B1', 'B2'], last)).toHaveProperty('id');
    expect(await usesOf(usher, cinemaId)).toEqual([0, 0]);
  });
});

describe('limits', () => {
  test('a use comes back when its hold is released, runs out or is cancelled', async () => {
    const show = await withDiscount({ percentOff: 100, maxOrders: 1 });
    const other = await sales.holdSeats(
      bob,
      await laterShow(usher, show, 1, { rules: { holdSeconds: 3600 } }),
      ['A1'],
    );
    const tryOther = async () => {
      const { code } = await applyCode(bob, other.id, 'SAVE10');
      await removeCode(bob, other.id);
      return code;
    };
    const ENDINGS = [
      (id) => sales.releaseHold(ann, id),
      () => usher.clock.advance({ minutes: 20 }),
      async (id) => sales.cancelBooking(ann, (await sales.confirmHold(ann, id)).id),
      () => pay.cancelShow(operator, show.showId),
    ];
    for (const end of ENDINGS) {
      const { id } = await show.use(ann, 'A1');
      expect(await tryOther()).toBe('CODE_USED_UP');
      await end(id);
      expect(await tryOther()).toBeUndefined();
    }
  });

  test("changing a hold's seats checks the limit, and a stopped code covers only what it had", async () => {
    const { discountId, use, uses } = await withDiscount({ amountOff: 100, maxTickets: 3 });
    const { id } = await use(ann, 'A1 A2');
    expect(await sales.changeHold(ann, id, { add: ['A3', 'A4'] })).toMatchObject({
      code: 'CODE_USED_UP',
      message: 'This code is good for only 3 tickets.',
    });
    expect(pricesOf(await sales.changeHold(ann, id, { add: ['A3'] }))).toEqual([945, 945, 945]);
    expect(await updateDiscount(usher, discountId, { maxTickets: 2 })).toMatchObject({
      field: 'maxTickets',
    });

    await updateDiscount(usher, discountId, { isStopped: true, expectedRevision: 1 });
    expect(
      pricesOf(await sales.changeHold(ann, id, { remove: ['A1', 'A2'], add: ['A4'] })),
    ).toEqual([945, 945]);
    expect(await sales.changeHold(ann, id, { add: ['A5'] })).toMatchObject({
      code: 'CODE_NOT_VALID',
    });
    expect(await uses()).toEqual([1, 2]);
    expect(
      await updateDiscount(usher, discountId, { name: 'Old', expectedRevision: 1 }),
    ).toMatchObject({ code: 'EDITED_MEANWHILE' });
  });

  test('a customer is known by their token or their email address', async () => {
    const { use } = await withDiscount({ percentOff: 10, maxOrdersPerCustomer: 1 });
    await setEmail(ann, (await use(ann, 'A1')).id, 'ann@example.com');
    expect(await use(ann, 'B1')).toMatchObject({ code: 'CODE_USED_UP' });
    const contact = { email: 'Ann@example.com' };
    expect(await use(operator, 'C1', { contact })).toMatchObject({ code: 'CODE_USED_UP' });

    const { id } = await use(bob, 'D1');
    expect(await setEmail(bob, id, 'ANN@example.com')).toMatchObject({ code: 'CODE_USED_UP' });
    expect(await setEmail(bob, id, 'bob@example.com')).toEqual({ id });
  });

  test('a batch is made once, and each of its codes serves one order', async () => {
    const { discountId, hold } = await withDiscount({
      code: null,
      name: 'Raffle',
      percentOff: 100,
    });
    const input = { discountId, count: 3, idempotencyKey: 'raffle' };
    const make = () =>
      send(operator, 'addSingleUseCodes', input, 'Discount', 'singleUseCodes { code isUsed }');
    const [first, second] = (await make()).singleUseCodes;
    const bobs = await hold(bob, 'B1');

    await applyCode(ann, await hold(ann, 'A1'), first.code.toLowerCase());
    expect(await applyCode(bob, bobs, first.code)).toMatchObject({ code: 'CODE_USED_UP' });
    expect(await applyCode(bob, bobs, second.code)).toMatchObject({ total: { amount: 0 } });
    expect((await make()).singleUseCodes.map(({ isUsed }) => isUsed)).toEqual([true, true, false]);
  });

  test("a code is its own cinema's, is unique there, and follows a film that is merged", async () => {
    const { cinemaId, movieId, hold } = await withDiscount({ percentOff: 10 });
    const elsewhere = await createShow(usher);
    await create(usher, 'Discount', {
      cinemaId: elsewhere.cinemaId,
      code: 'THEIRS',
      percentOff: 5,
    });
    const holdId = await hold(ann, 'A1');
    expect(await applyCode(ann, holdId, 'THEIRS')).toMatchObject({ code: 'CODE_UNKNOWN' });
    expect(await applyCode(bob, holdId, 'SAVE10')).toMatchObject({ code: 'NOT_FOUND' });
    expect(
      await mutate(operator, 'createDiscount', { cinemaId, code: 'save10', amountOff: 1 }),
    ).toMatchObject({ field: 'code' });

    await create(usher, 'Discount', {
      cinemaId,
      code: 'FILM',
      percentOff: 5,
      movieIds: [elsewhere.movieId],
    });
    expect(await applyCode(ann, holdId, 'FILM')).toMatchObject({ code: 'CODE_NOT_APPLICABLE' });
    await send(operator, 'mergeMovies', { movieId, duplicateId: elsewhere.movieId }, 'Movie', 'id');
    expect(await applyCode(ann, holdId, 'FILM')).toMatchObject({ discountCode: 'FILM' });
  });
});

describe('unlocking', () => {
  const check = (showId, code) =>
    send(ann, 'checkCode', { showId, code }, 'CodeCheck', 'unlocksPresale unlockedSeats');

  test('a sale before the opening, whose code then stays on the hold', async () => {
    const salesOpenAt = new Date(+usher.clock.now() + 3_600_000);
    const { showId } = await withDiscount({ unlocksPresale: true }, { show: { salesOpenAt } });
    expect(await sales.holdBestSeats(ann, showId, 2)).toMatchObject({ code: 'SALES_NOT_OPEN' });
    expect(await check(showId, 'save10')).toEqual({ unlocksPresale: true, unlockedSeats: [] });
    expect(
      await send(operator, 'openWaitingRoom', { showId, capacity: 1 }, 'WaitingRoom', 'capacity'),
    ).toEqual({ capacity: 1 });
    const { id } = await sales.holdBestSeats(ann, showId, 2, { code: 'save10' });
    expect((await sales.changeHold(ann, id, { add: ['A1'] })).seats).toHaveLength(3);
    expect(await removeCode(ann, id)).toMatchObject({ code: 'CODE_NEEDED' });
  });

  test("seats set aside, by their own code or a discount's", async () => {
    const { showId, hold } = await withDiscount({ unlocksSetAside: 'friends', percentOff: 10 });
    await setAside(operator, { showId, seats: ['A1', 'A2'], code: 'Friends' });
    await setAside(operator, { showId, seats: ['B1'], code: 'PRESS' });
    expect(await check(showId, 'FRIENDS')).toMatchObject({ code: 'CODE_UNKNOWN' });
    expect((await check(showId, 'save10')).unlockedSeats).toEqual(['A1', 'A2']);
    expect((await check(showId, 'press')).unlockedSeats).toEqual(['B1']);

    const id = await hold(ann, 'A1', { code: 'save10' });
    expect(await sales.changeHold(ann, id, { add: ['B1'] })).toMatchObject({
      code: 'SEATS_UNAVAILABLE',
    });
    expect(pricesOf(await sales.changeHold(ann, id, { add: ['A2'] }))).toEqual([945, 945]);
    expect(await applyCode(ann, id, 'PRESS')).toMatchObject({ code: 'CODE_NEEDED' });
  });
});
