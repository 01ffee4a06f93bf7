import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { WebSocket } from 'ws';
import type { Deliver } from '../graphql/live/seat-map-stream.ts';
import { nextFrames } from './next-frames.ts';

/** Drops a client that keeps asking and never reads. Seat maps wait for a slow reader instead. */
const MAX_UNREAD_BYTES = 16 * 1024 * 1024;
/** Above this, copying a frame into one piece costs more than it saves. */
const SHORT_MESSAGE_LENGTH = 2000;
const NO_BYTES = Buffer.alloc(0);
const GOING_AWAY = 1001;
const ANSWER_TIMEOUT_MS = 4000;
const ANSWER_POLL_MS = 25;
const GOODBYE_TIMEOUT_MS = 1000;

export class SocketClient {
  /** The ids of running mutations. Any other operation is safe for a client to send again. */
  readonly unanswered = new Set<string>();
  /** Once set, new messages are ignored. The client sends them again when it has reconnected. */
  leaving = false;
  private answeredPing = true;

  constructor(
    readonly socket: WebSocket,
    readonly request: IncomingMessage,
  ) {
    socket.on('pong', () => (this.answeredPing = true));
  }

  private get isClear(): boolean {
    return this.socket.readyState === this.socket.OPEN && this.socket.bufferedAmount === 0;
  }

  /** Calls back once the text has left this process, with an error if it never will. */
  send(text: string, onSent: (error?: Error | null) => void): void {
    if (this.socket.bufferedAmount > MAX_UNREAD_BYTES) this.socket.terminate();
    this.socket.send(text, onSent);
  }

  /** Sends results that are JSON already, as graphql-ws `next` messages of one operation. */
  deliveryTo(id: string): Deliver {
    const wire = this.request.socket;
    const head = `{"id":${JSON.stringify(id)},"type":"next","payload":`;
    const frameOf = nextFrames(head);
    return (json, onSent) => {
      if (!this.isClear || head.length + json.length > SHORT_MESSAGE_LENGTH) {
        this.send(`${head}${json}}`, onSent);
        return;
      }
      // ws writes a frame in two pieces, which makes sending to a crowd a fifth slower. Without
      // compression ws queues nothing itself, so writing past it keeps the order.
      wire.write(frameOf(json));
      // A write nearly always finishes at once, yet its callback would wait for the whole crowd's.
      if (wire.writableLength > 0) wire.write(NO_BYTES, onSent);
      else onSent();
    };
  }

  /** Drops the socket if it never answered the previous ping. */
  ping(): void {
    if (this.answeredPing) this.socket.ping();
    else this.socket.terminate();
    this.answeredPing = false;
  }

  /** Answers what was asked, then closes with a code that tells the client to reconnect. */
  async sendAway(): Promise<void> {
    this.leaving = true;
    const giveUpAt = performance.now() + ANSWER_TIMEOUT_MS;
    while (this.unanswered.size > 0 && performance.now() < giveUpAt) await sleep(ANSWER_POLL_MS);

    if (this.socket.readyState === this.socket.CLOSED) return;
    const signal = AbortSignal.timeout(GOODBYE_TIMEOUT_MS);
    this.socket.close(GOING_AWAY, 'Usher is restarting');
    await once(this.socket, 'close', { signal }).catch(() => this.socket.terminate());
  }
}
