import { createSecretKey, hkdfSync, type KeyObject } from 'node:crypto';
import { jwtVerify, SignJWT } from 'jose';
import { authorize, GUEST_ID_PREFIX, isGuestId, type Caller } from '../../domain/caller.ts';
import type { Clock } from '../../domain/clock.ts';
import { newId } from '../../domain/ids.ts';
import { ServiceError } from '../../domain/service-error.ts';
import { customer, type Pass } from './pass.ts';

const TOKEN_LIFE_SECONDS = 30 * 24 * 60 * 60;

export interface GuestToken {
  readonly token: string;
  readonly expiresAt: Date;
}

/** Customers without an account. Nothing is stored: the signed token is the guest. */
export class Guests {
  private readonly key: KeyObject;

  constructor(
    private readonly clock: Clock,
    secret: string,
  ) {
    this.key = createSecretKey(Buffer.from(hkdfSync('sha256', secret, '', 'guests', 32)));
  }

  signIn(): Promise<GuestToken> {
    return this.issue(GUEST_ID_PREFIX + newId());
  }

  renew(caller: Caller): Promise<GuestToken> {
    const { id, onlyShowId } = authorize(caller, 'buy');
    if (!isGuestId(id) || onlyShowId)
      throw new ServiceError('FORBIDDEN', 'Only a guest token can be renewed.');
    return this.issue(id);
  }

  async verify(token: string): Promise<Pass> {
    const { payload } = await jwtVerify<{ sub: string; exp: number }>(token, this.key, {
      algorithms: ['HS256'],
      requiredClaims: ['sub', 'exp'],
      currentDate: this.clock.now(),
    });
    return customer(payload.sub, payload.exp);
  }

  private async issue(id: string): Promise<GuestToken> {
    const exp = Math.floor(this.clock.now().getTime() / 1000) + TOKEN_LIFE_SECONDS;
    const token = await new SignJWT({ sub: id, exp })
      .setProtectedHeader({ alg: 'HS256' })
      .sign(this.key);
    return { token, expiresAt: new Date(exp * 1000) };
  }
}
