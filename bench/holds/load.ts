import { randomUUID } from 'node:crypto';
import { Client } from 'undici';
import { LABELS } from '../support/cinema.ts';
import { median } from '../support/figures.ts';

export const CLIENTS = 128;
export const PAIRS_IN_A_SHOW = LABELS.length / 2;

const HOLD_SEATS = `mutation HoldSeats($showId: ID!, $seats: [String!]!, $key: String) {
  holdSeats(input: { showId: $showId, seats: $seats, idempotencyKey: $key }) {
    ... on Hold { id expiresAt } ... on Refusal { code }
  }
}`;

/** Which pair of seats, in which of `showCount` shows, the nth request asks for. */
export type Demand = (n: number, showCount: number) => { show: number; pair: number };

export const sellOut: Demand = (n) => ({
  show: Math.floor(n / PAIRS_IN_A_SHOW),
  pair: n % PAIRS_IN_A_SHOW,
});
export const spreadOut: Demand = (n, showCount) => ({
  show: n % showCount,
  pair: Math.floor(n / showCount),
});
/** Eight clients at once want each pair. */
export const contested: Demand = (n, showCount) => sellOut(Math.floor(n / 8), showCount);

export interface Run {
  readonly seconds: number;
  readonly held: number;
  readonly refused: number;
  readonly failed: number;
  readonly medianMs: number;
  readonly heldByNode: readonly number[];
}

/** Clients that each send the next two-seat hold as soon as their last one is answered. */
export class Load {
  private sent = 0;

  constructor(
    private readonly urls: readonly string[],
    private readonly showIds: readonly string[],
    /** A token for each pair of seats in a show, so that no customer meets the seat cap. */
    private readonly tokens: readonly string[],
    private readonly demand: Demand,
  ) {}

  /** Goes on from where the last run stopped. Ends early if the shows sell out. */
  async run(clients: number, seconds: number): Promise<Run> {
    const counts = { held: 0, refused: 0, failed: 0 };
    const heldByNode = this.urls.map(() => 0);
    const times: number[] = [];
    const started = performance.now();

    const shop = async (node: number): Promise<void> => {
      const client = new Client(this.urls[node] ?? '');
      while (performance.now() - started < seconds * 1000) {
        const { show, pair } = this.demand(this.sent, this.showIds.length);
        const [showId, token] = [this.showIds[show], this.tokens[pair]];
        if (!showId || !token) break;
        this.sent++;
        const sentAt = performance.now();
        const outcome = await hold(client, token, showId, LABELS.slice(2 * pair, 2 * pair + 2));
        times.push(performance.now() - sentAt);
        counts[outcome]++;
        if (outcome === 'held') heldByNode[node] = (heldByNode[node] ?? 0) + 1;
      }
      await client.close();
    };
    await Promise.all(Array.from({ length: clients }, (_, n) => shop(n % this.urls.length)));
    return {
      ...counts,
      heldByNode,
      seconds: (performance.now() - started) / 1000,
      medianMs: median(times),
    };
  }
}

/** Uses undici's lowest-level API, since the load shares its cores with the server. */
function hold(
  client: Client,
  token: string,
  showId: string,
  seats: string[],
): Promise<'held' | 'refused' | 'failed'> {
  const headers = { 'content-type': 'application/json', authorization: `Bearer ${token}` };
  const body = JSON.stringify({
    query: HOLD_SEATS,
    variables: { showId, seats, key: randomUUID() },
  });
  return new Promise((resolve) => {
    let answer = '';
    client.dispatch(
      { path: '/graphql', method: 'POST', headers, body },
      {
        onConnect: () => undefined,
        onHeaders: () => true,
        onData: (chunk) => Boolean((answer += chunk.toString())),
        onError: () => resolve('failed'),
        onComplete() {
          if (answer.includes('"expiresAt"')) resolve('held');
          else resolve(answer.includes('"SEATS_UNAVAILABLE"') ? 'refused' : 'failed');
        },
      },
    );
  });
}
