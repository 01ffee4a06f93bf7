import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import WebSocket from 'ws';

const JOINING_AT_ONCE = 200;
const PATIENCE_MS = 60_000;
const SEAT_MAP = `subscription SeatMap($showId: ID!) {
  seatMap(showId: $showId) { kind version availableSeatCount seats { id label status } }
}`;

/** Watchers that do as little as they can, since they share the machine with the server. */
export class Crowd {
  private readonly sockets: WebSocket[] = [];
  private readonly events = new EventEmitter();
  private awaited = { text: '', watchers: 0 };

  constructor(
    private readonly url: string,
    private readonly showId: string,
  ) {}

  /** Resolves when each newcomer has its snapshot. */
  async join(count: number): Promise<void> {
    const target = this.sockets.length + count;
    const joinInTurn = async (): Promise<void> => {
      while (this.sockets.length < target) await this.joinOne();
    };
    await Promise.all(Array.from({ length: JOINING_AT_ONCE }, joinInTurn));
  }

  /** Resolves when every watcher has been told that this seat is held. */
  async seesHeld(label: string): Promise<void> {
    this.awaited = { text: `"label":"${label}","status":"HELD"`, watchers: this.sockets.length };
    await once(this.events, 'seen', { signal: AbortSignal.timeout(PATIENCE_MS) });
  }

  leave(): void {
    for (const socket of this.sockets) socket.terminate();
  }

  private async joinOne(): Promise<void> {
    const socket = new WebSocket(
      `${this.url.replace('http', 'ws')}/graphql`,
      'graphql-transport-ws',
      { perMessageDeflate: false, skipUTF8Validation: true },
    );
    this.sockets.push(socket.on('error', () => undefined));
    const signal = AbortSignal.timeout(PATIENCE_MS);
    await once(socket, 'open', { signal });
    socket.send('{"type":"connection_init"}');
    await once(socket, 'message', { signal });

    const payload = { query: SEAT_MAP, variables: { showId: this.showId } };
    socket.send(JSON.stringify({ id: randomUUID(), type: 'subscribe', payload }));
    const [first] = (await once(socket, 'message', { signal })) as [Buffer];
    if (!first.includes('"SNAPSHOT"')) throw new Error(`Expected a snapshot: ${first.toString()}`);

    socket.on('message', (message: Buffer) => {
      if (!message.includes(this.awaited.text)) return;
      if (--this.awaited.watchers === 0) this.events.emit('seen');
    });
  }
}
