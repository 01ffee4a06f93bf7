import { afterAll, afterEach, expect, test } from 'vitest';
import { laterShow } from '../codes/support.ts';
import { auditFaults } from '../support/audit.ts';
import { create, createShow, mutateFor } from '../support/fixtures.ts';
import { finishJobs } from '../support/jobs.ts';
import { startMailbox } from '../support/mailbox.ts';
import * as pay from '../support/payments.ts';
import { cancelBooking, confirmHold, holdSeats, releaseHold } from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';
import { apply, balanceOf, changeCard, issue, onHold, takingsOf } from './support.ts';

const mailbox = await startMailbox();
const usher = await startTestUsher({ env: { USHER_PAYMENTS: 'sandbox', SMTP_URL: mailbox.url } });
const { operator, clock } = usher;
afterEach(async () => {
  await finishJobs(usher);
  await pay.expectBooksToBalance(usher);
});
afterAll(async () => {
  await usher.stop();
  await mailbox.close();
});

/** A card, and a guest's hold of seats at 1000 each. */
async function shop(amount: number, seats = ['A1', 'A2'], cinema = {}) {
  const show = await createShow(usher, { cinema: { taxRateBasisPoints: 2000, ...cinema } });
  const card = await issue(operator, show.cinemaId, amount);
  const guest = await usher.guest();
  const hold = await holdSeats(guest, show.showId, seats);
  return { ...show, show, card, guest, hold, balance: () => balanceOf(operator, card.secret) };
}
const ledgerOf = async (id) => pay.linesOf((await pay.readSale(operator, id)).booking.ledger);

test('a card that covers an order lets the customer confirm it, and a cancellation refills it', async () => {
  const { card, guest, hold, balance } = await shop(2500);
  await onHold(guest, 'setContact', { holdId: hold.id, email: 'ada@example.com' });
  const typed = ` ${card.secret.toLowerCase().replaceAll('-', ' ')}`;
  expect(await apply(guest, hold.id, typed)).toMatchObject({ amountToPay: { amount: 0 } });
  await apply(guest, hold.id, typed);
  expect(await balance()).toBe(500);
  expect((await pay.startPayment(guest, hold.id, usher.url)).code).toBe('NOTHING_TO_PAY');

  const booking = await confirmHold(guest, hold.id);
  expect((await confirmHold(guest, hold.id)).id).toBe(booking.id);
  expect(await balance()).toBe(500);
  await cancelBooking(guest, booking.id, { seats: ['A2'] });
  expect(await balance()).toBe(1500);
  expect((await mailbox.find('ada@example.com', 'Your refund')).text).toContain(
    '£10.00 back on the gift card',
  );
  expect((await pay.readSale(operator, hold.id)).booking.refundOwed.amount).toBe(0);
});

test('two cards and cash pay one order, and each gets its own part back', async () => {
  const { cinemaId, showId, card, hold, balance } = await shop(333);
  const second = await issue(operator, cinemaId, 700);
  await apply(operator, hold.id, card.secret);
  expect((await apply(operator, hold.id, second.secret)).amountToPay.amount).toBe(967);
  expect((await confirmHold(operator, hold.id)).code).toBe('PAYMENT_REQUIRED');
  expect((await pay.reserveHold(operator, hold.id)).code).toBe('INVALID_INPUT');
  const booking = await pay.sell(operator, hold.id, [{ method: 'CASH' }]);
  expect(await pay.sell(operator, hold.id, [{ method: 'CASH' }])).toEqual(booking);

  await pay.cancelShow(operator, showId);
  expect([await balance(), await balanceOf(operator, second.secret)]).toEqual([333, 700]);
  const { refunds } = await pay.readUnsettled(operator, cinemaId);
  expect(pay.linesOf(refunds)).toEqual(['REFUND_DUE CASH 967']);
});

