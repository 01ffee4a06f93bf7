import { afterAll, expect, test } from 'vitest';
import { act, addShow } from '../box-office/support.ts';
import { auditFaults } from '../support/audit.ts';
import { createShow, mutate } from '../support/fixtures.ts';
import { keyHolder } from '../support/keys.ts';
import { recordRefund, refundBooking, sell } from '../support/payments.ts';
import { cancelBooking, confirmHold, holdSeats } from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';
import { startReceiver, subscribe } from '../support/webhook-receiver.ts';

const usher = await startTestUsher({ env: { USHER_WEBHOOK_ALLOWED_ADDRESSES: '127.0.0.1' } });
afterAll(usher.stop);
const { operator } = usher;

async function partnersSale(partner?) {
  partner ??= await keyHolder(usher, 'PARTNER');
  const ids = await createShow(usher);
  const hold = await holdSeats(partner, ids.showId, ['A1', 'A2'], { customerReference: 'c-1' });
  const order = `order-${ids.showId}`;
  const { id: bookingId } = await confirmHold(partner, hold.id, order);
  return { ...ids, partner, order, bookingId };
}

async function found(client, args: object) {
  const { myBookings } = await client.request(
    `query ($paymentReference: String, $customerReference: String) {
      myBookings(paymentReference: $paymentReference, customerReference: $customerReference) {
        nodes { id }
      }
    }`,
    args,
  );
  return myBookings.nodes.map(({ id }) => id).sort();
}

async function owedBy(partner) {
  const { myRefundsOwed } = await partner.request(`{ myRefundsOwed {
    id reason actorName owed { amount } hold { booking { paymentReference } }
  } }`);
  return myRefundsOwed;
}

async function unsettledIn(cinemaId: string) {
  const { unsettled } = await operator.request(`{ unsettled(cinemaId: "${cinemaId}") {
    refunds { id awaitsStaff } partnerRefunds { id awaitsStaff }
  } }`);
  return unsettled;
}

test("a partner finds a booking by its order id or its customer, and never a rival's", async () => {
  const { partner, order, bookingId } = await partnersSale();
  const second = await partnersSale(partner);
  const rival = await partnersSale();
  expect(await found(partner, { paymentReference: order })).toEqual([bookingId]);
  expect(await found(rival.partner, { paymentReference: order })).toEqual([]);
  expect(await found(partner, { customerReference: 'c-2' })).toEqual([]);
  expect(await found(partner, { customerReference: 'c-1' })).toEqual(
    [bookingId, second.bookingId].sort(),
  );
  const { bookings } = await operator.request(
    `{ bookings(filter: { search: "${order}" }) { nodes { id } } }`,
  );
  expect(bookings.nodes).toEqual([{ id: bookingId }]);
});

test("a booking keeps the partner's order id when staff exchange it", async () => {
  const sale = await partnersSale();
  const { partner, order, bookingId } = sale;
  const showId = await addShow(usher, sale, 48, 800);
  const { id } = await act(operator, 'exchangeBooking', { bookingId, showId, seats: ['B1', 'B2'] });
  expect(await found(partner, { paymentReference: order })).toEqual([bookingId, id].sort());
  expect(await owedBy(partner)).toMatchObject([
    { owed: { amount: 400 }, hold: { booking: { paymentReference: order } } },
  ]);
});

test('the refund of money that a partner took is for that partner to record', async () => {
  const { partner, cinemaId, showId, order, bookingId } = await partnersSale();
  const rival = await keyHolder(usher, 'PARTNER');
  await mutate(operator, 'cancelShow', { showId, reason: 'For staff to read' });

  const [due, ...others] = await owedBy(partner);
  expect([due, others]).toMatchObject([
    { owed: { amount: 2000 }, reason: null, actorName: null },
    [],
  ]);
  expect(due.hold.booking.paymentReference).toBe(order);
  expect(await owedBy(rival)).toEqual([]);
  expect(await unsettledIn(cinemaId)).toEqual({
    refunds: [],
    partnerRefunds: [{ id: due.id, awaitsStaff: false }],
  });

  expect((await recordRefund(rival, due.id)).code).toBe('NOT_FOUND');
  expect((await recordRefund(partner, due.id, { method: 'CASH' })).code).toBe('INVALID_INPUT');
  expect((await recordRefund(partner, due.id, { expectedTotal: 1 })).code).toBe('TOTAL_CHANGED');
  await recordRefund(partner, due.id, { reference: 're-1' });
  await recordRefund(partner, due.id, { reference: 're-1' });

  expect(await owedBy(partner)).toEqual([]);
  const { booking } = await operator.request(
    `{ booking(id: "${bookingId}") { ledger { kind method reference total { amount } } } }`,
  );
  expect(booking.ledger.filter(({ kind }) => kind === 'REFUND')).toEqual([
    { kind: 'REFUND', method: 'EXTERNAL', reference: 're-1', total: { amount: 2000 } },
  ]);
  expect(await auditFaults(operator)).toEqual([]);
});

test('staff may still record a refund in the place of a partner', async () => {
  const { partner, bookingId } = await partnersSale();
  await cancelBooking(partner, bookingId);
  await recordRefund(operator, (await owedBy(partner))[0].id, { method: 'CASH' });
  expect(await owedBy(partner)).toEqual([]);
});

test("money that the till took for a partner's hold is the cinema's to give back", async () => {
  const partner = await keyHolder(usher, 'PARTNER');
  const { showId, cinemaId } = await createShow(usher);
  const hold = await holdSeats(partner, showId, ['A1', 'A2'], { customerReference: 'c-1' });
  await cancelBooking(partner, (await sell(operator, hold.id, [{ method: 'EXTERNAL' }])).id);
  const { refunds } = await unsettledIn(cinemaId);
  expect(refunds).toMatchObject([{ awaitsStaff: true }]);
  expect(await owedBy(partner)).toEqual([]);
  expect((await recordRefund(partner, refunds[0].id)).code).toBe('NOT_FOUND');
});

test("webhooks carry the partner's references, and tell of a refund only if asked", async () => {
  const partner = await keyHolder(usher, 'PARTNER');
  const [asked, usual] = [await startReceiver(), await startReceiver()];
  await subscribe(partner, asked.url, ['BOOKING_CONFIRMED', 'REFUND_DUE']);
  const { id: endpointId } = await subscribe(partner, usual.url);
  const { order, bookingId } = await partnersSale(partner);
  await refundBooking(operator, bookingId, { amount: 300 });

  const about = { bookingId, paymentReference: order, customerReference: 'c-1' };
  const [{ id: entryId }] = await owedBy(partner);
  const heard = Object.fromEntries((await asked.until(2)).map(({ type, data }) => [type, data]));
  expect(heard).toMatchObject({
    'booking.confirmed': about,
    'refund.due': { ...about, entryId, owed: { amount: 300, currency: 'GBP' } },
  });
  const where = { endpointId, eventType: 'REFUND_DUE' };
  expect(await usher.services.db.webhookDelivery.count({ where })).toBe(0);
});
