import { createHmac } from 'node:crypto';
import { Webhook } from 'standardwebhooks';
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { relayShowEvents } from '../../src/features/feed/relay.ts';
import { createShow, mutate } from '../support/fixtures.ts';
import { cancelBooking } from '../support/sales.ts';
import { keyHolder } from '../support/keys.ts';
import { startTestUsher, type TestUsher } from '../support/usher.ts';
import { book, run } from '../tickets/support.ts';
import { deliveries, deliveryOnce, startReceiver, subscribe } from '../support/webhook-receiver.ts';

let usher: TestUsher;
beforeAll(async () => {
  usher = await startTestUsher({ env: { USHER_WEBHOOK_ALLOWED_ADDRESSES: '127.0.0.1' } });
});
afterAll(() => usher.stop());
beforeEach(async () => {
  usher.clock.set(new Date());
  await relayShowEvents(usher.services);
});

const BOOKINGS = ['BOOKING_CONFIRMED', 'BOOKING_CANCELED'];
const resend = (client, deliveryId) =>
  run(client, 'resendWebhookDelivery', { deliveryId }, '... on WebhookDelivery { status }');

test('a booking and its cancellation arrive signed, with nothing personal or secret', async () => {
  const receiver = await startReceiver();
  const { secret } = await subscribe(usher.operator, receiver.url, BOOKINGS);
  const { showId, cinemaId } = await createShow(usher);
  const contact = { name: 'Ada', email: 'ada@example.com' };
  const booking = await book(await usher.guest(), usher.operator, showId, ['A1', 'A2'], {
    contact,
  });
  await receiver.until(1);
  await cancelBooking(usher.operator, booking.id, { seats: ['A2'] });
  const [confirmed, { body, headers }] = await receiver.until(2);

  const price = { amount: 1000, currency: 'GBP' };
  expect(confirmed).toMatchObject({ type: 'booking.confirmed', data: { total: { amount: 2000 } } });
  expect(new Webhook(secret).verify(body, headers)).toEqual({
    type: 'booking.canceled',
    timestamp: usher.clock.now().toISOString(),
    data: {
      ...{
        bookingId: booking.id,
        holdId: booking.holdId,
        number: booking.number,
        showId,
        cinemaId,
      },
      ...{ paymentReference: 'cash', customerReference: null },
      ...{ status: 'CONFIRMED', channel: 'ONLINE', total: price },
      seats: [{ label: 'A2', ticketType: 'Adult', price }],
    },
  });
  const signature = createHmac('sha256', Buffer.from(secret.replace('whsec_', ''), 'base64'))
    .update(`${headers['webhook-id']}.${headers['webhook-timestamp']}.${body}`)
    .digest('base64');
  expect(headers['webhook-signature']).toBe(`v1,${signature}`);
});

test("a partner hears of its own bookings alone, and cannot reach another's endpoint", async () => {
  const [partner, rival] = [await keyHolder(usher, 'PARTNER'), await keyHolder(usher, 'PARTNER')];
  const [own, all] = [await startReceiver(), await startReceiver()];
  const { id: endpointId } = await subscribe(partner, own.url, BOOKINGS);
  await subscribe(usher.operator, all.url, BOOKINGS);
  const { showId } = await createShow(usher);
  const customer = { customerReference: 'member-7' };
  await book(rival, rival, showId, ['A1', 'A2'], customer);
  await book(await usher.guest(), usher.operator, showId, ['B1', 'B2']);
  const booking = await book(partner, partner, showId, ['C1', 'C2'], customer);

  await all.until(3);
  expect((await own.until(1))[0].data.bookingId).toBe(booking.id);
  const listed = await deliveries(partner, endpointId);
  expect(listed).toHaveLength(1);
  expect(await deliveries(rival, endpointId)).toEqual([]);
  expect(await rival.request('{ webhookEndpoints { id } }')).toEqual({ webhookEndpoints: [] });
  expect((await resend(rival, listed[0].id)).code).toBe('NOT_FOUND');
  expect((await run(rival, 'deleteWebhookEndpoint', { endpointId }, '')).code).toBe('NOT_FOUND');
  await expect(subscribe(await keyHolder(usher, 'MANAGER'), own.url)).rejects.toMatchObject({
    code: 'FORBIDDEN',
  });
});

