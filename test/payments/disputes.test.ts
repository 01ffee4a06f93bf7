import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { finishJobs, hurryJobs } from '../support/jobs.ts';
import { startMailbox } from '../support/mailbox.ts';
import * as pay from '../support/payments.ts';
import { cancelBooking } from '../support/sales.ts';
import { CHARGED, stripeGateway } from './gateways.ts';

let gateway, usher, account, mailbox;
beforeAll(async () => {
  mailbox = await startMailbox();
  gateway = await stripeGateway({ SMTP_URL: mailbox.url });
  usher = gateway.usher;
  account = gateway.stripe.account;
});
afterEach(async () => {
  gateway.stripe.before = undefined;
  account.refundStatus = 'succeeded';
  await finishJobs(usher);
  await pay.expectBooksToBalance(usher);
});
afterAll(async () => {
  await gateway.stop();
  await mailbox.close();
});

const dispute = async (sale, more = {}) => become(account.dispute(sale.intent, more), {});

/** Changes a refund or a dispute at Stripe, which then calls back. */
async function become(object, change: object) {
  const type = object.object === 'refund' ? 'refund.updated' : 'charge.dispute.updated';
  await gateway.tell(type, Object.assign(object, change));
  return object;
}

async function cancel(sale, more = {}) {
  await cancelBooking(sale.guest, sale.bookingId, more);
  await finishJobs(usher);
}

/** What the customer is told, and what staff have on their list. */
async function standing({ bookingId, cinemaId }) {
  const { booking, unsettled } = await usher.operator.request(
    `query ($bookingId: ID!, $cinemaId: ID!) {
      booking(id: $bookingId) { refundOwed { amount } refunds { status total { amount } } }
      unsettled(cinemaId: $cinemaId) {
        disputes { disputed { amount } } refunds { awaitsStaff owed { amount } }
      }
    }`,
    { bookingId, cinemaId },
  );
  return {
    refunds: booking.refunds.map(({ status, total }) => `${status} ${total.amount}`).join(', '),
    owed: booking.refundOwed.amount,
    byHand: unsettled.refunds.filter((due) => due.awaitsStaff).map(({ owed }) => owed.amount),
    open: unsettled.disputes.map(({ disputed }) => disputed.amount),
  };
}

const NOTHING = { refunds: '', owed: 0, byHand: [], open: [] };
const ledgerOf = async (sale) => pay.linesOf((await sale.read()).booking.ledger).slice(1);
const refundMail = ({ email }) =>
  mailbox.all(email).filter(({ subject }) => subject.startsWith('Your refund'));

const failureMail = ({ email }) =>
  mailbox.all(email).filter(({ subject }) => subject.startsWith('We could not refund you'));

async function cashUp({ cinemaId }) {
  const { cashUp } = await usher.operator.request(
    'query ($cinemaId: ID!) { cashUp(cinemaId: $cinemaId) { total { balance } } }',
    { cinemaId },
  );
  return cashUp.total.balance;
}

test('what a dispute has returned is never owed, promised or paid by hand', async () => {
  const sale = await gateway.paid();
  const opened = await dispute(sale);
  expect((await sale.read()).booking.status).toBe('CONFIRMED');
  await cancel(sale);
  expect(await standing(sale)).toEqual({ ...NOTHING, refunds: 'DISPUTED 2000', open: [2000] });
  expect(mailbox.all(sale.email).at(-1).text).not.toMatch(/refund/i);
  const due = (await sale.read()).booking.ledger.find(({ kind }) => kind === 'REFUND_DUE');
  expect((await pay.recordRefund(usher.operator, due.id)).code).toBe('PAYMENT_DISPUTED');

  await become(opened, { status: 'lost' });
  await become(opened, { status: 'under_review' });
  expect(await standing(sale)).toEqual({ ...NOTHING, refunds: 'DISPUTED 2000' });
  expect(await ledgerOf(sale)).toEqual([
    'DISPUTE_OPENED ONLINE 2000',
    'REFUND_DUE ONLINE 2000',
    'REFUND_WITHHELD ONLINE 2000',
    'DISPUTE_LOST ONLINE 2000',
  ]);
  expect(await cashUp(sale)).toBe(0);
});

test.each([[['won']], [['lost', 'won']]])(
  'after %j, the withheld refund is made',
  async (steps) => {
    const sale = await gateway.paid();
    const opened = await dispute(sale);
    await cancel(sale, { seats: ['A2'] });
    for (const status of steps) await become(opened, { status });
    expect(await standing(sale)).toEqual({ ...NOTHING, refunds: 'PAID 1000' });
    expect(gateway.money(sale.payment)).toEqual({ ...CHARGED, refunded: 1000 });
    expect(await cashUp(sale)).toBe(1000);
  },
);

test('a dispute of a part leaves only the rest for staff to pay', async () => {
  const sale = await gateway.paid();
  await dispute(sale, { amount: 500 });
  await cancel(sale);
  expect(await standing(sale)).toEqual({
    refunds: 'FAILED 1500, DISPUTED 500',
    owed: 1500,
    byHand: [1500],
    open: [500],
  });
  expect(failureMail(sale)).toMatchObject([{ text: expect.stringContaining('15.00') }]);
});

test('a dispute for more than was paid, as exchange rates can make it, owes nothing', async () => {
  const sale = await gateway.paid();
  const opened = await dispute(sale, { amount: 2070 });
  await cancel(sale);
  expect(await standing(sale)).toEqual({ ...NOTHING, refunds: 'DISPUTED 2000', open: [2070] });
  await pay.expectBooksToBalance(usher);
  await become(opened, { status: 'won' });
  expect(await standing(sale)).toEqual({ ...NOTHING, refunds: 'PAID 2000' });
});

