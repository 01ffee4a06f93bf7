import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { openSocket } from '../live/raw-socket.ts';
import { createShow } from '../support/fixtures.ts';
import { startPayment } from '../support/payments.ts';
import { holdSeats } from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';
import { watch } from '../support/watcher.ts';
import { join, openRoom } from '../waiting-room/support.ts';

const METRICS_KEY = 'the-key-that-only-reads-metrics';
const usher = await startTestUsher({
  env: { USHER_METRICS_KEY: METRICS_KEY, USHER_PAYMENTS: 'sandbox' },
});
afterAll(usher.stop);

const scrape = (key = METRICS_KEY) =>
  fetch(`${usher.url}/metrics`, { headers: { authorization: `Bearer ${key}` } });

async function readings() {
  const lines = (await (await scrape()).text()).matchAll(/^([^#\s]\S*) (\S+)$/gm);
  return Object.fromEntries([...lines].map(([, name, value]) => [name, Number(value)]));
}

describe('metrics', () => {
  test("need their own key or the operator's, and theirs opens nothing else", async () => {
    const keys = ['', (await usher.guest()).token, METRICS_KEY, usher.operator.token];
    const answers = await Promise.all(keys.map(scrape));
    expect(answers.map(({ status }) => status)).toEqual([401, 401, 200, 200]);
    await expect(usher.client(METRICS_KEY).request('{ now }')).rejects.toThrow('not valid');
  });

  test('count each error and refusal from zero, so that an alert sees the first', async () => {
    expect(await readings()).toMatchObject({
      'usher_errors_total{code="INTERNAL_SERVER_ERROR"}': 0,
      'usher_errors_total{code="UNAVAILABLE"}': 0,
      'usher_errors_total{code="RATE_LIMITED"}': 0,
      'usher_refusals_total{code="ADDRESS_LIMIT_REACHED"}': 0,
    });
  });

  test('follow a sale', async () => {
    const { showId } = await createShow(usher);
    const watcher = await watch(usher.url, showId);
    onTestFinished(watcher.close);
    await holdSeats(await usher.guest(), showId, ['A1']);
    await holdSeats(await usher.guest(), showId, ['A1']);
    await usher.anonymous.raw('{ nothing }');
    await (await (await openSocket(usher.url)).init()).ask('{ nothing }');
    await watcher.until(({ statuses }) => statuses.A1 === 'HELD');

    expect(await readings()).toMatchObject({
      usher_holds_total: 1,
      'usher_refusals_total{code="SEATS_UNAVAILABLE"}': 1,
      'usher_errors_total{code="GRAPHQL_VALIDATION_FAILED"}': 2,
      usher_batch_size_sum: 2,
      usher_queue_wait_seconds_count: 2,
      usher_queue_length: 0,
      usher_watchers: 1,
      usher_delivery_lag_seconds_count: 1,
      nodejs_eventloop_lag_p99_seconds: expect.any(Number),
    });
  });

  test('count those in a waiting room', async () => {
    const { showId } = await createShow(usher);
    await openRoom(usher.operator, showId, 1);
    for (let i = 0; i < 3; i++) await join(await usher.guest(), showId);
    expect(await readings()).toMatchObject({ usher_waiting_room_length: 3 });
  });

  test('count a payment as unsettled only once the customer has paid', async () => {
    const [{ showId }, ann] = [await createShow(usher), await usher.guest()];
    await startPayment(ann, (await holdSeats(ann, showId, ['A1'])).id, usher.url);
    expect(await readings()).toMatchObject({ usher_unsettled_payments: 0 });
    await usher.services.db.payment.updateMany({ data: { status: 'AUTHORIZED' } });
    expect(await readings()).toMatchObject({ usher_unsettled_payments: 1 });
  });

  test("leave out what the database cannot say, and keep the node's own", async () => {
    vi.spyOn(usher.services.db, '$queryRaw').mockRejectedValue(new Error('away'));
    onTestFinished(() => vi.restoreAllMocks());
    const names = Object.keys(await readings()).join();
    expect(names).toContain('usher_watchers');
    expect(names).not.toContain('usher_job_backlog');
  });

  test('count the jobs that are due, and not those meant to wait', async () => {
    const { jobs, db } = usher.services;
    const queue = { name: 'idle', retryLimit: 0, retryDelaySeconds: 1, timeLimitSeconds: 10 };
    const stop = await jobs.work({ ...queue, concurrency: 1 }, async () => undefined);
    await stop();
    await jobs.enqueue(
      db,
      [0, 0, 3600].map((delaySeconds) => ({ queue, data: {}, delaySeconds })),
    );
    expect(await readings()).toMatchObject({ 'usher_job_backlog{queue="idle"}': 2 });
  });
});

describe("a request's id", () => {
  const SIGN_IN = 'mutation { signInAsGuest { token } }';

  function breakOnce(object, method) {
    vi.spyOn(console, 'error').mockReturnValueOnce();
    vi.spyOn(object, method).mockRejectedValueOnce(new Error('innards'));
  }
  const loggedIds = () =>
    usher.logs.filter(({ level }) => level === 'error').map(({ requestId }) => requestId);

  test.each([
    ['a resolver', () => breakOnce(usher.services.guests, 'signIn')],
    ['checking credentials', () => breakOnce(usher.services.credentials, 'identify')],
  ])('joins the header, the log and an error in %s, on each transport', async (_, fail) => {
    const socket = await (await openSocket(usher.url)).init();
    usher.logs.length = 0;
    fail();
    const overHttp = await usher.anonymous.raw(SIGN_IN);
    fail();
    const overSocket = await socket.ask(SIGN_IN);

    const ids = [overHttp, overSocket].map(({ errors }) => errors[0].extensions.requestId);
    expect(ids).toEqual([overHttp.headers.get('x-request-id'), expect.stringMatching(/^\w{14}$/)]);
    expect(loggedIds()).toEqual(ids);
    expect(ids[0]).not.toBe(ids[1]);
  });
});
