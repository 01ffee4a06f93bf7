import { createSecretKey, hkdfSync, type KeyObject } from 'node:crypto';
import { jwtVerify, SignJWT } from 'jose';
import type { Clock } from '../../domain/clock.ts';
import { customer, type Pass } from './pass.ts';

export const SITE_ISSUER = 'usher:site';

interface Claims {
  readonly sub: string;
  readonly exp: number;
  readonly onlyShowId?: string;
}

/**
 * Tokens for a customer who came to the hosted site by signing in or with a hold. Their key is not
 * the guests', so none can be renewed or adopted as a guest's.
 */
export class SiteTokens {
  private readonly key: KeyObject;

  constructor(
    private readonly clock: Clock,
    secret: string,
  ) {
    this.key = createSecretKey(Buffer.from(hkdfSync('sha256', secret, '', 'site', 32)));
  }

  issue(customerId: string, lifeSeconds: number, onlyShowId?: string): Promise<string> {
    const iat = Math.floor(this.clock.now().getTime() / 1000);
    return new SignJWT({
      iss: SITE_ISSUER,
      sub: customerId,
      iat,
      exp: iat + lifeSeconds,
      onlyShowId,
    })
      .setProtectedHeader({ alg: 'HS256' })
      .sign(this.key);
  }

  async verify(token: string): Promise<Pass> {
    const { payload } = await jwtVerify<Claims>(token, this.key, {
      algorithms: ['HS256'],
      currentDate: this.clock.now(),
    });
    const { caller, validUntil } = customer(payload.sub, payload.exp);
    return { caller: { ...caller, onlyShowId: payload.onlyShowId }, validUntil };
  }
}
