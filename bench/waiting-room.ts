import { setTimeout as sleep } from 'node:timers/promises';
import { ask, createShows, LABELS, settingsFor, signInGuests } from './support/cinema.ts';
import { median, printTable, rounded, withSpread } from './support/figures.ts';
import { startServer } from './support/server-process.ts';
import { Customers } from './waiting-room/customers.ts';

const WAITING = 20_000;
const SHOPPERS = 128;
/** Further places, whose customers leave as soon as they hear of their turn, so the line moves. */
const PASSING_PLACES = 50;
const RUNS = 3;
/** The runs together cover the 20 seconds in which everybody is marked present once. */
const RUN_SECONDS = 7;
const SIGN_INS_AT_ONCE = 200;

const HOLD = `mutation ($showId: ID!, $seats: [String!]!) {
  holdSeats(input: { showId: $showId, seats: $seats }) { ... on Hold { id } ... on Refusal { code } }
}`;
const RELEASE = `mutation ($id: ID!) { releaseHold(input: { holdId: $id }) { ... on Hold { status } } }`;

/** Puts guests in the line of a show that has a waiting room, and keeps them there until `goHome`. */
export async function fillWaitingRoom(
  url: string,
  showId: string,
  count = WAITING,
): Promise<Customers> {
  const tokens: string[] = [];
  while (tokens.length < count) {
    tokens.push(...(await signInGuests(url, Math.min(SIGN_INS_AT_ONCE, count - tokens.length))));
  }
  const customers = new Customers(url, showId);
  await customers.join(tokens, customers.leave);
  return customers;
}

/** The same customers hold seats in one show, first with no waiting room and then with a crowd. */
export async function benchWaitingRoom(
  newDatabase: () => Promise<string>,
  count = WAITING,
): Promise<void> {
  const server = await startServer('scripts/start.js', settingsFor(await newDatabase()));
  const { url } = server;
  const groups: Customers[] = [];
  try {
    const [showId = ''] = await createShows(url, 1);
    const tokens = await signInGuests(url, SHOPPERS);
    const shoppers = new Customers(url, showId);
    groups.push(shoppers);
    const usual = await holdRates(shoppers, tokens);

    await setCapacity(url, showId, SHOPPERS);
    await shoppers.join(tokens);
    while ((await crowdOf(url, showId)).admitted < SHOPPERS) await sleep(100);
    const startedAt = performance.now();
    const line = await fillWaitingRoom(url, showId, count);
    groups.push(line);
    const arrivalsPerSecond = (1000 * count) / (performance.now() - startedAt);
    const { waiting } = await crowdOf(url, showId);
    if (waiting !== count) throw new Error(`${count} joined, but ${waiting} are present`);

    await setCapacity(url, showId, SHOPPERS + PASSING_PLACES);
    const updatesBefore = line.counts.updates;
    const crowded = await holdRates(shoppers, tokens);
    printTable(`${rounded(count)} waiting`, [
      {
        'Holds/s, no room': withSpread(usual),
        'Holds/s, admitted': withSpread(crowded),
        Kept: `${rounded((100 * median(crowded)) / median(usual))}%`,
        'Arrivals/s': arrivalsPerSecond,
        Turns: line.counts.turns,
        Updates: line.counts.updates - updatesBefore,
        'Still waiting': (await crowdOf(url, showId)).waiting,
        Failed: line.counts.failed,
      },
    ]);
  } finally {
    await Promise.all(groups.map((group) => group.goHome()));
    await server.stop();
  }
}

/** A show would sell out in a moment, so each customer gives their pair back and holds it again. */
async function holdRates(shoppers: Customers, tokens: readonly string[]): Promise<number[]> {
  async function run(): Promise<number> {
    const startedAt = performance.now();
    let held = 0;
    async function shop(token: string, n: number): Promise<void> {
      const seats = LABELS.slice(2 * n, 2 * n + 2);
      while (performance.now() - startedAt < RUN_SECONDS * 1000) {
        const answer = await shoppers.send(token, HOLD, { seats });
        const id = /"id":"([^"]+)"/.exec(answer)?.[1];
        if (!id) throw new Error(`A hold failed: ${answer}`);
        held++;
        await shoppers.send(token, RELEASE, { id });
      }
    }
    await Promise.all(tokens.map(shop));
    return (1000 * held) / (performance.now() - startedAt);
  }
  await run(); // To warm up.
  const rates = [];
  for (let n = 0; n < RUNS; n++) rates.push(await run());
  return rates;
}

async function setCapacity(url: string, showId: string, capacity: number): Promise<void> {
  const query =
    'mutation ($input: OpenWaitingRoomInput!) { openWaitingRoom(input: $input) { __typename } }';
  const input = { showId, capacity, turnSeconds: 3600 };
  const answer = JSON.stringify(await ask(url, query, { input }));
  if (!answer.includes('"__typename":"WaitingRoom"')) throw new Error(`Could not open: ${answer}`);
}

async function crowdOf(url: string, id: string): Promise<{ waiting: number; admitted: number }> {
  type Answer = { show: { waitingRoom: { crowd: { waiting: number; admitted: number } } } };
  const query = 'query ($id: ID!) { show(id: $id) { waitingRoom { crowd { waiting admitted } } } }';
  return (await ask<Answer>(url, query, { id })).show.waitingRoom.crowd;
}
