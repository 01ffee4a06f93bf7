import { hash } from 'node:crypto';
import { createRemoteJWKSet, errors, jwtVerify, type JWTVerifyGetKey } from 'jose';
import { z } from 'zod';
import type { Clock } from '../../domain/clock.ts';
import { unavailable } from '../../domain/service-error.ts';
import { customer, type Pass } from './pass.ts';

const DISCOVERY_TIMEOUT_MS = 5000;
const discovery = z.object({ jwks_uri: z.url({ protocol: /^https?$/ }) });

export interface OidcIssuer {
  readonly issuer: string;
  readonly audience: string;
}

/** Customers who have an account with the cinema's own OpenID Connect provider. */
export class Accounts {
  private keys: Promise<JWTVerifyGetKey> | null = null;

  constructor(
    private readonly clock: Clock,
    private readonly oidc: OidcIssuer,
  ) {}

  get issuer(): string {
    return this.oidc.issuer;
  }

  async verify(token: string): Promise<Pass> {
    const { payload } = await jwtVerify<{ sub: string; exp: number }>(token, this.keyFor, {
      ...this.oidc,
      requiredClaims: ['sub', 'exp'],
      currentDate: this.clock.now(),
    });
    // Hashed, since a subject may be an email address, and ids end up in the history.
    const id = hash('sha256', JSON.stringify([this.issuer, payload.sub]), 'hex').slice(0, 32);
    return customer(`account:${id}`, payload.exp);
  }

  /** A provider that is down says nothing about the token, so the customer is not signed out. */
  private readonly keyFor: JWTVerifyGetKey = async (header, token) => {
    try {
      return await (
        await (this.keys ??= this.discover())
      )(header, token);
    } catch (error) {
      if (error instanceof errors.JWKSNoMatchingKey || error instanceof errors.JOSENotSupported)
        throw error;
      this.keys = null;
      throw unavailable(error);
    }
  };

  private async discover(): Promise<JWTVerifyGetKey> {
    const url = `${this.issuer.replace(/\/$/, '')}/.well-known/openid-configuration`;
    const response = await fetch(url, { signal: AbortSignal.timeout(DISCOVERY_TIMEOUT_MS) });
    return createRemoteJWKSet(new URL(discovery.parse(await response.json()).jwks_uri));
  }
}
