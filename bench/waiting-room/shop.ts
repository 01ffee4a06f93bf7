import { setTimeout as sleep } from 'node:timers/promises';
import { ask, createShows, LABELS, settingsFor, signInGuests } from '../support/cinema.ts';
import { type ServerProcess, startServer } from '../support/server-process.ts';
import { Customers } from './customers.ts';

const SHOPPERS = 128;
/** Further places, whose customers leave as soon as they hear of their turn, so the line moves. */
const PASSING_PLACES = 50;
const SIGN_INS_AT_ONCE = 200;

const HOLD = `mutation ($showId: ID!, $seats: [String!]!) {
  holdSeats(input: { showId: $showId, seats: $seats }) { ... on Hold { id } ... on Refusal { code } }
}`;
const RELEASE = `mutation ($id: ID!) { releaseHold(input: { holdId: $id }) { ... on Hold { status } } }`;

/** A server with one show, the customers who shop in it, and perhaps a line behind them. */
export class Shop {
  readonly line: Customers;
  private readonly shoppers: Customers;

  private constructor(
    readonly server: ServerProcess,
    private readonly showId: string,
    private readonly tokens: readonly string[],
  ) {
    this.line = new Customers(server.url, showId);
    this.shoppers = new Customers(server.url, showId);
  }

  static async open(script: string, databaseUrl: string): Promise<Shop> {
    const server = await startServer(script, settingsFor(databaseUrl));
    const [showId = ''] = await createShows(server.url, 1);
    return new Shop(server, showId, await signInGuests(server.url, SHOPPERS));
  }

  /** Opens a waiting room, admits the shoppers, and puts `count` guests in line behind them. */
  async fill(count: number): Promise<void> {
    await this.setCapacity(SHOPPERS);
    await this.shoppers.join(this.tokens);
    while ((await this.crowd()).admitted < SHOPPERS) await sleep(100);

    const tokens: string[] = [];
    while (tokens.length < count) {
      const more = Math.min(SIGN_INS_AT_ONCE, count - tokens.length);
      tokens.push(...(await signInGuests(this.server.url, more)));
    }
    await this.line.join(tokens, this.line.leave);
    const { waiting } = await this.crowd();
    if (waiting !== count) throw new Error(`${count} joined, but ${waiting} are present`);
    await this.setCapacity(SHOPPERS + PASSING_PLACES);
  }

  /** A show would sell out in a moment, so each customer gives their pair back and holds it again. */
  async holdsPerSecond(seconds: number): Promise<number> {
    const startedAt = performance.now();
    let held = 0;
    const shop = async (token: string, n: number): Promise<void> => {
      const seats = LABELS.slice(2 * n, 2 * n + 2);
      while (performance.now() - startedAt < seconds * 1000) {
        const answer = await this.shoppers.send(token, HOLD, { seats });
        const id = /"id":"([^"]+)"/.exec(answer)?.[1];
        if (!id) throw new Error(`A hold failed: ${answer}`);
        held++;
        await this.shoppers.send(token, RELEASE, { id });
      }
    };
    await Promise.all(this.tokens.map(shop));
    return (1000 * held) / (performance.now() - startedAt);
  }

  /** Freezes the server and its line while `work` runs, since a crowd costs something even at rest. */
  async pausedFor<T>(work: () => Promise<T>): Promise<T> {
    this.line.isPaused = this.shoppers.isPaused = true;
    this.server.pause();
    try {
      return await work();
    } finally {
      this.server.resume();
      this.line.isPaused = this.shoppers.isPaused = false;
    }
  }

  async crowd(): Promise<{ waiting: number; admitted: number }> {
    type Answer = { show: { waitingRoom: { crowd: { waiting: number; admitted: number } } } };
    const query =
      'query ($id: ID!) { show(id: $id) { waitingRoom { crowd { waiting admitted } } } }';
    return (await ask<Answer>(this.server.url, query, { id: this.showId })).show.waitingRoom.crowd;
  }

  async close(): Promise<void> {
    await Promise.all([this.line.goHome(), this.shoppers.goHome()]);
    await this.server.stop();
  }

  private async setCapacity(capacity: number): Promise<void> {
    const query =
      'mutation ($input: OpenWaitingRoomInput!) { openWaitingRoom(input: $input) { __typename } }';
    const input = { showId: this.showId, capacity, turnSeconds: 3600 };
    const answer = JSON.stringify(await ask(this.server.url, query, { input }));
    if (!answer.includes('"WaitingRoom"')) throw new Error(`Could not open: ${answer}`);
  }
}
