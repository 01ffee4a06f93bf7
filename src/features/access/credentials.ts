import { createHash, createSecretKey, hkdfSync, timingSafeEqual } from 'node:crypto';
import type { KeyObject } from 'node:crypto';
import { errors, jwtVerify, SignJWT } from 'jose';
import { LRUCache } from 'lru-cache';
import { authorize, OPERATOR, type Caller, type SignedIn } from '../../domain/caller.ts';
import type { Clock } from '../../domain/clock.ts';
import { newId } from '../../domain/ids.ts';
import { ServiceError } from '../../domain/service-error.ts';

const TOKEN_LIFE_SECONDS = 30 * 24 * 60 * 60;
const GUEST_PREFIX = 'guest:';

export interface GuestToken {
  readonly token: string;
  readonly expiresAt: Date;
}

/** Issues guest tokens, and says who is behind an Authorization header. */
export class Credentials {
  private readonly signingKey: KeyObject;
  private readonly operatorKeyHash: Buffer;
  // Checking a signature costs more than deciding a hold.
  private readonly verified = new LRUCache<string, { guest: SignedIn; exp: number }>({
    max: 50_000,
  });

  constructor(
    private readonly clock: Clock,
    secret: string,
    operatorKey: string,
  ) {
    this.signingKey = createSecretKey(Buffer.from(hkdfSync('sha256', secret, '', 'guests', 32)));
    this.operatorKeyHash = sha256(operatorKey);
  }

  signInAsGuest(): Promise<GuestToken> {
    return this.issue(GUEST_PREFIX + newId());
  }

  renewToken(caller: Caller): Promise<GuestToken> {
    const { id } = authorize(caller, 'buy');
    if (!id.startsWith(GUEST_PREFIX)) {
      throw new ServiceError('FORBIDDEN', 'Only a guest token can be renewed.');
    }
    return this.issue(id);
  }

  async identify(authorization: string | null | undefined): Promise<Caller> {
    if (!authorization) return null;
    const token = /^Bearer +(\S+) *$/i.exec(authorization)?.[1];
    if (!token) throw new ServiceError('UNAUTHENTICATED', 'Send credentials as "Bearer <token>".');

    const known = this.verified.get(token);
    if (known && this.clock.now().getTime() < known.exp * 1000) return known.guest;
    if (timingSafeEqual(sha256(token), this.operatorKeyHash)) return OPERATOR;
    return this.verifyGuest(token);
  }

  private async issue(customerId: string): Promise<GuestToken> {
    const exp = Math.floor(this.clock.now().getTime() / 1000) + TOKEN_LIFE_SECONDS;
    const token = await new SignJWT({ sub: customerId, exp })
      .setProtectedHeader({ alg: 'HS256' })
      .sign(this.signingKey);
    return { token, expiresAt: new Date(exp * 1000) };
  }

  private async verifyGuest(token: string): Promise<SignedIn> {
    try {
      const { payload } = await jwtVerify<{ sub: string; exp: number }>(token, this.signingKey, {
        algorithms: ['HS256'],
        requiredClaims: ['sub', 'exp'],
        currentDate: this.clock.now(),
      });
      const guest: SignedIn = {
        id: payload.sub,
        name: 'Customer',
        role: 'CUSTOMER',
        cinemaIds: null,
      };
      this.verified.set(token, { guest, exp: payload.exp });
      return guest;
    } catch (error) {
      const fault = error instanceof errors.JWTExpired ? 'has expired' : 'is not valid';
      throw new ServiceError('UNAUTHENTICATED', `The token ${fault}. Sign in again.`);
    }
  }
}

function sha256(text: string): Buffer {
  return createHash('sha256').update(text).digest();
}
