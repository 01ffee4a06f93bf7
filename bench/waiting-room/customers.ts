import { once } from 'node:events';
import { Pool } from 'undici';
import WebSocket from 'ws';

const AT_ONCE = 200;
const PATIENCE_MS = 60_000;
const POLL_MS = 20_000;
/**
 * One customer in this many polls: some networks block sockets, and open files may stop at 20,000.
 */
const POLLS_ONE_IN = 10;

const PLACE = 'status position estimatedWaitSeconds salesOpenAt turnEndsAt soldOut';
const JOIN = `mutation ($showId: ID!) {
  joinWaitingRoom(input: { showId: $showId }) { ... on QueuePlace { ${PLACE} } }
}`;
const LEAVE = `mutation ($showId: ID!) {
  leaveWaitingRoom(input: { showId: $showId }) { ... on QueuePlace { status } }
}`;
const WATCH = `subscription ($showId: ID!) { queuePlace(showId: $showId) { ${PLACE} } }`;

/** Guests in one show's line. Most keep a socket open as the picker does, and the rest poll. */
export class Customers {
  readonly counts = { updates: 0, turns: 0, failed: 0 };
  /** While the server is frozen, polls are left out rather than piled up. */
  isPaused = false;
  private readonly pool: Pool;
  private readonly sockets: WebSocket[] = [];
  private readonly timers: NodeJS.Timeout[] = [];

  constructor(
    private readonly url: string,
    private readonly showId: string,
  ) {
    this.pool = new Pool(url, { connections: AT_ONCE });
  }

  /** Returns the answer unparsed, since the load shares its cores with the server. */
  async send(token: string, query: string, variables?: object): Promise<string> {
    const { body } = await this.pool.request({
      path: '/graphql',
      method: 'POST',
      headers: { 'content-type': 'application/json', authorization: `Bearer ${token}` },
      body: JSON.stringify({ query, variables: { showId: this.showId, ...variables } }),
    });
    return body.text();
  }

  /** Resolves when each has a place and is keeping it. `onTurn` is told of each admission. */
  async join(tokens: readonly string[], onTurn?: (token: string) => void): Promise<void> {
    const left = [...tokens.entries()].reverse();
    const joinInTurn = async (): Promise<void> => {
      for (let next = left.pop(); next; next = left.pop()) {
        const [n, token] = next;
        const answer = await this.send(token, JOIN);
        if (!answer.includes('"status"')) throw new Error(`Could not join: ${answer}`);
        const hear = (place: string): void => {
          this.counts.updates++;
          if (place.includes('"errors"')) this.counts.failed++;
          if (place.includes('"ADMITTED"')) onTurn?.(token);
        };
        if (n % POLLS_ONE_IN > 0) await this.watch(token, hear);
        else this.poll(token, hear);
      }
    };
    await Promise.all(Array.from({ length: AT_ONCE }, joinInTurn));
  }

  readonly leave = (token: string): void => {
    this.send(token, LEAVE).then(
      () => this.counts.turns++,
      () => this.counts.failed++,
    );
  };

  async goHome(): Promise<void> {
    this.timers.forEach(clearInterval);
    for (const socket of this.sockets) socket.terminate();
    await this.pool.close();
  }

  private poll(token: string, hear: (place: string) => void): void {
    const ask = (): void => {
      if (!this.isPaused) this.send(token, JOIN).then(hear, () => this.counts.failed++);
    };
    this.timers.push(setInterval(ask, POLL_MS));
  }

  private async watch(token: string, hear: (place: string) => void): Promise<void> {
    const socket = new WebSocket(
      `${this.url.replace('http', 'ws')}/graphql`,
      'graphql-transport-ws',
      {
        perMessageDeflate: false,
        skipUTF8Validation: true,
      },
    );
    this.sockets.push(socket.on('error', () => this.counts.failed++));
    const signal = AbortSignal.timeout(PATIENCE_MS);
    await once(socket, 'open', { signal });
    const credentials = { authorization: `Bearer ${token}` };
    socket.send(JSON.stringify({ type: 'connection_init', payload: credentials }));
    await once(socket, 'message', { signal });

    socket.on('message', (message: Buffer) => hear(message.toString()));
    const payload = { query: WATCH, variables: { showId: this.showId } };
    socket.send(JSON.stringify({ id: 'place', type: 'subscribe', payload }));
    const [first] = (await once(socket, 'message', { signal })) as [Buffer];
    if (!first.includes('"status"')) throw new Error(`Expected a place: ${first.toString()}`);
  }
}
