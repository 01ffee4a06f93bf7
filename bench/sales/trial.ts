import { setTimeout as sleep } from 'node:timers/promises';
import { request } from 'undici';
import { sql } from '../../test/support/postgres.ts';
import { PAIRS_IN_A_SHOW } from '../holds/load.ts';
import { createShows, LABELS, settingsFor } from '../support/cinema.ts';
import type { Contender } from '../support/compare.ts';
import { median, withSpread } from '../support/figures.ts';
import { startServer } from '../support/server-process.ts';
import { startMailSink } from './mail-sink.ts';
import type { Provider } from './provider.ts';

const CUSTOMERS = 64;
const SHOWS = 100;

const SEATS = 'query ($showId: ID!) { result: show(id: $showId) { seats { label status } } }';
const HOLD = `mutation ($input: HoldSeatsInput!) {
  result: holdSeats(input: $input) { ... on Hold { id } } }`;
const PAY = `mutation ($input: StartPaymentInput!) {
  result: startPayment(input: $input) { ... on Payment { checkoutUrl } ... on Refusal { code } } }`;

export interface Surroundings {
  readonly startProvider: () => Provider | Promise<Provider>;
  readonly mailMs: number;
}

/** Customers who each buy a pair online, wait for the tickets by mail, and make way for the next. */
export async function startSalesTrial(
  databaseUrl: string,
  script: string,
  { startProvider, mailMs }: Surroundings,
): Promise<Contender> {
  const sink = await startMailSink(mailMs);
  const provider = await startProvider();
  const env = { ...settingsFor(databaseUrl), ...provider.env, SMTP_URL: sink.url };
  const server = await startServer(script, env);
  const showIds = await createShows(server.url, SHOWS);
  const runs: { rate: number; cpuMs: number; slowestMailMs: number }[] = [];
  let [arrived, sold] = [0, 0];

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

  /** Gives the time from paying to having the tickets, or 0 if the customer had to give up. */
  async function buy(n: number): Promise<number> {
    const [showId, pair] = [showIds[Math.floor(n / PAIRS_IN_A_SHOW)], n % PAIRS_IN_A_SHOW];
    const contact = { name: `Customer ${n}`, email: `customer${n}@example.com` };
    const { token } = await ask<{ token: string }>(
      null,
      'mutation { result: signInAsGuest { token } }',
    );
    await ask(token, SEATS, { showId });
    const seats = LABELS.slice(2 * pair, 2 * pair + 2);
    const hold = await ask<{ id: string }>(token, HOLD, { input: { showId, seats, contact } });
    const checkoutUrl = await startPayment(token, hold.id);
    if (!checkoutUrl) return 0;
    sold++;
    const tickets = sink.mailTo(contact.email);
    const paidAt = performance.now();
    await provider.pay(checkoutUrl, server.url);
    await tickets;
    return performance.now() - paidAt;
  }

  async function startPayment(token: string, holdId: string): Promise<string | null> {
    const input = { holdId, returnUrl: server.url };
    const { checkoutUrl, code } = await ask<Record<string, string>>(token, PAY, { input });
    if (checkoutUrl) return checkoutUrl;
    if (code === 'TOO_MANY_PAYMENTS') return null;
    if (code !== 'PROVIDER_UNAVAILABLE') throw new Error(`A payment was refused with ${code}`);
    await sleep(1000);
    return startPayment(token, holdId);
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
      const mailTimes: number[] = [];
      const keepBuying = async (): Promise<void> => {
        while (performance.now() - started < seconds * 1000) mailTimes.push(await buy(arrived++));
      };
      await Promise.all(Array.from({ length: CUSTOMERS }, keepBuying));
      await untilAllCaptured();
      const [count, ms] = [sold - soldBefore, performance.now() - started];
      const cpu = (await server.usage('cpu')).cpuMicroseconds - before.cpuMicroseconds;
      runs.push({
        rate: (1000 * count) / ms,
        cpuMs: cpu / 1000 / count,
        slowestMailMs: Math.max(...mailTimes),
      });
    },
    async finish() {
      await server.stop();
      await sink.close();
      await provider.stop();
      const counted = runs.slice(1);
      return {
        'Sales/s': withSpread(counted.map(({ rate }) => rate)),
        'Server CPU ms': median(counted.map(({ cpuMs }) => cpuMs)),
        'Slowest mail, ms': Math.max(...counted.map(({ slowestMailMs }) => slowestMailMs)),
        'Gave up': arrived - sold,
      };
    },
  };
}
