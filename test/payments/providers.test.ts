import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { finishJobs, hurryJobs } from '../support/jobs.ts';
import { startMailbox } from '../support/mailbox.ts';
import * as pay from '../support/payments.ts';
import * as sales from '../support/sales.ts';
import { atCheckout, CHARGED, NOT_CHARGED, sandboxGateway, stripeGateway } from './gateways.ts';

describe.each([
  ['the sandbox', sandboxGateway],
  ['Stripe', stripeGateway],
])('with %s', (_, startGateway) => {
  let gateway, usher, mailbox;
  beforeAll(async () => {
    mailbox = await startMailbox();
    gateway = await startGateway({ SMTP_URL: mailbox.url, USHER_MAIL_FROM: 'roxy@example.com' });
    usher = gateway.usher;
  });
  afterEach(async () => {
    vi.restoreAllMocks();
    await finishJobs(usher);
    await pay.expectBooksToBalance(usher);
  });
  afterAll(async () => {
    await gateway.stop();
    await mailbox.close();
  });

  async function settle(...payments) {
    await Promise.all(payments.map(gateway.callBack));
    await finishJobs(usher);
  }

  async function paid() {
    const sale = await atCheckout(usher);
    await gateway.approve(sale.payment);
    await settle(sale.payment);
    return { ...sale, bookingId: (await sale.read()).booking.id };
  }

  async function expectBookedOnce({ read, payment }) {
    const { booking, payments } = await read();
    expect(booking.status).toBe('CONFIRMED');
    expect(pay.linesOf(booking.ledger)).toEqual(['PAYMENT ONLINE 2000']);
    expect(payments.find(({ id }) => id === payment.id).status).toBe('CAPTURED');
    expect(await gateway.money(payment)).toEqual(CHARGED);
  }

  async function expectNotCharged({ read, payment }, status: string, endReason: string) {
    const found = (await read()).payments.find(({ id }) => id === payment.id);
    expect(found).toMatchObject({ status, endReason, settledAt: expect.any(String) });
    expect(await gateway.money(payment)).toEqual(NOT_CHARGED);
  }

  /** Until the returned function is called, the provider does not answer this call. */
  function breakCall(method: string, { afterActing = false } = {}) {
    const real = gateway.provider[method].bind(gateway.provider);
    const spy = vi.spyOn(gateway.provider, method).mockImplementation(async (...args) => {
      if (afterActing) await real(...args);
      throw new Error('Timed out');
    });
    return () => spy.mockRestore();
  }

  const mailTo = ({ email }, subject: string) =>
    mailbox.all(email).filter((mail) => mail.subject.startsWith(subject));

  test('twenty callbacks at once, and one more later, make one booking and one capture', async () => {
    const capture = vi.spyOn(gateway.provider, 'capture');
    const sale = await atCheckout(usher);
    await gateway.approve(sale.payment);
    await settle(...Array(20).fill(sale.payment));
    await settle(sale.payment);
    await expectBookedOnce(sale);
    expect(capture).toHaveBeenCalledOnce();
  });

  test("without a callback, the customer's return books the seats", async () => {
    const sale = await atCheckout(usher);
    expect((await pay.checkPayment(sale.guest, sale.payment.id)).status).toBe('PENDING');
    await gateway.approve(sale.payment);
    expect((await pay.checkPayment(sale.guest, sale.payment.id)).status).toBe('AUTHORIZED');
    await finishJobs(usher);
    await expectBookedOnce(sale);
  });

  test('without a callback or a return, a job keeps asking until it books the seats', async () => {
    const sale = await atCheckout(usher);
    await hurryJobs(usher);
    await gateway.approve(sale.payment);
    await hurryJobs(usher);
    await expectBookedOnce(sale);
  });

  test('a decline leaves the hold alive, and another try renews it within its limit', async () => {
    const sale = await atCheckout(usher, { rules: { holdSeconds: 100 } });
    const startedAt = usher.clock.now().getTime();
    await gateway.decline(sale.payment);
    await pay.checkPayment(sale.guest, sale.payment.id);
    await finishJobs(usher);
    await expectNotCharged(sale, 'FAILED', 'DECLINED');

    let payment;
    for (const expiresAfterMs of [190_000, 200_000]) {
      usher.clock.advance({ seconds: 90 });
      payment = await sale.start();
      expect(Date.parse((await sale.read()).expiresAt) - startedAt).toBe(expiresAfterMs);
    }
    await gateway.approve(payment);
    await settle(payment);
    await expectBookedOnce({ ...sale, payment });
  });

  test.each([{ amount: 1999 }, { currency: 'eur' }])('%o books nothing', async (change) => {
    const sale = await atCheckout(usher);
    await gateway.approve(sale.payment);
    await gateway.alter(sale.payment, change);
    await settle(sale.payment);
    await expectNotCharged(sale, 'FAILED', 'WRONG_AMOUNT');
    expect(await sale.read()).toMatchObject({ status: 'ACTIVE', booking: null });
  });

  test('of two tabs that both pay, one is captured and the other voided', async () => {
    const sale = await atCheckout(usher);
    const tabs = [sale.payment, await sale.start()];
    for (const payment of tabs) await gateway.approve(payment);
    await settle(...tabs);
    const { id } = (await sale.read()).payments.find(({ status }) => status === 'CAPTURED');
    const [won, lost] = tabs[0].id === id ? tabs : tabs.toReversed();
    await expectBookedOnce({ ...sale, payment: won });
    await expectNotCharged({ ...sale, payment: lost }, 'VOIDED', 'ALREADY_PAID');
    expect(mailTo(sale, 'You have not been charged twice')).toHaveLength(1);
  });

  test.each(['the till', 'the payment', 'either'])(
    'when %s is first, one keeps the money',
    async (first) => {
      const sale = await atCheckout(usher);
      await gateway.approve(sale.payment);
      if (first === 'the payment') await gateway.callBack(sale.payment);
      const selling = pay.sell(usher.operator, sale.holdId, [{ method: 'CASH' }]);
      if (first === 'the till') expect(await selling).toHaveProperty('id');
      const [sold] = await Promise.all([selling, gateway.callBack(sale.payment)]);
      await finishJobs(usher);
      if (first === 'the payment' || sold.code) {
        expect(sold.code).toBe('HOLD_ALREADY_CONFIRMED');
        await expectBookedOnce(sale);
      } else {
        await expectNotCharged(sale, 'VOIDED', 'ALREADY_PAID');
        expect(pay.linesOf((await sale.read()).booking.ledger)).toEqual(['PAYMENT CASH 2000']);
      }
    },
  );

  test.each(['resold', 'still free'])(
    'money after expiry is let go, with the seats %s',
    async (seats) => {
      const sale = await atCheckout(usher);
      await gateway.approve(sale.payment);
      usher.clock.advance({ minutes: 30 });
      if (seats === 'resold') await sales.holdSeats(await usher.guest(), sale.showId, ['A1', 'A2']);
      await settle(sale.payment);
      await expectNotCharged(sale, 'VOIDED', 'HOLD_EXPIRED');
      expect(await sale.read()).toMatchObject({ status: 'EXPIRED', booking: null });
      expect(await sales.takenSeats(usher.operator, sale.showId)).toEqual(
        seats === 'resold' ? { A1: 'HELD', A2: 'HELD' } : {},
      );
      expect(mailTo(sale, 'You have not been charged')).toHaveLength(1);
    },
  );

  test.each([
    ['HOLD_CHANGED', ({ guest, holdId }) => sales.changeHold(guest, holdId, { add: ['A3'] })],
    ['HOLD_RELEASED', ({ guest, holdId }) => sales.releaseHold(guest, holdId)],
    ['HOLD_RELEASED', ({ showId }) => pay.cancelShow(usher.operator, showId)],
  ])("%s shuts the provider's page, and mails nobody who had not paid", async (reason, act) => {
    const sale = await atCheckout(usher);
    await act(sale);
    await finishJobs(usher);
    await gateway.approve(sale.payment);
    await settle(sale.payment);
    await expectNotCharged(sale, 'VOIDED', reason);
    expect(mailbox.all(sale.email)).toEqual([]);
  });

  test('a provider that times out after it has acted is not asked to act again', async () => {
    breakCall('capture', { afterActing: true });
    breakCall('refund', { afterActing: true });
    const sale = await paid();
    await hurryJobs(usher);
    await expectBookedOnce(sale);
    await sales.cancelBooking(sale.guest, sale.bookingId, { seats: ['A2'] });
    await hurryJobs(usher);
    expect(await gateway.money(sale.payment)).toEqual({ ...CHARGED, refunded: 1000 });
    expect((await sale.read()).booking.refunded.amount).toBe(1000);
    expect(gateway.provider.capture).toHaveBeenCalledOnce();
    expect(gateway.provider.refund).toHaveBeenCalledOnce();
  });

  test('a provider that cannot open its page leaves the hold for another try', async () => {
    const mend = breakCall('open');
    const sale = await atCheckout(usher);
    expect(sale.payment.code).toBe('PROVIDER_UNAVAILABLE');
    expect((await sale.read()).payments).toMatchObject([{ endReason: 'PROVIDER_ERROR' }]);
    mend();
    expect((await sale.start()).status).toBe('PENDING');
  });

  test('a capture that fails for good cancels the booking and tells the customer', async () => {
    vi.spyOn(gateway.provider, 'capture').mockResolvedValue('refused');
    const sale = await paid();
    await expectNotCharged(sale, 'FAILED', 'CAPTURE_FAILED');
    expect((await sale.read()).booking).toMatchObject({ status: 'CANCELED', ledger: [] });
    expect(await sales.takenSeats(usher.operator, sale.showId)).toEqual({});
    expect(mailTo(sale, 'You have not been charged')).toHaveLength(1);
  });

  test('a booking cancelled before its capture is never charged', async () => {
    const mend = breakCall('capture');
    const sale = await paid();
    const { payments } = await pay.readUnsettled(usher.operator, sale.cinemaId);
    expect(payments).toMatchObject([{ id: sale.payment.id, status: 'AUTHORIZED' }]);
    await sales.cancelBooking(sale.guest, sale.bookingId);
    mend();
    await hurryJobs(usher);
    await expectNotCharged(sale, 'VOIDED', 'BOOKING_CANCELED');
    expect((await pay.readUnsettled(usher.operator, sale.cinemaId)).payments).toEqual([]);
  });

  test('a seat cancelled before the capture is refunded after it', async () => {
    const mend = breakCall('capture');
    const sale = await paid();
    await sales.cancelBooking(sale.guest, sale.bookingId, { seats: ['A2'] });
    mend();
    await hurryJobs(usher);
    expect(await gateway.money(sale.payment)).toEqual({ ...CHARGED, refunded: 1000 });
  });

  test('cancelling a seat twice, and then the show, refunds each seat once', async () => {
    const sale = await paid();
    const cancel = () => sales.cancelBooking(sale.guest, sale.bookingId, { seats: ['A2'] });
    await Promise.all([cancel(), cancel()]);
    await finishJobs(usher);
    expect(await gateway.money(sale.payment)).toEqual({ ...CHARGED, refunded: 1000 });
    await pay.cancelShow(usher.operator, sale.showId);
    await finishJobs(usher);
    expect(await gateway.money(sale.payment)).toEqual({ ...CHARGED, refunded: 2000 });
    expect(await sale.read()).toMatchObject({
      payments: [{ status: 'REFUNDED' }],
      booking: { refunded: { amount: 2000 }, refundOwed: { amount: 0 } },
    });
    expect(mailTo(sale, 'Your refund')).toHaveLength(2);
  });
});