test('the provider is asked for the rest alone, and a refund goes to the card first', async () => {
  const { card, guest, hold, balance } = await shop(1300);
  const stale = await pay.startPayment(guest, hold.id, usher.url);
  await apply(guest, hold.id, card.secret);
  await pay.answerSandbox(stale.checkoutUrl, 'approve');
  expect((await pay.readSale(operator, hold.id)).booking).toBeNull();

  const payment = await pay.startPayment(guest, hold.id, usher.url);
  await pay.answerSandbox(payment.checkoutUrl, 'approve');
  await finishJobs(usher);
  expect(await ledgerOf(hold.id)).toEqual(['PAYMENT GIFT_CARD 1300', 'PAYMENT ONLINE 700']);
  const { booking } = await pay.readSale(operator, hold.id);
  await cancelBooking(guest, booking.id, { seats: ['A2'] });
  expect(await balance()).toBe(1000);
  await cancelBooking(guest, booking.id);
  await finishJobs(usher);
  expect(await balance()).toBe(1300);
  expect((await ledgerOf(hold.id)).at(-1)).toBe('REFUND ONLINE 700');
});

test('what a hold reserved follows its price, and returns however the hold ends', async () => {
  const { cinemaId, showId, card, guest, hold, balance } = await shop(2500);
  const holdId = hold.id;
  await apply(guest, holdId, card.secret);
  expect((await onHold(guest, 'changeHold', { holdId, add: ['A3'] })).amountToPay.amount).toBe(500);
  const other = await holdSeats(operator, showId, ['B1']);
  expect((await apply(operator, other.id, card.secret)).code).toBe('CODE_USED_UP');
  await create(usher, 'Discount', { cinemaId, code: 'HALF', percentOff: 50 });
  await apply(guest, holdId, 'half');
  expect(await balance()).toBe(1000);
  await onHold(guest, 'removeCode', { holdId });
  expect(await balance()).toBe(0);
  await onHold(guest, 'removeGiftCard', { holdId, giftCardId: card.id });
  expect(await balance()).toBe(2500);

  await apply(operator, other.id, card.secret);
  await releaseHold(operator, other.id);
  await apply(guest, holdId, card.secret);
  expect(await balance()).toBe(0);
  clock.advance({ hours: 1 });
  expect(await balance()).toBe(2500);
});

test('a card that another order has reserved is not said to be used up', async () => {
  const { showId, card, guest, hold } = await shop(1000);
  const other = await holdSeats(operator, showId, ['B1']);
  await apply(guest, hold.id, card.secret);
  expect((await apply(operator, other.id, card.secret)).message).toMatch(/another order/);
  await pay.sell(operator, hold.id, [{ method: 'CASH' }]);
  expect((await apply(operator, other.id, card.secret)).message).toMatch(/nothing left/);
});

test('repeating a card’s sale does not tell the code that has replaced it', async () => {
  const { cinemaId } = await createShow(usher);
  const sell = () => issue(operator, cinemaId, 500, { idempotencyKey: cinemaId });
  const { id: giftCardId } = await sell();
  await changeCard(operator, 'stopGiftCard', { giftCardId });
  const { ending } = await changeCard(operator, 'replaceGiftCard', { giftCardId });
  expect(await sell()).toMatchObject({ id: giftCardId, secret: `••••${ending}` });
});

test('an exchange carries the card’s money along, and a kept fee stays off the card', async () => {
  const terms = { onlineFee: 75, keepsFeeOnCancellation: true };
  const { show, card, guest, hold, balance } = await shop(5000, ['A1', 'A2'], terms);
  await apply(guest, hold.id, card.secret);
  const booking = await confirmHold(guest, hold.id);
  const showId = await laterShow(usher, show, 1);
  const exchanged = await pay.exchangeBooking(operator, booking.id, ['C1'], { showId });
  expect(await balance()).toBe(5000 - 1075);
  await cancelBooking(guest, exchanged.id);
  expect(await balance()).toBe(5000 - 75);
});

