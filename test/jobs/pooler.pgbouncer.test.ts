import { expect, onTestFinished, test } from 'vitest';
import { atCheckout } from '../payments/gateways.ts';
import { createDatabase } from '../support/databases.ts';
import { finishJobs } from '../support/jobs.ts';
import { answerSandbox } from '../support/payments.ts';
import { startPgBouncer } from '../support/pgbouncer.ts';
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
