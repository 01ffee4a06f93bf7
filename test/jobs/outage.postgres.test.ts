import { afterAll, expect, test, vi } from 'vitest';
import { createDatabase } from '../support/databases.ts';
import { createShow, mutate } from '../support/fixtures.ts';
import { finishJobs } from '../support/jobs.ts';
import { startMailbox } from '../support/mailbox.ts';
import { answerSandbox, readSale, startPayment } from '../support/payments.ts';
import { startDatabaseProxy } from '../support/proxy.ts';
import { holdSeats } from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';
import { PATIENCE, startReceiver, subscribe } from '../support/webhook-receiver.ts';
import { leave, queueUp, watchPlace } from '../waiting-room/support.ts';

const network = await startDatabaseProxy(await createDatabase());
const mailbox = await startMailbox();
const usher = await startTestUsher({
  databaseUrl: network.url,
  env: {
    SMTP_URL: mailbox.url,
    USHER_PAYMENTS: 'sandbox',
    USHER_WEBHOOK_ALLOWED_ADDRESSES: '127.0.0.1',
  },
});
afterAll(async () => {
  await usher.stop();
  await Promise.all([network.stop(), mailbox.close()]);
});

const LOOPS = [
  'Expiring holds',
  'Admitting customers',
  'Updating places',
  'Sending webhooks',
  'Passing on changes to shows',
];

test('every background loop fails in a database outage, and works again after it', async () => {
  const { operator, services, clock } = usher;
  const receiver = await startReceiver();
  await subscribe(operator, receiver.url, ['BOOKING_CONFIRMED', 'SHOW_UPDATED']);
  const { showId } = await createShow(usher);
  const guest = await usher.guest();
  const abandoned = await holdSeats(await usher.guest(), showId, ['B1']);
  const room = await queueUp(usher, { count: 2 });
  const place = watchPlace(usher.url, room.guests[1], room.showId);
  await place.sees({ position: 1 });
  await finishJobs(usher);

  network.cut();
  // The runners poll once a second, so this makes sure that they meet the outage too.
  const fetches = vi.spyOn(services.jobs.boss, 'fetch');
  await vi.waitUntil(
    () => fetches.mock.settledResults.some(({ type }) => type !== 'incomplete'),
    PATIENCE,
  );
  const hasFailed = (loop) => usher.logs.some(({ msg }) => msg.startsWith(`${loop} failed`));
  await expect.poll(() => LOOPS.filter(hasFailed), PATIENCE).toEqual(LOOPS);
  network.restore();
  await expect.poll(async () => (await fetch(`${usher.url}/readyz`)).status, PATIENCE).toBe(200);

  await leave(room.guests[0], room.showId);
  await place.sees({ status: 'ADMITTED' });

  const { id } = await holdSeats(guest, showId, ['A1'], { contact: { email: 'ada@example.com' } });
  await answerSandbox((await startPayment(guest, id, usher.publicUrl)).checkoutUrl, 'approve');
  await mailbox.find('ada@example.com', 'Your tickets');
  await expect
    .poll(async () => (await readSale(operator, id)).payments[0].status, PATIENCE)
    .toBe('CAPTURED');

  const startsAt = new Date(clock.now().getTime() + 30 * 3_600_000);
  await mutate(operator, 'updateShow', { showId, startsAt });
  await mailbox.find('ada@example.com', 'Your show has moved');
  const heard = (await receiver.until(2)).map(({ type }) => type);
  expect(heard.sort()).toEqual(['booking.confirmed', 'show.updated']);

  clock.advance({ hours: 1 });
  await expect
    .poll(() => services.db.hold.findFirst({ where: { id: abandoned.id } }), PATIENCE)
    .toMatchObject({ status: 'EXPIRED' });
});
