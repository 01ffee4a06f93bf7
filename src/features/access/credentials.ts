import { hash, timingSafeEqual } from 'node:crypto';
import { decodeJwt, errors } from 'jose';
import { LRUCache } from 'lru-cache';
import type { Database } from '../../db/database.ts';
import type { ApiKey, Person } from '../../db/generated/client.ts';
import { OPERATOR, type Caller, type SignedIn } from '../../domain/caller.ts';
import { addSeconds, type Clock } from '../../domain/clock.ts';
import { ServiceError } from '../../domain/service-error.ts';
import type { Accounts } from './accounts.ts';
import type { Guests } from './guests.ts';
import type { Pass } from './pass.ts';
import { SITE_ISSUER, type SiteTokens } from './site-tokens.ts';

export const KEY_PREFIX = 'usher_';
export const SESSION_PREFIX = 'usher_session_';
/** How long a revoked key can go on working on a node that has just checked it. */
export const KEY_RECHECK_SECONDS = 2;

interface Sources {
  readonly db: Database;
  readonly clock: Clock;
  readonly guests: Guests;
  readonly siteTokens: SiteTokens;
  readonly accounts: Accounts | null;
  readonly operatorKey: string;
}

/** Says who is behind an Authorization header. */
export class Credentials {
  // Checked tokens are cached, since checking one costs more than deciding a hold.
  private readonly passes = new LRUCache<string, Pass>({ max: 50_000 });
  private readonly operatorKeyHash: Buffer;

  constructor(private readonly sources: Sources) {
    this.operatorKeyHash = hash('sha256', sources.operatorKey, 'buffer');
  }

  async identify(authorization: string | null | undefined): Promise<Caller> {
    if (!authorization) return null;
    const token = /^Bearer +(\S+) *$/i.exec(authorization)?.[1];
    if (!token) throw unauthenticated('Send credentials as "Bearer <token>".');
    if (token.startsWith(SESSION_PREFIX)) return this.checkSession(token);

    const known = this.passes.get(token);
    if (known && this.sources.clock.now() < known.validUntil) return known.caller;
    if (timingSafeEqual(hash('sha256', token, 'buffer'), this.operatorKeyHash)) return OPERATOR;

    const pass = await (token.startsWith(KEY_PREFIX)
      ? this.checkKey(token)
      : this.checkToken(token));
    this.passes.set(token, pass);
    return pass.caller;
  }

  /** Never cached, so that a session ends, or its role changes, on every node at once. */
  private async checkSession(token: string): Promise<SignedIn> {
    const { db, clock } = this.sources;
    const found = await db.session.findUnique({
      where: { tokenHash: hashOfKey(token), expiresAt: { gt: clock.now() } },
      include: { person: true },
    });
    if (!found) throw unauthenticated('The session has ended. Sign in again.');
    const { person, cashierId, cashierName, ...session } = found;
    const caller = { ...callerOf(person), session };
    // An approval lends the manager's rights. The money stays in the cashier's line of the cash-up.
    return cashierId
      ? { ...caller, id: cashierId, name: `${cashierName}, approved by ${person.name}` }
      : caller;
  }

  private async checkKey(secret: string): Promise<Pass> {
    const { db, clock } = this.sources;
    const validUntil = addSeconds(clock.now(), KEY_RECHECK_SECONDS);
    const key = await db.apiKey.findUnique({ where: { secretHash: hashOfKey(secret) } });
    if (!key) throw unauthenticated('The key is not valid.');
    if (key.revokedAt) throw unauthenticated('The key has been revoked.');
    return { caller: callerOf(key), validUntil };
  }

  private async checkToken(token: string): Promise<Pass> {
    const { guests, siteTokens, accounts } = this.sources;
    try {
      const { iss } = decodeJwt(token);
      if (iss === SITE_ISSUER) return await siteTokens.verify(token);
      return await (accounts?.isIssuer(iss) ? accounts : guests).verify(token);
    } catch (error) {
      if (error instanceof ServiceError) throw error;
      const fault = error instanceof errors.JWTExpired ? 'has expired' : 'is not valid';
      throw unauthenticated(`The token ${fault}. Sign in again.`);
    }
  }
}

export function hashOfKey(secret: string): string {
  return hash('sha256', secret, 'hex');
}

function callerOf({ id, name, role, cinemaIds }: ApiKey | Person): SignedIn {
  return { id, name, role, cinemaIds: cinemaIds.length > 0 ? cinemaIds : null };
}

function unauthenticated(message: string): ServiceError {
  return new ServiceError('UNAUTHENTICATED', message);
}
