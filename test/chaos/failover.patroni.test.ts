import { expect, onTestFinished, test } from 'vitest';
import { auditFaults } from '../support/audit.ts';
import { createShow, grid } from '../support/fixtures.ts';
import { startMailbox } from '../support/mailbox.ts';
import { sell } from '../support/payments.ts';
import { createDatabaseOn, sql } from '../support/postgres.ts';
import { holdSeats, releaseHold } from '../support/sales.ts';
import { startNode } from './cluster.ts';
import { Crowd } from './crowd.ts';
import { keepBuying, ROWS, SEATS_PER_ROW } from './customer.ts';
import { diceFor } from './dice.ts';
import { HOLD_SECONDS } from './faults.ts';
import { startPatroni } from './patroni.ts';
import { storedFacts, unfinished } from './stored.ts';

const PATIENCE = { timeout: 90_000, interval: 200 };

test('a silent primary is replaced, and no sale or job is lost', { timeout: 360_000 }, async () => {
  const { url, primary, standby } = await startPatroni();
  const databaseUrl = await createDatabaseOn(url, 'failover');
  const mailbox = await startMailbox();
  onTestFinished(mailbox.close);
  const node = await startNode(databaseUrl, { SMTP_URL: mailbox.url });
  const { operator } = node.process;
  const { showId } = await createShow(node.process, {
    seats: grid(ROWS.length, SEATS_PER_ROW),
    rules: { holdSeconds: HOLD_SECONDS, allowSingleGaps: true },
  });
  const quietShow = await createShow(node.process);
  const crowd = new Crowd([node], [showId]);
  onTestFinished(() => void (crowd.isLeaving = true));
  const customers = Promise.all(
    ['ann', 'bob', 'cleo'].map((name) => keepBuying(crowd, name, diceFor(name))),
  );
  await expect.poll(() => crowd.tally.booking, PATIENCE).toBeGreaterThan(2);

  // The primary dies while a mail is with the mail server.
  const frozen = new Promise((resolve) => {
    mailbox.beforeAnswer = () => {
      mailbox.beforeAnswer = () => undefined;
      resolve(primary.freeze());
    };
  });
  const contact = { email: 'dan@example.com' };
  const { id } = await holdSeats(operator, quietShow.showId, ['A1'], { contact });
  sell(operator, id, [{ method: 'CASH' }]).catch(() => undefined);
  await frozen;
  await standby.becomes('primary');
  const [promotedAt, promotedAtMs] = [new Date(), performance.now()];
  const secondsSince = () => (performance.now() - promotedAtMs) / 1000;

  const again = await crowd.insist(diceFor('dan'), () =>
    holdSeats(operator, quietShow.showId, ['B1'], { idempotencyKey: 'again' }),
  );
  expect(again).toHaveProperty('id');
  const sellingSeconds = secondsSince();
  const jobsLeft = `SELECT name FROM pgboss.job
                    WHERE state IN ('active', 'retry') AND created_on < $1`;
  await expect.poll(() => sql(databaseUrl, jobsLeft, [promotedAt]), PATIENCE).toEqual([]);
  const jobSeconds = secondsSince();
  console.log({ sellingSeconds, jobSeconds });
  expect(sellingSeconds).toBeLessThan(10);
  expect(jobSeconds).toBeLessThan(30);
  await mailbox.find(contact.email, 'Your tickets');

  await releaseHold(operator, again.id);
  crowd.isLeaving = true;
  await customers;
  await expect.poll(() => unfinished(databaseUrl), PATIENCE).toEqual([]);
  const facts = await storedFacts(databaseUrl);
  const stored = new Map(facts.map(({ subject, value }) => [subject, value]));
  expect([...crowd.told].filter(([subject, value]) => stored.get(subject) !== value)).toEqual([]);
  expect(await auditFaults(operator)).toEqual([]);
});
