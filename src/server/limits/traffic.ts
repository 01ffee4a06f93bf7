import type { EventEmitter } from 'node:events';
import type { IncomingMessage } from 'node:http';
import type { Plugin } from 'graphql-yoga';
import type { Caller } from '../../domain/caller.ts';
import type { Services } from '../../features/services.ts';
import type { Settings } from '../settings.ts';
import { credentialsOf, type Transport } from '../transport.ts';
import { networkNames, type NetworkOf } from './addresses.ts';
import { rateLimited } from './errors.ts';
import { MAX_STREAMS_PER_ADDRESS, WINDOW_SECONDS, type NodeLimits } from './node-limits.ts';

/** The points allowed in a window. An operation costs one, and one more per `COST_PER_POINT`. */
export const POINTS = { customer: 200, address: 3000, key: 5000 };
const COST_PER_POINT = 50_000;
export const TOO_MANY_STREAMS = `An address may keep at most ${MAX_STREAMS_PER_ADDRESS} sockets and event streams open.`;

/** Null when the operator has lifted these limits. */
export function limitTraffic(
  services: Services,
  settings: Settings,
  secret: string,
  limits: NodeLimits,
): Traffic | null {
  if (!settings.USHER_RATE_LIMIT) return null;
  return new Traffic(services, limits, networkNames(settings.USHER_TRUSTED_PROXIES, secret));
}

/** The limits on how much one customer, key or address may ask. */
export class Traffic {
  constructor(
    private readonly services: Pick<Services, 'credentials'>,
    private readonly limits: NodeLimits,
    readonly networkOf: NetworkOf,
  ) {}

  /** Counts an operation before it is parsed, so malformed ones count too. Throws RATE_LIMITED. */
  async admit(transport: Transport): Promise<void> {
    // Wrong credentials count against their address, and are reported by the operation itself.
    const caller = await this.services.credentials
      .identify(credentialsOf(transport))
      .catch(() => null);
    await this.spend(transport.req, caller, 1);
  }

  /**
   * Adds the points for an operation's cost. It still runs, and only later operations are refused.
   */
  charge(request: IncomingMessage, caller: Caller, cost: number): void {
    const points = Math.floor(cost / COST_PER_POINT);
    if (points > 0) this.spend(request, caller, points).catch(() => undefined);
  }

  /**
   * Adds a customer's network to the caller, for the cap on held seats. Other roles have no cap.
   */
  locate(request: IncomingMessage, caller: Caller): Caller {
    return caller?.role === 'CUSTOMER' ? { ...caller, network: this.networkOf(request) } : caller;
  }

  /** Counts a socket or an event stream until `connection` closes. False if over the limit. */
  async openStream(
    request: IncomingMessage,
    connection: EventEmitter & { closed: boolean },
  ): Promise<boolean> {
    const stream = await this.limits.openStream(this.networkOf(request));
    if (!stream) return false;
    if (connection.closed) stream.end();
    else connection.once('close', () => stream.end());
    return true;
  }

  /**
   * Counts the customer before the address, so a refused one uses none of their neighbours' share.
   */
  private async spend(request: IncomingMessage, caller: Caller, points: number): Promise<void> {
    if (caller?.role === 'OPERATOR') return;
    if (caller && caller.role !== 'CUSTOMER') return this.count('key', caller.id, points);
    if (caller) await this.count('customer', caller.id, points);
    await this.count('address', this.networkOf(request), points);
  }

  private async count(kind: keyof typeof POINTS, id: string, points: number): Promise<void> {
    const spent = await this.limits.countPoints(`${kind}:${id}`, points);
    if (spent.consumedPoints <= POINTS[kind]) return;
    const seconds = Math.max(1, Math.ceil(spent.msBeforeNext / 1000));
    throw rateLimited(`Too many requests from this ${kind}. Try again in ${seconds} s.`, seconds);
  }
}

/** Applies the limits over HTTP. Sockets pass through neither hook, and call `Traffic` themselves. */
export function limitHttpTraffic(traffic: Traffic): Plugin<Transport, Transport> {
  return {
    onRequestParse: ({ serverContext }) => traffic.admit(serverContext),
    async onSubscribe({ context: { req, res } }) {
      if (res && !(await traffic.openStream(req, res)))
        throw rateLimited(TOO_MANY_STREAMS, WINDOW_SECONDS);
    },
  };
}
