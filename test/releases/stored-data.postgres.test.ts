import { Webhook } from 'standardwebhooks';
import { expect, onTestFinished, test } from 'vitest';
import { startReceiver } from '../support/webhook-receiver.ts';
import { auditFaults } from '../support/audit.ts';
import { TestClock } from '../support/clock.ts';
import { createDatabase } from '../support/databases.ts';
import { mutate } from '../support/fixtures.ts';
import { hurryJobs } from '../support/jobs.ts';
import { startMailbox } from '../support/mailbox.ts';
import { payBooking, readSale } from '../support/payments.ts';
import { sql } from '../support/postgres.ts';
import { confirmHold, holdSeats } from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';
import { run } from '../tickets/support.ts';
import { RELEASES } from './releases.ts';

/** Jobs go by the database's clock, on which they may have been due, or dropped, long ago. */
const HOLD_JOBS_BACK = `
  UPDATE pgboss.job SET start_after = now() + interval '1 day', keep_until = now() + interval '2 days'
  WHERE state < 'active'`;

test.each(RELEASES)('the data of $version opens, and the cinema carries on', async ({ read }) => {
  const { now, env, story, answers } = JSON.parse(read('facts.json'));
  const [databaseUrl, mailbox, receiver] = await Promise.all([
    createDatabase({ migrated: false }),
    startMailbox(),
    startReceiver(),
  ]);
  onTestFinished(mailbox.close);
  await sql(databaseUrl, read('backup.sql'));
  await sql(databaseUrl, HOLD_JOBS_BACK);
  await sql(databaseUrl, 'UPDATE "WebhookEndpoint" SET url = $1', [receiver.url]);
  const clock = new TestClock(now);
  const usher = await startTestUsher({
    databaseUrl,
    clock,
    env: { ...env, SMTP_URL: mailbox.url },
  });
  onTestFinished(() => usher.stop());
  const { operator } = usher;
  const till = usher.client(story.tillKey);

  // Repeats with an idempotency key, then reads by token, key and link.
  expect(answers).not.toEqual([]);
  for (const { token, query, variables, answer } of answers) {
    expect(await usher.client(token).request(query, variables), query).toEqual(JSON.parse(answer));
  }

  // Stored sales keep their cancellation terms when the cinema's are tightened.
  const readTerms = () =>
    till.request(
      `{ booking(id: "${story.reservationId}") { cancelableUntil show { cinema { id } } } }`,
    );
  const { booking } = await readTerms();
  const tighter = { cinemaId: booking.show.cinema.id, customersMayCancel: false };
  expect(await mutate(operator, 'updateCinema', tighter)).toHaveProperty('id');
  expect(booking.cancelableUntil).not.toBeNull();
  expect(await readTerms()).toEqual({ booking });

  const scan = (code: string) => run(till, 'checkIn', { code }, '... on Ticket { label }');
  expect(await scan(story.usedCode)).toMatchObject({ code: 'ALREADY_CHECKED_IN' });
  expect(await scan(story.unusedCode)).toEqual({ label: 'A2' });
  expect(await confirmHold(till, story.liveId, 'cash')).toMatchObject({ status: 'CONFIRMED' });
  expect(await payBooking(till, story.reservationId, [{ method: 'CARD' }])).toEqual({
    id: story.reservationId,
  });

  const shop = (token: string) => holdSeats(usher.client(token), story.premiereId, ['C1', 'C2']);
  expect(await shop(story.waitingToken)).toMatchObject({ code: 'NOT_ADMITTED' });
  expect(await shop(story.admittedToken)).toMatchObject({ status: 'ACTIVE' });

  await hurryJobs(usher);
  expect((await readSale(till, story.uncapturedId)).payments).toMatchObject([
    { status: 'CAPTURED' },
  ]);
  expect((await readSale(till, story.liveId)).payments).toMatchObject([{ status: 'VOIDED' }]);
  await mailbox.find('cy@example.com', 'Your tickets');
  await mailbox.find('cy@example.com', 'Your show has moved');

  const { failedMail } = await till.request('{ failedMail { nodes { id kind hold { id } } } }');
  const failed = failedMail.nodes.find(({ kind }) => kind === 'EXCHANGE');
  await run(till, 'setContact', { holdId: failed.hold.id, email: 'flo@example.com' }, '');
  await run(till, 'retryMail', { mailId: failed.id }, '');
  await mailbox.find('flo@example.com', '');

  clock.advance({ minutes: 2 });
  const types = () => receiver.requests.map(({ type }) => type);
  await expect.poll(types).toEqual(expect.arrayContaining(['booking.canceled', 'show.updated']));
  const signer = new Webhook(story.webhookSecret);
  for (const { headers, body } of receiver.requests) {
    const sentAt = new Date(headers['webhook-timestamp'] * 1000);
    expect(headers['webhook-signature']).toBe(signer.sign(headers['webhook-id'], sentAt, body));
  }

  expect(await auditFaults(operator)).toEqual([]);
  const unfinished = await sql(
    databaseUrl,
    "SELECT name, output FROM pgboss.job WHERE retry_count > 0 OR state IN ('retry', 'failed')",
  );
  expect(unfinished).toEqual([]);
});