test('a show is heard of from its publication, and a draft never', async () => {
  const receiver = await startReceiver();
  const { id } = await subscribe(await keyHolder(usher, 'PARTNER'), receiver.url);
  const draft = await createShow(usher, { show: { draft: true } });
  await mutate(usher.operator, 'cancelShow', { showId: draft.showId });
  const { showId, cinemaId } = await createShow(usher, { show: { draft: true } });
  const changes = [{ language: 'de' }, { draft: false }, { language: 'fr' }, { language: 'fr' }];
  for (const change of [...changes, { draft: true }, { draft: false }]) {
    await mutate(usher.operator, 'updateShow', { showId, ...change });
  }
  await mutate(usher.operator, 'cancelShow', { showId });

  await relayShowEvents(usher.services);
  expect(await deliveries(usher.operator, id)).toHaveLength(5);
  const requests = await receiver.until(5);
  expect(
    requests
      .map(({ type }) => type)
      .sort()
      .join(' '),
  ).toBe('show.canceled show.published show.published show.updated show.withdrawn');
  for (const { data } of requests) expect(data).toEqual({ showId, cinemaId });
});

test('a failing receiver is retried ever later, given up on, and sent to again on request', async () => {
  const receiver = await startReceiver((response) => response.writeHead(500).end());
  const { id } = await subscribe(usher.operator, receiver.url);
  await createShow(usher);
  const pauses = [];
  for (let attempts = 1; attempts < 10; attempts++) {
    await receiver.until(attempts);
    // While an attempt is under way, the delivery is due in exactly a minute.
    const pauseOf = ({ nextAttemptAt }) => Date.parse(nextAttemptAt) - usher.clock.now().getTime();
    const delivery = await deliveryOnce(usher.operator, id, (d) => pauseOf(d) !== 60_000);
    pauses.push(pauseOf(delivery));
    usher.clock.set(delivery.nextAttemptAt);
  }
  expect(pauses).toEqual(pauses.toSorted((a, b) => a - b));
  const failed = await deliveryOnce(usher.operator, id, ({ status }) => status === 'FAILED');
  expect(failed).toMatchObject({ attemptCount: 10, error: 'It answered with status 500.' });

  receiver.answer = (response) => response.writeHead(204).end();
  expect(await resend(usher.operator, failed.id)).toEqual({ status: 'PENDING' });
  await deliveryOnce(usher.operator, id, ({ status }) => status === 'DELIVERED');
  expect(receiver.requests).toHaveLength(11);
  expect(new Set(receiver.requests.map(({ headers }) => headers['webhook-id'])).size).toBe(1);
});

test('a receiver that answers 410 hears nothing more, until a delivery is sent again', async () => {
  const receiver = await startReceiver((response) => response.writeHead(500).end());
  const { id } = await subscribe(usher.operator, receiver.url);
  await createShow(usher);
  await deliveryOnce(usher.operator, id, ({ error }) => error);
  receiver.answer = (response) => response.writeHead(410).end();
  await createShow(usher);
  const failed = await deliveryOnce(usher.operator, id, ({ status }) => status === 'FAILED');
  await createShow(usher);
  await relayShowEvents(usher.services);
  const gone = { status: 'FAILED', error: expect.stringContaining('410') };
  expect(await deliveries(usher.operator, id)).toMatchObject([gone, gone]);
  expect(await usher.operator.request('{ webhookEndpoints { disabledAt } }')).toEqual({
    webhookEndpoints: [{ disabledAt: usher.clock.now().toISOString() }],
  });

  receiver.answer = (response) => response.end();
  await resend(usher.operator, failed.id);
  await createShow(usher);
  await receiver.until(4);
});

