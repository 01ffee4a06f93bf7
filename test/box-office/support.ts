import type { Client } from '../support/client.ts';
import { create } from '../support/fixtures.ts';
import { finishJobs } from '../support/jobs.ts';
import { answerSandbox, checkPayment, sell, startPayment } from '../support/payments.ts';
import { holdSeats } from '../support/sales.ts';
import { run } from '../tickets/support.ts';

const BOOKING = `id number status payBy total { amount } amountDue { amount } refunded { amount }
  refundOwed { amount } hold { id } seats { label code ticketType { name } }
  ledger { id kind method total { amount } fee { amount } }`;

export const act = (client: Client, mutation: string, input: object) =>
  run(client, mutation, input, `... on Booking { ${BOOKING} }`);

export async function readBooking(client: Client, id: string) {
  const query = `query ($id: ID!) { booking(id: $id) { ${BOOKING} } }`;
  return (await client.request(query, { id })).booking;
}

export const scan = (client: Client, code: string, showId: string) =>
  run(client, 'checkIn', { code, showId }, '... on Ticket { label }');

export async function sellSeats(till: Client, showId: string, seats: string[], method = 'CASH') {
  const { id } = await sell(till, (await holdSeats(till, showId, seats)).id, [{ method }]);
  return readBooking(till, id);
}

export async function reserve(till: Client, showId: string, seats: string[], more = {}) {
  const { id: holdId } = await holdSeats(till, showId, seats);
  const contact = { name: 'Ada', phone: '0113 496 0000' };
  return act(till, 'reserveHold', { holdId, contact, ...more });
}

export async function buyOnline(usher, showId: string, seats: string[], more = {}) {
  const guest = await usher.guest();
  const hold = await holdSeats(guest, showId, seats, more);
  const payment = await startPayment(guest, hold.id, usher.url);
  await answerSandbox(payment.checkoutUrl, 'approve');
  await checkPayment(guest, payment.id);
  await finishJobs(usher);
  const { hold: sold } = await guest.request(`{ hold(id: "${hold.id}") { booking { id } } }`);
  return { ...(await readBooking(usher.operator, sold.booking.id)), guest, paymentId: payment.id };
}

/** Another show in the same hall, so many hours from now. */
export function addShow(usher, { hallId, movieId }, hours: number, amount: number) {
  const startsAt = new Date(usher.clock.now().getTime() + hours * 3_600_000);
  const prices = [{ category: 'Standard', amount }];
  return create(usher, 'Show', { hallId, movieId, startsAt, prices });
}
