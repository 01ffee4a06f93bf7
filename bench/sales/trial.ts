import { setTimeout as sleep } from 'node:timers/promises';
import { request } from 'undici';
import { sql } from '../../test/support/postgres.ts';
import { PAIRS_IN_A_SHOW } from '../holds/load.ts';
import { createShows, LABELS, settingsFor } from '../support/cinema.ts';
import type { Contender } from '../support/compare.ts';
import { median, withSpread } from '../support/figures.ts';
import { startServer } from '../support/server-process.ts';
import { startMailSink } from './mail-sink.ts';

const CUSTOMERS = 64;
const SHOWS = 100;

const SEATS = 'query ($showId: ID!) { result: show(id: $showId) { seats { label status } } }';
const HOLD = `mutation ($input: HoldSeatsInput!) {
  result: holdSeats(input: $input) { ... on Hold { id } } }`;
const PAY = `mutation ($input: StartPaymentInput!) {
  result: startPayment(input: $input) { ... on Payment { checkoutUrl } } }`;

/** Customers who each buy a pair online, wait for the tickets by mail, and make way for the next. */
export async function startSalesTrial(databaseUrl: string, script: string): Promise<Contender> {
  const sink = await startMailSink();
  const env = { ...settingsFor(databaseUrl), USHER_PAYMENTS: 'sandbox', SMTP_URL: sink.url };
  const server = await startServer(script, env);
  const showIds = await createShows(server.url, SHOWS);
  const runs: { rate: number; cpuMs: number }[] = [];
  let sold = 0;

  async function ask<T>(token: string | null, query: string, variables?: object): Promise<T> {
    const { body } = await request(`${server.url}/graphql`, {
      method: 'POST',
      headers: {
        'content-type': 'application/json',
        ...(token && { authorization: `Bearer ${token}` }),
      },
      body: JSON.stringify({ query, variables }),
    });
    const { data, errors } = (await body.json()) as { data: { result: T }; errors?: unknown };
    if (errors) throw new Error(JSON.stringify(errors));
    return data.result;
  }

  async function buy(n: number): Promise<void> {
    const [showId, pair] = [showIds[Math.floor(n / PAIRS_IN_A_SHOW)], n % PAIRS_IN_A_SHOW];
    const contact = { name: `Customer ${n}`, email: `customer${n}@example.com` };
    const { token } = await ask<{ token: string }>(
      null,
      'mutation { result: signInAsGuest { token } }',
    );
    await ask(token, SEATS, { showId });
    const seats = LABELS.slice(2 * pair, 2 * pair + 2);
    const hold = await ask<{ id: string }>(token, HOLD, { input: { showId, seats, contact } });
    const input = { holdId: hold.id, returnUrl: server.url };
    const { checkoutUrl } = await ask<{ checkoutUrl: string }>(token, PAY, { input });
    const tickets = sink.mailTo(contact.email);
    const headers = { 'content-type': 'application/x-www-form-urlencoded' };
    await (
      await request(checkoutUrl, { method: 'POST', headers, body: 'outcome=approve' })
    ).body.dump();
    await tickets;
  }

  async function untilAllCaptured(): Promise<void> {
    const captured = `SELECT count(*)::int AS count FROM "Payment" WHERE status = 'CAPTURED'`;
    for (let tries = 0; (await sql(databaseUrl, captured))[0].count !== sold; tries++) {
      if (tries === 1200) throw new Error(`Of ${sold} sales, some were never captured`);
      await sleep(50);
    }
  }

  return {
    async run(seconds) {
      const [before, soldBefore, started] = [await server.usage('cpu'), sold, performance.now()];
      const keepBuying = async (): Promise<void> => {
        while (performance.now() - started < seconds * 1000) await buy(sold++);
      };
      await Promise.all(Array.from({ length: CUSTOMERS }, keepBuying));
      await untilAllCaptured();
      const [count, ms] = [sold - soldBefore, performance.now() - started];
      const cpu = (await server.usage('cpu')).cpuMicroseconds - before.cpuMicroseconds;
      runs.push({ rate: (1000 * count) / ms, cpuMs: cpu / 1000 / count });
    },
    async finish() {
      await server.stop();
      await sink.close();
      const counted = runs.slice(1);
      return {
        'Sales/s': withSpread(counted.map(({ rate }) => rate)),
        'Server CPU ms': median(counted.map(({ cpuMs }) => cpuMs)),
      };
    },
  };
}
