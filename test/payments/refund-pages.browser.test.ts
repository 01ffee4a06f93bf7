import { afterAll, afterEach, expect, test } from 'vitest';
import { button, expectAccessible, heading, link, startSite } from '../site/support.ts';
import { signIn } from '../staff/desk.ts';
import { axeViolations } from '../support/browser.ts';
import { createShow, mutateFor } from '../support/fixtures.ts';
import { finishJobs, hurryJobs } from '../support/jobs.ts';
import { keyHolder } from '../support/keys.ts';
import { startMailbox } from '../support/mailbox.ts';
import { cancelBooking } from '../support/sales.ts';
import { startStripe } from '../support/stripe.ts';
import { stripeSide } from './gateways.ts';

const stripe = await startStripe();
// With no mail server, every sale would leave failed mail under Needs attention.
const mailbox = await startMailbox();
afterAll(() => Promise.all([stripe.stop(), mailbox.close()]));
const { usher, open } = await startSite({ ...stripe.env, SMTP_URL: mailbox.url });
const { approve, at, callBack, paid, refuse, tell } = stripeSide(usher, stripe);
afterEach(() => {
  stripe.before = undefined;
  stripe.account.refundStatus = 'succeeded';
});

async function cancel(sale) {
  await cancelBooking(sale.guest, sale.bookingId);
  await finishJobs(usher);
}

async function openPages({ bookingId, cinemaId }) {
  const query = 'query ($bookingId: ID!) { booking(id: $bookingId) { url number } }';
  const { booking } = await usher.operator.request(query, { bookingId });
  const key = await keyHolder(usher, 'MANAGER', [cinemaId]);
  const manager = await signIn(await open('/staff/attention'), key);
  await heading(manager, 'Needs attention').waitFor();
  return { customer: await open(booking.url), manager, number: booking.number };
}

test('both pages follow a refund that is slow, then paid, then sent back by the bank', async () => {
  const sale = await paid();
  refuse('/refunds', 429);
  await cancel(sale);
  const { customer, manager } = await openPages(sale);
  await customer.getByText('A refund of £20.00 is on its way to your card.').waitFor();
  await manager.getByRole('row', { name: /£20.00.*On its way/ }).waitFor();

  stripe.account.refundStatus = 'pending';
  stripe.before = undefined;
  await hurryJobs(usher);
  // The customer does not reload for this.
  await customer.getByText('It is taking longer than usual').waitFor();
  await manager.reload();
  await manager.getByRole('row', { name: /Pending at the provider/ }).waitFor();

  const [refund] = stripe.account.refundsOf(sale.intent.id);
  async function become(status: string) {
    await tell('refund.updated', Object.assign(refund, { status }));
    await Promise.all([customer.reload(), manager.reload()]);
  }
  await become('succeeded');
  await customer.getByText('We’ve refunded £20.00.').waitFor();
  await heading(manager, 'All clear').waitFor();

  await become('failed');
  await customer.getByText('We couldn’t send £20.00 back to your card.').waitFor();
  expect(await customer.getByText('We’ve refunded').count()).toBe(0);
  await expectAccessible(customer);
  await manager.getByRole('row', { name: /could not send it back.*Record as paid/ }).waitFor();
});

test('a refused refund is counted in the menu, and a dispute takes it from the list', async () => {
  const sale = await paid();
  refuse('/refunds', 400, { code: 'charge_not_refundable' });
  await cancel(sale);
  const { customer, manager, number } = await openPages(sale);
  await customer.getByText('Please contact the box office').waitFor();
  await button(manager, 'Record as paid').waitFor();
  await link(manager, 'Needs attention 1').waitFor();

  await tell('charge.dispute.created', stripe.account.dispute(sale.intent));
  await Promise.all([customer.reload(), manager.reload()]);
  await customer.getByText('Your bank has taken £20.00 back for you').waitFor();
  await heading(manager, 'Disputes 1').waitFor();
  expect(await button(manager, 'Record as paid').count()).toBe(0);
  expect(await axeViolations(manager)).toEqual([]);
  await link(manager, number).click();
  await manager.getByText('The dispute is still open.').waitFor();
});

test('a disputed gift card is listed, and counted in the menu', async () => {
  const { cinemaId } = await createShow(usher);
  const input = {
    cinemaId,
    amount: 2500,
    contact: { email: 'jo@example.com' },
    returnUrl: usher.url,
  };
  const purchase = await mutateFor(
    'GiftCardPurchase',
    await usher.guest(),
    'buyGiftCard',
    input,
    'id checkoutUrl',
  );
  approve(purchase);
  await callBack(purchase);
  await tell('charge.dispute.created', stripe.account.dispute(at(purchase).intent));
  const key = await keyHolder(usher, 'BOX_OFFICE', [cinemaId]);
  const cashier = await signIn(await open('/staff/attention'), key);
  await cashier.getByRole('row', { name: /jo@example.com.*£25.00/ }).waitFor();
  await link(cashier, 'Needs attention 1').waitFor();
});

test('a refused key is shown to the manager, and a voided payment is explained', async () => {
  refuse('/capture', 403, { message: 'This key may not capture.' });
  const sale = await paid();
  const { customer, manager } = await openPages(sale);
  await manager.getByRole('row', { name: /money is not being taken.*may not capture/ }).waitFor();
  await button(manager, 'Try now').waitFor();
  await link(manager, 'Needs attention 2').waitFor();

  await cancel(sale);
  await hurryJobs(usher);
  await customer.reload();
  await customer.getByText('Your payment of £20.00 was not taken').waitFor();
  await customer.getByText('The booking was cancelled before we took the money.').waitFor();
});