test('a dispute that crosses a paid refund is recorded, and the rest is not refunded', async () => {
  const sale = await gateway.paid();
  await cancel(sale, { seats: ['A2'] });
  await dispute(sale, { status: 'lost' });
  await cancel(sale);
  expect(await standing(sale)).toEqual({ ...NOTHING, refunds: 'PAID 1000, DISPUTED 1000' });
  expect(await cashUp(sale)).toBe(-1000);
});

test('a dispute that opens as the refund is sent is found without its callback', async () => {
  const sale = await gateway.paid();
  gateway.stripe.before = (call) => call === 'POST /v1/refunds' && account.dispute(sale.intent);
  await cancel(sale);
  expect(await standing(sale)).toEqual({ ...NOTHING, refunds: 'DISPUTED 2000', open: [2000] });
  gateway.stripe.before = undefined;
  account.disputesOf(sale.intent.id)[0].status = 'lost';
  await hurryJobs(usher);
  expect((await standing(sale)).open).toEqual([]);
});

test('staff cannot pay a failed refund over a dispute whose callback was lost', async () => {
  const sale = await gateway.paid();
  gateway.refuse('/refunds', 400, { code: 'charge_not_refundable' });
  await cancel(sale);
  const [due] = (await pay.readUnsettled(usher.operator, sale.cinemaId)).refunds;
  account.dispute(sale.intent);
  expect((await pay.recordRefund(usher.operator, due.id)).code).toBe('PAYMENT_DISPUTED');
});

test('a dispute follows its money through an exchange', async () => {
  const sale = await gateway.paid();
  const { id } = await pay.exchangeBooking(usher.operator, sale.bookingId, ['B1', 'B2']);
  const exchanged = { ...sale, bookingId: id, guest: usher.operator };
  const opened = await dispute(sale);
  await cancel(exchanged);
  expect(await standing(exchanged)).toEqual({ ...NOTHING, refunds: 'DISPUTED 2000', open: [2000] });
  await become(opened, { status: 'won' });
  expect(await standing(exchanged)).toEqual({ ...NOTHING, refunds: 'PAID 2000' });
});

test.each([
  ['an inquiry', { status: 'warning_needs_response' }, 'PAID 2000'],
  ['a dispute that was blocked', { status: 'prevented' }, 'PAID 2000'],
  [
    'a dispute that the card network paid off',
    { status: 'prevented', balance_transactions: [{ amount: -2000 }] },
    'DISPUTED 2000',
  ],
])('%s counts only if it took money', async (_, more, refunds) => {
  const sale = await gateway.paid();
  await dispute(sale, more);
  await cancel(sale);
  expect(await standing(sale)).toEqual({ ...NOTHING, refunds });
});

async function includePendingRefund(more = {}) {
  const sale = await gateway.paid();
  account.refundStatus = 'pending';
  await cancel(sale, more);
  return { sale, refund: account.refundsOf(sale.intent.id)[0] };
}

test('a pending refund stays owed, is not sent again, and is mailed only once it is paid', async () => {
  const { sale, refund } = await includePendingRefund({ seats: ['A2'] });
  gateway.stripe.forgetKeys();
  await hurryJobs(usher);
  expect(await standing(sale)).toEqual({ ...NOTHING, refunds: 'PENDING 1000', owed: 1000 });
  expect(await ledgerOf(sale)).toEqual(['REFUND_DUE ONLINE 1000']);
  expect(refundMail(sale)).toEqual([]);

  refund.status = 'succeeded';
  await hurryJobs(usher);
  expect(await standing(sale)).toEqual({ ...NOTHING, refunds: 'PAID 1000' });
  expect(account.refundsOf(sale.intent.id)).toHaveLength(1);
  expect(refundMail(sale)).toHaveLength(1);
});

test('a pending refund that fails goes to staff, who must wait for another made in the dashboard', async () => {
  const { sale, refund } = await includePendingRefund();
  await become(refund, { status: 'failed' });
  expect(await standing(sale)).toMatchObject({ refunds: 'FAILED 2000', byHand: [2000] });
  expect(refundMail(sale)).toEqual([]);
  expect(failureMail(sale)).toHaveLength(1);

  const second = await become(account.refund(sale.intent, 2000), {});
  expect(await standing(sale)).toMatchObject({ refunds: 'PENDING 2000', byHand: [] });
  await become(second, { status: 'succeeded' });
  expect(await standing(sale)).toEqual({ ...NOTHING, refunds: 'PAID 2000' });
});

test('a customer who was told of a refund is told once if their bank sends it back', async () => {
  const sale = await gateway.paid();
  await cancel(sale, { seats: ['A2'] });
  expect(refundMail(sale)).toHaveLength(1);
  await become(account.refundsOf(sale.intent.id)[0], { status: 'failed' });
  await hurryJobs(usher);
  await cancel(sale);
  expect(failureMail(sale)).toMatchObject([{ text: expect.stringMatching(/10\.00.*box office/s) }]);
});

test('a pending refund that a dispute overtakes is not left to staff', async () => {
  const { sale } = await includePendingRefund();
  await dispute(sale);
  expect(await standing(sale)).toEqual({ ...NOTHING, refunds: 'DISPUTED 2000', open: [2000] });
  expect(failureMail(sale)).toEqual([]);
});
