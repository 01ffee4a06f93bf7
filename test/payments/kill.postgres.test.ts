import PgBoss from 'pg-boss';
import { expect, onTestFinished, test } from 'vitest';
import { hurryJobs } from '../support/jobs.ts';
import { expectBooksToBalance, readUnsettled } from '../support/payments.ts';
import { startUsherProcess } from '../support/process.ts';
import { cancelBooking, releaseHold } from '../support/sales.ts';
import { startStripe } from '../support/stripe.ts';
import { startTestUsher } from '../support/usher.ts';
import { atCheckout, CHARGED, moneyAtStripe, NOT_CHARGED } from './gateways.ts';

const REFUNDED = { ...CHARGED, refunded: 2000 };
const STEPS = [
  { call: /^GET .*sessions/, status: 'CAPTURED', money: CHARGED },
  { call: /capture$/, status: 'CAPTURED', money: CHARGED },
  { call: /cancel$/, status: 'VOIDED', money: NOT_CHARGED },
  { call: /^POST .*refunds$/, status: 'REFUNDED', money: REFUNDED },
];

test('a node killed on either side of any call to the provider leaves nothing unsettled', async () => {
  const stripe = await startStripe();
  onTestFinished(stripe.stop);
  const doomed = await startUsherProcess({ env: stripe.env });
  onTestFinished(() => doomed.stop('SIGKILL'));

  // One sale is left stuck at each point, and then one kill catches them all.
  const stuck = [];
  for (const step of STEPS) {
    for (const side of ['before', 'after']) {
      const sale = await atCheckout(doomed);
      stripe.account.tryCard(sale.payment.checkoutUrl, true);
      const { session, intent } = stripe.account.at(sale.payment.checkoutUrl);
      const isOurs = (text: string) => text.includes(session.id) || text.includes(intent.id);
      const reached = new Promise((resolve) => {
        const others = stripe[side];
        stripe[side] = (call, form) =>
          step.call.test(call) && isOurs(call + form) ? new Promise(resolve) : others?.(call, form);
      });
      if (step.status === 'VOIDED') await releaseHold(sale.guest, sale.holdId);
      else stripe.send(doomed.url, 'checkout.session.completed', session).catch(() => 'cut off');
      if (step.status === 'REFUNDED') {
        await expect.poll(() => intent.status).toBe('succeeded');
        await cancelBooking(sale.guest, (await sale.read()).booking.id);
      }
      await reached;
      stuck.push({ sale, ...step });
    }
  }
  await doomed.stop('SIGKILL');
  stripe.before = stripe.after = undefined;

  const heir = await startTestUsher({ env: stripe.env, databaseUrl: doomed.databaseUrl });
  onTestFinished(heir.stop);
  // The dead node's jobs pass their time limit, and pg-boss's maintenance comes round.
  const { db } = heir.services;
  await db.$executeRaw`UPDATE pgboss.job SET started_on = started_on - expire_in`;
  const boss = new PgBoss({ connectionString: doomed.databaseUrl, schedule: false });
  await (await boss.start()).maintain();
  await boss.stop({ graceful: false });
  await hurryJobs(heir);

  for (const { sale, status, money } of stuck) {
    const { payments, booking } = await sale.read(heir);
    expect(payments).toMatchObject([{ status }]);
    expect(booking?.status === 'CONFIRMED').toBe(status === 'CAPTURED');
    expect(moneyAtStripe(stripe, sale.payment)).toEqual(money);
    expect(await readUnsettled(heir.operator, sale.cinemaId)).toEqual({
      payments: [],
      refunds: [],
    });
  }
  await expectBooksToBalance(heir);
});
