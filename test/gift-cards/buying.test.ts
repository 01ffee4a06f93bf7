import { afterAll, describe, expect, test } from 'vitest';
import { sandboxGateway, stripeGateway } from '../payments/gateways.ts';
import { createShow, mutateFor } from '../support/fixtures.ts';
import { finishJobs, hurryJobs } from '../support/jobs.ts';
import { expectBooksToBalance, readSale, startPayment } from '../support/payments.ts';
import { confirmHold, holdSeats } from '../support/sales.ts';
import { apply, balanceOf, issue, takingsOf } from './support.ts';

const gateways = { sandbox: await sandboxGateway(), Stripe: await stripeGateway() };
afterAll(() => Promise.all(Object.values(gateways).map((gateway) => gateway.stop())));

const FIELDS = 'id status checkoutUrl giftCard { secret: code isStopped balance { amount } }';

async function buying({ usher }, more = {}) {
  const { cinemaId, showId } = await createShow(usher);
  const guest = await usher.guest();
  const contact = { email: 'jo@example.com' };
  const input = { cinemaId, amount: 2500, contact, returnUrl: usher.url, idempotencyKey: 'once' };
  const buy = () =>
    mutateFor('GiftCardPurchase', guest, 'buyGiftCard', { ...input, ...more }, FIELDS);
  const purchase = await buy();
  const check = (client = guest) =>
    mutateFor(
      'GiftCardPurchase',
      client,
      'checkGiftCardPurchase',
      { purchaseId: purchase.id },
      FIELDS,
    );
  const takings = () => takingsOf(usher.operator, cinemaId);
  return { cinemaId, showId, purchase, buy, check, takings };
}

describe.each(Object.entries(gateways))('with %s', (_, gateway) => {
  const { usher } = gateway;

  test('the money is taken once and one card is made, however often the news comes', async () => {
    const { purchase, buy, check, takings } = await buying(gateway);
    expect(await buy()).toEqual(purchase);
    expect(await check()).toMatchObject({ status: 'PENDING', giftCard: null });
    await gateway.approve(purchase);
    await Promise.all([gateway.callBack(purchase), gateway.callBack(purchase), check(), check()]);

    const { giftCard } = await check();
    expect(await balanceOf(usher.anonymous, giftCard.secret)).toBe(2500);
    expect(await gateway.money(purchase)).toEqual({ isLive: false, taken: 2500, refunded: 0 });
    expect(await takings()).toMatchObject({
      byMethod: [{ method: 'ONLINE', balance: 2500 }],
      outstanding: 2500,
    });
    expect((await check(await usher.guest())).code).toBe('NOT_FOUND');
  });

  test('with no callback, a paid purchase gets its card and an abandoned one is closed', async () => {
    const [paid, abandoned, tampered] = [
      await buying(gateway),
      await buying(gateway),
      await buying(gateway),
    ];
    await gateway.approve(paid.purchase);
    await gateway.approve(tampered.purchase);
    await gateway.alter(tampered.purchase, { amount: 1 });
    usher.clock.advance({ minutes: 35 });
    await hurryJobs(usher);
    expect((await paid.takings()).issued).toBe(2500);
    for (const { purchase, check } of [abandoned, tampered]) {
      expect(await check()).toMatchObject({ status: 'FAILED', giftCard: null });
      expect(await gateway.money(purchase)).toMatchObject({ isLive: false, taken: 0 });
    }
    await expectBooksToBalance(usher);
  });
});

test('a purchase needs an address to mail the card to, and a page of ours to return to', async () => {
  const fieldAtFault = async (more) => (await buying(gateways.sandbox, more)).purchase.field;
  expect(await fieldAtFault({ contact: { name: 'Jo' } })).toBe('contact.email');
  expect(await fieldAtFault({ returnUrl: 'https://example.com/' })).toBe('returnUrl');
});

test('a capture whose answer is lost still makes the card', async () => {
  const { stripe, usher, approve, money } = gateways.Stripe;
  const { purchase, check } = await buying(gateways.Stripe);
  approve(purchase);
  stripe.after = (call) => (call.endsWith('/capture') ? 'hang up' : undefined);
  expect((await check()).code).toBe('PROVIDER_UNAVAILABLE');
  stripe.after = undefined;
  await hurryJobs(usher);
  expect((await check()).giftCard.balance.amount).toBe(2500);
  expect(money(purchase).taken).toBe(2500);
});

