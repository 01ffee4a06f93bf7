import pg from 'pg';
import { expect, onTestFinished, test, vi } from 'vitest';
import { atCheckout } from '../payments/gateways.ts';
import { createDatabase } from '../support/databases.ts';
import { createShow } from '../support/fixtures.ts';
import { finishJobs } from '../support/jobs.ts';
import { answerSandbox } from '../support/payments.ts';
import { startPgBouncer } from '../support/pgbouncer.ts';
import { holdSeats } from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';

test('a job is queued and run through PgBouncer', async () => {
  const pooler = await startPgBouncer(await createDatabase());
  onTestFinished(pooler.stop);
  const env = { USHER_PAYMENTS: 'sandbox' };
  const usher = await startTestUsher({ databaseUrl: pooler.url, env });
  onTestFinished(usher.stop);
  const { payment, read } = await atCheckout(usher);
  await answerSandbox(payment.checkoutUrl, 'approve');
  await finishJobs(usher);
  expect((await read()).payments).toMatchObject([{ status: 'CAPTURED' }]);
});

test('the writer prepares no statement on a connection that PgBouncer shares', async () => {
  const pooler = await startPgBouncer(await createDatabase());
  onTestFinished(pooler.stop);
  const usher = await startTestUsher({ databaseUrl: pooler.url });
  onTestFinished(usher.stop);
  const { showId } = await createShow(usher);
  const prepared = vi.spyOn(pg.Connection.prototype, 'parse');
  onTestFinished(() => prepared.mockRestore());
  expect((await holdSeats(usher.operator, showId, ['A1'])).status).toBe('ACTIVE');
  const locks = prepared.mock.calls.filter(([{ text }]) => text.includes('WITH locked'));
  expect(locks.map(([{ name }]) => name)).toEqual([undefined]);
});
