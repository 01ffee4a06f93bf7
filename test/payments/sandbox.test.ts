import { afterAll, beforeAll, expect, test } from 'vitest';
import { CINEMA, createShow } from '../support/fixtures.ts';
import { finishJobs } from '../support/jobs.ts';
import { answerSandbox, checkPayment, readSale, startPayment } from '../support/payments.ts';
import { holdSeats } from '../support/sales.ts';
import { startTestUsher, type TestUsher } from '../support/usher.ts';

const RETURN_URL = 'https://roxy.example/back?to=seats';

let usher: TestUsher;
beforeAll(async () => {
  usher = await startTestUsher({ env: { USHER_ALLOWED_ORIGINS: 'https://roxy.example' } });
});
afterAll(() => usher.stop());

async function holdIn({ isDemo = true, ...options } = {}) {
  const { showId, cinemaId } = await createShow(usher, options);
  await usher.services.db.cinema.update({ where: { id: cinemaId }, data: { isDemo } });
  const guest = await usher.guest();
  const hold = await holdSeats(guest, showId, ['A1', 'A2']);
  const { cinema } = await guest.request(`{ cinema(id: "${cinemaId}") { paymentProvider } }`);
  return { guest, holdId: hold.id, provider: cinema.paymentProvider };
}

test('unless it is named, the sandbox gives away no tickets of a real cinema', async () => {
  const { guest, holdId, provider } = await holdIn({ isDemo: false });
  expect(provider).toBeNull();
  expect(await startPayment(guest, holdId, RETURN_URL)).toMatchObject({
    code: 'PAYMENTS_NOT_SET_UP',
  });
});

test("a demo cinema's page takes no money, keeps text as text, and sends the customer back", async () => {
  const { guest, holdId, provider } = await holdIn({ cinema: { ...CINEMA, name: '<b>Roxy' } });
  expect(provider).toBe('SANDBOX');
  const { checkoutUrl } = await startPayment(guest, holdId, RETURN_URL);
  const page = await (await fetch(checkoutUrl)).text();
  expect(page).toContain('It takes no money');
  expect(page).toContain('Pay £20.00');
  expect(page).toContain('2 tickets for The Long Tide at &lt;b&gt;Roxy');

  expect((await answerSandbox(checkoutUrl, 'perhaps')).status).toBe(400);
  expect((await answerSandbox(`${checkoutUrl}0`, 'approve')).status).toBe(404);
  const answer = await answerSandbox(checkoutUrl, 'approve');
  expect([answer.status, answer.headers.get('location')]).toEqual([303, RETURN_URL]);
  await finishJobs(usher);
  expect(await readSale(guest, holdId)).toMatchObject({
    payments: [{ status: 'CAPTURED', checkoutUrl: null }],
    booking: { status: 'CONFIRMED', ledger: null },
  });
  expect(await (await fetch(checkoutUrl)).text()).toContain('no longer open');
});

test('a customer is sent back only to an origin that the operator allows', async () => {
  const { guest, holdId } = await holdIn();
  for (const url of [
    'https://roxy.example.org/',
    'http://roxy.example/',
    'javascript:0',
    '/back',
  ]) {
    expect(await startPayment(guest, holdId, url)).toMatchObject({ code: 'INVALID_INPUT' });
  }
  expect(await startPayment(guest, holdId, usher.publicUrl)).toMatchObject({ status: 'PENDING' });
});

test("nobody pays for, or asks after, another customer's hold", async () => {
  const { guest, holdId } = await holdIn();
  const payment = await startPayment(guest, holdId, RETURN_URL);
  const other = await usher.guest();
  expect(await startPayment(other, holdId, RETURN_URL)).toMatchObject({ code: 'NOT_FOUND' });
  expect(await checkPayment(other, payment.id)).toMatchObject({ code: 'NOT_FOUND' });
});

test('a free hold needs no payment, and no hold has more than twenty', async () => {
  const free = await holdIn({ prices: [{ category: 'Standard', amount: 0 }] });
  expect((await startPayment(free.guest, free.holdId, RETURN_URL)).code).toBe('NOTHING_TO_PAY');

  const { guest, holdId } = await holdIn();
  const tries = Array.from({ length: 21 }, () => startPayment(guest, holdId, RETURN_URL));
  expect((await Promise.all(tries)).flatMap(({ code }) => code ?? [])).toEqual([
    'TOO_MANY_PAYMENTS',
  ]);
});