test('a card pays part of a reservation on arrival, once and within its balance', async () => {
  const { card, hold, balance } = await shop(1500);
  const contact = { name: 'Al', phone: '0113 496 0000' };
  const { id } = await pay.reserveHold(operator, hold.id, { contact });
  const payWith = (amount) =>
    pay.payBooking(operator, id, [{ method: 'CASH' }], {
      giftCard: { code: card.secret, amount },
      idempotencyKey: id,
    });
  expect((await payWith(1501)).code).toBe('TOTAL_CHANGED');
  expect([await payWith(1500), await payWith(1500)]).toEqual([{ id }, { id }]);
  expect(await ledgerOf(hold.id)).toContain('PAYMENT CASH 500');
  expect(await balance()).toBe(0);
});

test('a card pays part of the difference in a customer’s own exchange', async () => {
  const { card, guest, hold, showId, balance } = await shop(1333, ['A1']);
  await apply(guest, hold.id, card.secret);
  const { token } = await mutateFor('Booking', guest, 'confirmHold', { holdId: hold.id }, 'token');
  const swap = await onHold(guest, 'startExchange', { token, seats: ['B1', 'B2'] });
  expect((await apply(guest, swap.id, card.secret)).amountToPay.amount).toBe(667);
  const { checkoutUrl } = await pay.startPayment(guest, swap.id, usher.url);
  await pay.answerSandbox(checkoutUrl, 'approve');
  await finishJobs(usher);
  expect(await ledgerOf(swap.id)).toEqual([
    'TRANSFER_IN GIFT_CARD 1000',
    'PAYMENT GIFT_CARD 333',
    'PAYMENT ONLINE 667',
  ]);
  await pay.cancelShow(operator, showId);
  expect(await balance()).toBe(1333);
});

test('a card’s sale is money taken, and its tickets are box office', async () => {
  const { cinemaId, card, guest, hold } = await shop(3000);
  await apply(guest, hold.id, card.secret);
  await confirmHold(guest, hold.id);
  expect(await takingsOf(operator, cinemaId)).toMatchObject({
    total: { balance: 3000, tax: 0 },
    byMethod: [{ method: 'CASH', balance: 3000 }],
    giftCardsSold: { balance: 3000 },
    giftCardsSpent: { balance: 2000, tax: 334 },
    issued: 3000,
    spent: 2000,
    outstanding: 1000,
  });

  const day = (days) => new Date(+clock.now() + days * 86_400_000).toISOString().slice(0, 10);
  const { cinema } = await operator.request(
    `{ cinema(id: "${cinemaId}") { tradingDay { date } } }`,
  );
  const period = `cinemaId: "${cinemaId}", fromDate: "${day(-1)}", toDate: "${day(2)}"`;
  const { ledgerCsv, salesReport } = await operator.request(`{
    ledgerCsv(cinemaId: "${cinemaId}", month: "${cinema.tradingDay.date.slice(0, 7)}")
    salesReport(${period}) { total { gross } }
  }`);
  expect(salesReport.total.gross).toBe(2000);
  const rows = ledgerCsv.trim().split('\n').slice(1);
  expect(rows.map((row) => [2, 3, 6].map((i) => row.split(',')[i]).join(' ')).sort()).toEqual([
    'GIFT_CARD_ISSUED CASH 30.00',
    'GIFT_CARD_SPENT GIFT_CARD -20.00',
    'PAYMENT GIFT_CARD 20.00',
  ]);

  const refund = { giftCardId: card.id, method: 'CASH' };
  const stale = await changeCard(operator, 'refundGiftCard', { ...refund, expectedTotal: 3000 });
  expect(stale.code).toBe('TOTAL_CHANGED');
  await changeCard(operator, 'refundGiftCard', refund);
  expect(await takingsOf(operator, cinemaId)).toMatchObject({
    total: { balance: 2000 },
    outstanding: 0,
  });
});