test.each([
  [503, '600', 600],
  [429, 'Tue, 01 Jan 2030 00:20:00 GMT', 1200],
  [429, '99999999999999999999', 86_400],
  [502, 'soon 1', 5],
])(
  'status %i with Retry-After "%s" rests the endpoint for %i s',
  async (status, after, seconds) => {
    usher.clock.set('2030-01-01T00:00:00Z');
    const busy = await startReceiver((response) =>
      response.writeHead(status, { 'retry-after': after }).end(),
    );
    const { id } = await subscribe(usher.operator, busy.url);
    await createShow(usher);
    const { nextAttemptAt } = await deliveryOnce(usher.operator, id, ({ error }) => error);
    expect(Date.parse(nextAttemptAt) - usher.clock.now()).toBeGreaterThanOrEqual(seconds * 1000);

    busy.answer = (response) => response.end();
    usher.clock.advance({ seconds: seconds - 1 });
    const witness = await startReceiver();
    const other = await subscribe(usher.operator, witness.url);
    await createShow(usher);
    await deliveryOnce(usher.operator, other.id, ({ status }) => status === 'DELIVERED');
    expect(busy.requests).toHaveLength(1);
    usher.clock.advance({ seconds: 2 });
    await busy.until(3);
  },
);

test('a receiver that never answers delays no other', async () => {
  const [silent, quick] = [await startReceiver(() => undefined), await startReceiver()];
  for (const { url } of [silent, quick]) await subscribe(usher.operator, url);
  const { showId } = await createShow(usher);
  for (let i = 1; i < 12; i++)
    await mutate(usher.operator, 'updateShow', { showId, reference: `r${i}` });
  await quick.until(12);
  expect(await silent.until(4)).toHaveLength(4);
});

test("revoking a partner's key stops its retries, and it hears of nothing new", async () => {
  const partner = await keyHolder(usher, 'PARTNER');
  const fail = (response) => response.writeHead(500).end();
  const [revoked, witness] = [await startReceiver(fail), await startReceiver(fail)];
  const { id } = await run(
    partner,
    'createWebhookEndpoint',
    { url: revoked.url },
    '... on WebhookEndpoint { id }',
  );
  const { id: witnessId } = await subscribe(usher.operator, witness.url);
  await createShow(usher);
  for (const each of [id, witnessId])
    await deliveryOnce(usher.operator, each, ({ error }) => error);

  await run(usher.operator, 'revokeApiKey', { apiKeyId: partner.id }, '');
  usher.clock.advance({ seconds: 10 });
  await createShow(usher);
  await witness.until(3);
  expect(await deliveries(usher.operator, id)).toMatchObject([{ attemptCount: 1 }]);
});

test('a redirect is a failure, and is not followed', async () => {
  const target = await startReceiver();
  const receiver = await startReceiver((r) => r.writeHead(307, { location: target.url }).end());
  const { id } = await subscribe(usher.operator, receiver.url);
  await createShow(usher);
  expect((await deliveryOnce(usher.operator, id, ({ error }) => error)).error).toContain('307');
  expect(target.connections).toBe(0);
});

test('a private address that is not allowed is never connected to, by number or by name', async () => {
  const strict = await startTestUsher();
  onTestFinished(() => strict.stop());
  const receiver = await startReceiver();
  const ids = [];
  for (const host of ['127.0.0.1', 'localhost', '[::ffff:127.0.0.1]', '0x7f.1']) {
    ids.push((await subscribe(strict.operator, receiver.url.replace('127.0.0.1', host))).id);
  }
  await createShow(strict);
  for (const id of ids) {
    expect((await deliveryOnce(strict.operator, id, ({ error }) => error)).error).toContain(
      'private',
    );
  }
  expect(receiver.connections).toBe(0);
});

test('an endpoint needs a web address, and an owner has ten at most', async () => {
  const [partner, { url }] = [await keyHolder(usher, 'PARTNER'), await startReceiver()];
  expect((await subscribe(partner, 'not a url')).message).toBe('url: must be an http or https URL');
  for (let i = 0; i < 10; i++) expect(await subscribe(partner, url)).toHaveProperty('id');
  expect((await subscribe(partner, url)).code).toBe('TOO_MANY_ENDPOINTS');
});