test('a refund in the provider’s dashboard comes off the card once, and stops it', async () => {
  const { stripe, usher, approve, at, tell } = gateways.Stripe;
  const { purchase, check, takings } = await buying(gateways.Stripe);
  approve(purchase);
  await check();
  const refund = stripe.account.refund(at(purchase).intent, 1000);
  await Promise.all([tell('refund.created', refund), tell('refund.updated', refund)]);
  expect((await check()).giftCard).toMatchObject({ isStopped: true, balance: { amount: 1500 } });
  expect(await takings()).toMatchObject({ total: { balance: 1500 }, refunded: 1000 });
  await finishJobs(usher);
  await expectBooksToBalance(usher);
});

test('what a disputed card has spent is lost, and hides nothing that other cards are owed', async () => {
  const { stripe, usher, approve, at, tell } = gateways.Stripe;
  const { operator } = usher;
  const { cinemaId, showId, purchase, check, takings } = await buying(gateways.Stripe);
  approve(purchase);
  const { secret } = (await check()).giftCard;
  await issue(operator, cinemaId, 700);
  const sold = await holdSeats(operator, showId, ['A1']);
  const live = await holdSeats(operator, showId, ['B1']);
  for (const { id } of [sold, live]) await apply(operator, id, secret);
  await confirmHold(operator, sold.id);

  const dispute = stripe.account.dispute(at(purchase).intent);
  await tell('charge.dispute.created', dispute);
  expect((await confirmHold(operator, live.id)).code).toBe('PAYMENT_REQUIRED');
  expect(await takings()).toMatchObject({ total: { balance: 700 }, outstanding: 700, lost: 1000 });
  await expectBooksToBalance(usher);

  await tell('charge.dispute.closed', Object.assign(dispute, { status: 'won' }));
  expect(await takings()).toMatchObject({ total: { balance: 3200 }, outstanding: 2200, lost: 0 });
  expect((await check()).giftCard).toMatchObject({ isStopped: true, balance: { amount: 1500 } });
  await expectBooksToBalance(usher);
});

test('a dispute of a card’s purchase is listed for staff until it ends, with or without a callback', async () => {
  const { stripe, usher, approve, at, tell } = gateways.Stripe;
  const { cinemaId, purchase, check } = await buying(gateways.Stripe);
  approve(purchase);
  const { secret } = (await check()).giftCard;
  async function listed() {
    const { unsettled } = await usher.operator.request(`{
      unsettled(cinemaId: "${cinemaId}") {
        giftCardDisputes { disputedAt disputed { amount } giftCard { code } }
      }
    }`);
    return unsettled.giftCardDisputes;
  }
  const inquiry = { amount: 900, status: 'warning_needs_response' };
  const dispute = stripe.account.dispute(at(purchase).intent, inquiry);
  await tell('charge.dispute.created', dispute);
  expect(await listed()).toEqual([]);
  expect((await check()).giftCard).toMatchObject({ isStopped: false, balance: { amount: 2500 } });

  const disputedAt = usher.clock.now().toISOString();
  await tell('charge.dispute.updated', Object.assign(dispute, { status: 'needs_response' }));
  usher.clock.advance({ hours: 6 });
  await hurryJobs(usher);
  expect(await listed()).toEqual([
    { disputedAt, disputed: { amount: 900 }, giftCard: { code: `••••${secret.slice(-4)}` } },
  ]);

  dispute.status = 'lost';
  await hurryJobs(usher);
  expect(await listed()).toEqual([]);
});

test('if the rest of an order cannot be captured, the card gets its part back', async () => {
  const { stripe, usher, approve, callBack, refuse } = gateways.Stripe;
  const { operator } = usher;
  const { showId, cinemaId } = await createShow(usher);
  const card = await issue(operator, cinemaId, 400);
  const guest = await usher.guest();
  const { id } = await holdSeats(guest, showId, ['A1']);
  await apply(guest, id, card.secret);
  const payment = await startPayment(guest, id, usher.url);
  approve(payment);
  refuse('/capture', 402, { type: 'card_error', code: 'card_declined' });
  await callBack(payment);
  await hurryJobs(usher);
  stripe.before = undefined;
  expect((await readSale(operator, id)).booking.status).toBe('CANCELED');
  expect(await balanceOf(operator, card.secret)).toBe(400);
  await expectBooksToBalance(usher);
});
