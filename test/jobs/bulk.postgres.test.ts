import pg from 'pg';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { OPERATOR } from '../../src/domain/caller.ts';
import { confirmHold } from '../../src/features/sales/bookings.ts';
import * as holds from '../../src/features/sales/holds.ts';
import { createShow, grid } from '../support/fixtures.ts';
import { finishJobs } from '../support/jobs.ts';
import { startMailbox } from '../support/mailbox.ts';
import { answerSandbox, cancelShow, readSale, startPayment } from '../support/payments.ts';
import { holdSeats } from '../support/sales.ts';
import { startTestUsher, type TestUsher } from '../support/usher.ts';

let usher: TestUsher;
let mailbox: Awaited<ReturnType<typeof startMailbox>>;
beforeAll(async () => {
  mailbox = await startMailbox();
  usher = await startTestUsher({ env: { SMTP_URL: mailbox.url, USHER_PAYMENTS: 'sandbox' } });
});
afterAll(async () => {
  await usher.stop();
  await mailbox.close();
});

const PATIENCE = { timeout: 10_000 };

async function buy(showId: string, seat: string, email: string) {
  const guest = await usher.guest();
  const { id } = await holdSeats(guest, showId, [seat], { contact: { email } });
  await answerSandbox((await startPayment(guest, id, usher.publicUrl)).checkoutUrl, 'approve');
  return id;
}

async function soldOutShow(rows: number, email: string) {
  const seats = grid(rows, 1);
  const { showId } = await createShow(usher, { seats });
  const holdIds = await Promise.all(seats.map(({ row }) => buy(showId, `${row}1`, email)));
  await finishJobs(usher);
  return { showId, holdIds };
}

const statusOf = async (holdId) => (await readSale(usher.operator, holdId)).payments[0].status;

test('a capture and its tickets pass more stuck notices than can run at once', async () => {
  const { showId, holdIds } = await soldOutShow(12, 'crowd@example.com');
  let unstick;
  const stuck = new Promise((resolve) => (unstick = resolve));
  onTestFinished(unstick);
  mailbox.beforeAnswer = (address) => address.startsWith('crowd') && stuck;
  await cancelShow(usher.operator, showId);

  const holdId = await buy((await createShow(usher)).showId, 'A1', 'prompt@example.com');
  await expect.poll(() => statusOf(holdId), PATIENCE).toBe('CAPTURED');
  await mailbox.find('prompt@example.com', 'Your tickets');

  unstick();
  await finishJobs(usher);
  expect(await Promise.all(holdIds.map(statusOf))).toEqual(holdIds.map(() => 'REFUNDED'));
  expect(mailbox.all('crowd@example.com')).toHaveLength(3 * 12);
});

test("a show's cancellation, however slow, holds up no other show's hold", async () => {
  const { showId } = await soldOutShow(1, 'slow@example.com');
  const [other, guest] = [await createShow(usher), await usher.guest()];
  const blocker = new pg.Client(usher.databaseUrl);
  await blocker.connect();
  onTestFinished(() => blocker.end());
  await blocker.query('BEGIN');
  await blocker.query('SELECT FROM "Booking" WHERE "showId" = $1 FOR UPDATE', [showId]);
  const canceled = cancelShow(usher.operator, showId);
  await vi.waitUntil(async () => {
    const waiting = await blocker.query(
      'SELECT FROM pg_locks WHERE NOT granted AND pg_backend_pid() = ANY(pg_blocking_pids(pid))',
    );
    return waiting.rowCount;
  }, PATIENCE);

  expect(await holdSeats(guest, other.showId, ['A1'])).toMatchObject({ status: 'ACTIVE' });
  await blocker.query('ROLLBACK');
  expect(await canceled).toEqual({ id: showId });
});

test("other shows' holds, however many, do not keep a full show from being cancelled", async () => {
  const { services, operator } = usher;
  const seats = grid(25, 40);
  const [full, other] = [await createShow(usher, { seats }), await createShow(usher)];
  const hold = (showId, seat) => holds.holdSeats(services, OPERATOR, { showId, seats: [seat] });
  await Promise.all(
    seats.map(async ({ row, number }) => {
      const { id: holdId } = await hold(full.showId, row + number);
      await confirmHold(services, OPERATOR, { holdId, paymentReference: 'cash' });
    }),
  );
  const bookings = (status) =>
    services.db.booking.count({ where: { showId: full.showId, status } });
  expect(await bookings('CONFIRMED')).toBe(1000);

  let isOver = false;
  const canceled = cancelShow(operator, full.showId).finally(() => (isOver = true));
  async function keepHolding() {
    while (!isOver) {
      const { id: holdId } = await hold(other.showId, 'A1');
      await holds.releaseHold(services, OPERATOR, { holdId });
    }
  }
  await Promise.all([canceled, keepHolding()]);
  expect(await bookings('CANCELED')).toBe(1000);
});

test('refunds and notices still run from the queues in which release 0.1.0 left them', async () => {
  const { showId, holdIds } = await soldOutShow(1, 'old@example.com');
  const { jobs } = usher.services;
  const released = { 'return-payment': 'settle-payment', 'mail-notice': 'mail' };
  const enqueue = jobs.enqueue.bind(jobs);
  const renamed = vi.spyOn(jobs, 'enqueue').mockImplementation((tx, batch) =>
    enqueue(
      tx,
      batch.map(({ queue, ...job }) => ({
        ...job,
        queue: { ...queue, name: released[queue.name] ?? queue.name },
      })),
    ),
  );
  onTestFinished(() => renamed.mockRestore());
  await cancelShow(usher.operator, showId);
  await mailbox.find('old@example.com', 'Your show is cancelled');
  await mailbox.find('old@example.com', 'Your refund');
  expect(await statusOf(holdIds[0])).toBe('REFUNDED');
});
