import type { Worker } from 'node:cluster';

type AnyCall = (...args: unknown[]) => unknown;

/** An answer that holds something in the process that gave it, until `end` is called. */
interface Lease {
  readonly end: AnyCall;
}

type Message =
  | { kind: 'call'; id: number; name: string; args: unknown[] }
  | { kind: 'answer'; id: number; value: unknown }
  | { kind: 'lease'; id: number; value: object }
  | { kind: 'failure'; id: number; error: unknown }
  | { kind: 'end'; id: number; args: unknown[] };

/** Another process's functions, as seen from this one. */
type Remote<Calls> = {
  readonly [Name in keyof Calls]: Calls[Name] extends (...args: infer Args) => infer Answer
    ? (...args: Args) => Promise<Awaited<Answer>>
    : never;
};

/**
 * One end of the channel between a supervisor and a worker, over which each calls the other's
 * functions. When the other process dies, its leases are ended for it.
 */
export class Link<Theirs extends object> {
  readonly remote = new Proxy({} as Remote<Theirs>, {
    get:
      (_, name: string) =>
      (...args: unknown[]) =>
        this.call(name, args),
  });
  private readonly waiting = new Map<number, { resolve: AnyCall; reject: AnyCall }>();
  private readonly leases = new Map<number, AnyCall>();
  private lastId = 0;
  private isClosed = false;

  constructor(
    private readonly channel: Worker,
    private readonly ours: object,
  ) {
    channel.on('message', (message: Message) => this.receive(message));
  }

  /** Call it once the other process has gone. */
  close(): void {
    this.isClosed = true;
    for (const end of this.leases.values()) end();
    for (const { reject } of this.waiting.values()) reject(new Error('The process has gone'));
    this.leases.clear();
    this.waiting.clear();
  }

  private call(name: string, args: unknown[]): Promise<unknown> {
    const id = ++this.lastId;
    this.send({ kind: 'call', id, name, args });
    return new Promise((resolve, reject) => this.waiting.set(id, { resolve, reject }));
  }

  private receive(message: Message): void {
    const { id } = message;
    switch (message.kind) {
      case 'call':
        this.answer(id, message.name, message.args).catch((error: unknown) =>
          this.send({ kind: 'failure', id, error }),
        );
        break;
      case 'answer':
        take(this.waiting, id)?.resolve(message.value);
        break;
      case 'lease': {
        const end: AnyCall = (...args) => this.send({ kind: 'end', id, args });
        take(this.waiting, id)?.resolve({ ...message.value, end });
        break;
      }
      case 'failure':
        take(this.waiting, id)?.reject(message.error);
        break;
      case 'end':
        take(this.leases, id)?.(...message.args);
    }
  }

  private async answer(id: number, name: string, args: unknown[]): Promise<void> {
    const value = await (Reflect.get(this.ours, name) as AnyCall)(...args);
    if (!isLease(value)) {
      this.send({ kind: 'answer', id, value });
    } else if (this.isClosed) {
      value.end();
    } else {
      const { end, ...rest } = value;
      this.leases.set(id, end);
      this.send({ kind: 'lease', id, value: rest });
    }
  }

  private send(message: Message): void {
    // Sending fails only if the other process has gone, and `close` deals with that.
    this.channel.send(message, () => undefined);
  }
}

function isLease(value: unknown): value is Lease {
  return typeof value === 'object' && value !== null && 'end' in value;
}

function take<T>(map: Map<number, T>, id: number): T | undefined {
  const value = map.get(id);
  map.delete(id);
  return value;
}
