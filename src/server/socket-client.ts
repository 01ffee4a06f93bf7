import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { Sender, type WebSocket } from 'ws';
import type { Deliver } from '../graphql/live/seat-map-stream.ts';

/** Drops a client that keeps asking and never reads. Seat maps wait for a slow reader instead. */
export const MAX_UNREAD_BYTES = 16 * 1024 * 1024;
/** Above this, copying a frame into one piece costs more than it saves. */
const SHORT_MESSAGE_LENGTH = 2000;
const TEXT_FRAME = { fin: true, opcode: 1 };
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

  /** Calls back once the text has left this process, with an error if it never will. */
  send(text: string, onSent: (error?: Error | null) => void): void {
    const { socket, request } = this;
    if (socket.bufferedAmount > MAX_UNREAD_BYTES) socket.terminate();
    if (text.length > SHORT_MESSAGE_LENGTH || socket.readyState !== socket.OPEN) {
      socket.send(text, onSent);
    } else {
      // ws writes a frame in two pieces, which makes sending to a crowd a fifth slower. Without
      // compression ws queues nothing itself, so writing past it keeps the order.
      request.socket.write(Buffer.concat(Sender.frame(Buffer.from(text), TEXT_FRAME)), onSent);
    }
  }

  /** Sends results that are JSON already, as graphql-ws `next` messages of one operation. */
  deliveryTo(id: string): Deliver {
    const head = `{"id":${JSON.stringify(id)},"type":"next","payload":`;
    return (json, onSent) => this.send(`${head}${json}}`, onSent);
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
