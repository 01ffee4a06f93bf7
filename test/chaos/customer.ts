import { setTimeout as sleep } from 'node:timers/promises';
import { applyCode } from '../codes/support.ts';
import * as exchanges from '../support/exchanges.ts';
import { apply } from '../gift-cards/support.ts';
import * as pay from '../support/payments.ts';
import * as sales from '../support/sales.ts';
import { PUBLIC_URL } from './cluster.ts';
import type { Crowd } from './crowd.ts';
import type { Dice } from './dice.ts';

export const ROWS = 'ABCDEF';
export const SEATS_PER_ROW = 10;
export const CODE = 'TENTH';
export const GIFT_CARD = 'CHAOS-GIFT-CARD';
const PAUSE_MS = 100;
const CASH = [{ method: 'CASH' }];

/** One visit after another. Older bookings are cancelled, so that the shows never sell out. */
export async function keepBuying(crowd: Crowd, name: string, dice: Dice) {
  const ask = (request) => crowd.insist(dice, request);
  const bookingIds: string[] = [];
  for (let number = 0; !crowd.isLeaving; number++) {
    const { token } = await ask((node) => node.guest());
    const bookingId = await visit({
      crowd,
      dice,
      key: `${name}-${number}`,
      ask,
      asGuest: (call, ...args) => ask((node) => call(node.client(token), ...args)),
      asStaff: (call, ...args) => ask((node) => call(node.operator, ...args)),
    });
    if (bookingId) bookingIds.push(bookingId);
    if (bookingIds.length > 2) {
      const oldest = bookingIds.shift();
      const { status } = await ask((node) => sales.cancelBooking(node.operator, oldest));
      if (status === 'CANCELED') crowd.note('cancellation', oldest);
    }
    await sleep(dice.below(PAUSE_MS));
  }
}

/** Gives the id of the booking, if it ends in one. A refusal has no id, and ends the visit. */
async function visit(visitor) {
  const { crowd, dice, key, asGuest } = visitor;
  const showId = dice.pick(crowd.showIds);
  // The name ties each stored hold to its key, whatever became of the key.
  const more = { idempotencyKey: key, contact: { name: key, phone: '0113 496 0000' } };
  const hold = await (dice.below(2)
    ? asGuest(sales.holdSeats, showId, anyPair(dice), more)
    : asGuest(sales.holdBestSeats, showId, 2, more));
  if (!hold.id) return crowd.count('refusal');
  crowd.note('hold', key, `${hold.id} ${sales.labelsOf(hold.seats).sort()}`);
  if (dice.below(2)) {
    const { discountCode } = await asGuest(applyCode, hold.id, CODE);
    if (discountCode) crowd.note('code', hold.id, discountCode);
    else crowd.count('refusal');
  }
  if (dice.below(2)) {
    const { giftCards } = await asGuest(apply, hold.id, GIFT_CARD);
    if (giftCards) crowd.note('gift card', hold.id, giftCards[0].giftCardId);
    else crowd.count('refusal');
  }

  const next = dice.pick([walkAway, release, payOnline, payOnline, payOnline, payCash, reserve]);
  const bookingId = await next(visitor, hold.id);
  if (!bookingId) return;
  crowd.note('booking', hold.id, bookingId);
  return dice.pick([keep, exchange, exchangeOnline, refundSome])(visitor, bookingId);
}

function anyPair(dice: Dice) {
  const [row, first] = [dice.pick([...ROWS]), 1 + dice.below(SEATS_PER_ROW - 1)];
  return [row + first, row + (first + 1)];
}

const walkAway = () => undefined;
const keep = (_, bookingId) => bookingId;

async function release({ crowd, asGuest }, holdId) {
  const { status } = await asGuest(sales.releaseHold, holdId);
  if (status === 'RELEASED') crowd.note('release', holdId);
}

/** Gives the payment's id, if the provider authorised it. */
async function visitProvider({ dice, ask, asGuest }, holdId) {
  const { id, checkoutUrl } = await asGuest(pay.startPayment, holdId, `${PUBLIC_URL}/back`);
  const outcome = dice.pick(['approve', 'approve', 'approve', 'approve', 'decline', null]);
  if (!checkoutUrl || !outcome) return;
  await ask(async ({ url }) => {
    const response = await pay.answerSandbox(checkoutUrl.replace(PUBLIC_URL, url), outcome);
    await response.text();
    return response.status === 303;
  });
  const { status } = await asGuest(pay.checkPayment, id);
  return status === 'AUTHORIZED' || status === 'CAPTURED' ? id : undefined;
}

async function payOnline(visitor, holdId) {
  const { crowd, asStaff } = visitor;
  const id = await visitProvider(visitor, holdId);
  if (!id) return;
  crowd.note('online payment', holdId, id);
  return (await asStaff(pay.readSale, holdId)).booking.id;
}

async function payCash({ crowd, asStaff }, holdId) {
  const { id } = await asStaff(pay.sell, holdId, CASH);
  if (id) crowd.note('cash payment', id);
  return id;
}

async function reserve({ crowd, key, asStaff }, holdId) {
  const { id } = await asStaff(pay.reserveHold, holdId);
  if (!id) return;
  const paid = await asStaff(pay.payBooking, id, CASH, { idempotencyKey: `pay ${key}` });
  if (paid.id) crowd.note('cash payment', id);
  return id;
}

async function exchange({ crowd, dice, key, asStaff }, bookingId) {
  const more = { showId: dice.pick(crowd.showIds), idempotencyKey: `exchange ${key}` };
  const { id } = await asStaff(pay.exchangeBooking, bookingId, anyPair(dice), more);
  if (id) crowd.note('exchange', bookingId, id);
  return id ?? bookingId;
}

/** A paid difference is captured by a job, so the visitor waits until their hold has ended. */
async function exchangeOnline(visitor, bookingId) {
  const { crowd, dice, key, asGuest } = visitor;
  const { token } = await asGuest(exchanges.bookingById, bookingId);
  const hold = await asGuest(exchanges.startExchange, token, {
    showId: dice.pick(crowd.showIds),
    best: { count: 1 + dice.below(3) },
    idempotencyKey: `exchange online ${key}`,
  });
  if (!hold.id) return bookingId;
  if (hold.amountToPay.amount === 0) await asGuest(exchanges.confirmExchange, hold.id);
  else if (await visitProvider(visitor, hold.id)) {
    while ((await asGuest(sales.readHold, hold.id)).status === 'ACTIVE') await sleep(PAUSE_MS);
  }
  // Wrapped, since the crowd takes null for no answer.
  const [made] = await asGuest(async (guest) => [await exchanges.bookingOfHold(guest, hold.id)]);
  if (made) crowd.note('exchange', bookingId, made.id);
  return made?.id ?? bookingId;
}

async function refundSome({ crowd, key, asStaff }, bookingId) {
  const more = { amount: 300, reason: `Goodwill ${key}`, idempotencyKey: `refund ${key}` };
  const { id } = await asStaff(pay.refundBooking, bookingId, more);
  if (id) crowd.note('refund', bookingId, '300');
  return bookingId;
}