test('a lost card is stopped, leaves live holds, and lives on under a new code', async () => {
  const { showId, card, guest, hold } = await shop(5000);
  const giftCardId = card.id;
  const sold = await holdSeats(operator, showId, ['B1']);
  await apply(operator, sold.id, card.secret);
  const booking = await confirmHold(operator, sold.id);
  await apply(guest, hold.id, card.secret);

  const replace = { giftCardId, contact: { email: 'bo@example.com' }, idempotencyKey: giftCardId };
  expect((await changeCard(operator, 'replaceGiftCard', replace)).field).toBe('giftCardId');
  expect(await changeCard(operator, 'stopGiftCard', { giftCardId })).toMatchObject({
    isStopped: true,
    secret: `••••${card.ending}`,
  });
  const shown = { holdId: hold.id, expectedAmountToPay: 0 };
  expect((await mutateFor('Booking', guest, 'confirmHold', shown)).code).toBe('TOTAL_CHANGED');
  expect((await apply(guest, hold.id, card.secret)).code).toBe('CODE_NOT_VALID');

  const { secret } = await changeCard(operator, 'replaceGiftCard', replace);
  expect((await changeCard(operator, 'replaceGiftCard', replace)).secret).toBe(secret);
  expect((await apply(guest, hold.id, card.secret)).code).toBe('CODE_UNKNOWN');
  await cancelBooking(operator, booking.id);
  expect(await balanceOf(guest, secret)).toBe(5000);
  expect((await mailbox.find('bo@example.com', 'Your gift card')).text).toContain(secret);

  const jobs = await usher.services.db.$queryRaw`SELECT data FROM pgboss.job`;
  const elsewhere = JSON.stringify([usher.logs, jobs, await pay.readSale(operator, sold.id)]);
  for (const code of [secret, card.secret]) expect(elsewhere).not.toContain(code.slice(0, 9));
});

test('a card is issued once, for tenders that add up, and is good only at its cinema', async () => {
  const { cinemaId, showId, guest } = await shop(100);
  const elsewhere = await shop(100);
  expect(
    (await apply(guest, (await holdSeats(guest, showId, ['C1'])).id, elsewhere.card.secret)).code,
  ).toBe('CODE_UNKNOWN');
  const short = { tenders: [{ method: 'CASH', amount: 99 }] };
  expect((await issue(operator, cinemaId, 100, short)).code).toBe('TENDERS_DO_NOT_ADD_UP');
  expect((await issue(operator, cinemaId, 0)).field).toBe('amount');
  await expect(issue(guest, cinemaId, 100)).rejects.toThrow('do not allow');

  const contact = { name: 'Jo', email: 'jo@example.com', language: 'de' };
  const once = { contact, message: '<b>Viel Spaß</b>', idempotencyKey: cinemaId };
  const [first, second] = await Promise.all([1, 2].map(() => issue(operator, cinemaId, 500, once)));
  expect(second).toEqual(first);
  expect((await mailbox.find(contact.email, 'Ihre Geschenkkarte')).html).toContain('&lt;b&gt;Viel');
  const check = { showId, code: first.secret };
  expect((await mutateFor('CodeCheck', guest, 'checkCode', check, '__typename')).code).toBe(
    'CODE_IS_GIFT_CARD',
  );

  const find = async (search) =>
    (
      await operator.request(
        `{ giftCards(cinemaId: "${cinemaId}", search: "${search}") { nodes { id code } } }`,
      )
    ).giftCards.nodes;
  for (const search of ['JO@example', first.ending, first.secret]) {
    expect(await find(search)).toEqual([{ id: first.id, code: `••••${first.ending}` }]);
  }
  await mutateFor('Erasure', operator, 'erasePersonalData', { email: contact.email }, '__typename');
  expect(await find('jo@example')).toEqual([]);
});

test('the audit finds money that appears on a card, and a card that is overdrawn', async () => {
  const { cinemaId, card } = await shop(100);
  const { db } = usher.services;
  const entry = { giftCardId: card.id, cinemaId, currency: 'GBP', at: clock.now() };
  await db.giftCardEntry.create({ data: { ...entry, id: 'stray', kind: 'SPENT', amount: -150 } });
  expect(await auditFaults(operator)).toEqual([
    `MONEY: Entry stray moves 0 into a sale, and -150 into gift card ${card.id}.`,
    `MONEY: Gift card ${card.id} has a balance of -50, but was issued 100, spent 0 and got 0 back.`,
    `MONEY: Gift card ${card.id} is overdrawn by 50.`,
  ]);
  await db.giftCard.delete({ where: { id: card.id } });
});
